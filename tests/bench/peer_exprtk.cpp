#include "bench/peer_exprtk.h"

#if __has_include(<exprtk.hpp>)

// These shorten the build, and take nothing from its speed.
#define exprtk_disable_string_capabilities
#define exprtk_disable_rtl_io
#define exprtk_disable_rtl_io_file
#define exprtk_disable_rtl_vecops
#include <exprtk.hpp>

#include <algorithm>
#include <memory>

namespace pixelaula::bench {

GreyPainter exprTkPainter(const std::string& expression)
{
    struct Compiled {
        double x = 0;
        double y = 0;
        double t = 0;
        exprtk::symbol_table<double> symbols;
        exprtk::expression<double> tree;
    };
    const auto compiled = std::make_shared<Compiled>();
    compiled->symbols.add_variable("x", compiled->x);
    compiled->symbols.add_variable("y", compiled->y);
    compiled->symbols.add_variable("t", compiled->t);
    compiled->tree.register_symbol_table(compiled->symbols);
    if (!exprtk::parser<double>().compile(expression, compiled->tree)) {
        throw std::runtime_error("ExprTk cannot read " + expression);
    }
    return [compiled](std::uint32_t* pixels, int width, int height, double t) {
        compiled->t = t;
        for (int y = 0; y < height; ++y) {
            compiled->y = y;
            for (int x = 0; x < width; ++x) {
                compiled->x = x;
                const double grey = std::clamp(compiled->tree.value(), 0.0, 255.0) + 0.5;
                *pixels++ = 0xFF000000U | 0x010101U * static_cast<std::uint32_t>(grey);
            }
        }
    };
}

} // namespace pixelaula::bench

#else

pixelaula::bench::GreyPainter pixelaula::bench::exprTkPainter(const std::string& /*expression*/)
{
    return {};
}

#endif
