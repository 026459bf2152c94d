// ExprTk, the expression library that typed rules are timed against.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace pixelaula::bench {

/// It fills width × height pixels with the grey of an expression of x, y and t.
using GreyPainter = std::function<void(std::uint32_t* pixels, int width, int height, double t)>;

/// Empty if the benchmark was built without exprtk.hpp.
GreyPainter exprTkPainter(const std::string& expression);

} // namespace pixelaula::bench
