// A picture with no shapes in it: one formula gives every pixel its colour.
#pragma once

#include <array>

namespace pixelaula::buffer {

/// Red grows to the right, green grows downwards, and blue grows to the left.
auto picture(auto x, auto y, auto w, auto h)
{
    return std::array{255 * x / w, 255 * y / h, 255 * (w - x) / w};
}

} // namespace pixelaula::buffer
