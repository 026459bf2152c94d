// Memory has no rows or columns, so the rows of a picture are laid end to end.
#pragma once

namespace pixelaula::raster {

/// To reach row y, skip y whole rows of w pixels.
constexpr auto indexOf(auto x, auto y, auto w)
{
    return y * w + x;
}

} // namespace pixelaula::raster
