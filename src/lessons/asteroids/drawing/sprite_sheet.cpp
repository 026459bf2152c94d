// The ship and the shots are set pixel by pixel. The asteroid is a lit ball with dents.
#include "core/maths.h"
#include "core/patterns.h"
#include "lessons/asteroids/drawing/artwork.h"

#include <algorithm>
#include <map>
#include <string_view>

namespace pixelaula::asteroids {
namespace {

constexpr std::array<std::string_view, 10> shipsAndShots{
    "....ww........ww........ww.....yyy.", "....wl........wl........wl....yywyy",
    "...wccl......wccl......wccl...ywwwy", "...wcbl......wcbl......wcbl...yywyy",
    "..wwwlll....wwwlll....wwwlll...yyy.", "r.wwwlll.rr.wwwlll.rr.wwwlll.r..o..",
    "rwwwwllllrrwwwwllllrrwwwwllllr.owo.", "rwl.ss.slrrwlywwyslrrwlywwyslrowwwo",
    "r........rr..oyyo..rr..oyyo..r.owo.", ".......................oyyo.....o..",
};

void paintShipsAndShots(PixelBuffer& sheet)
{
    const std::map<char, Rgba> colours{
        {'.', transparent},     {'w', {250, 252, 255}}, {'l', {186, 208, 238}},
        {'s', {112, 132, 180}}, {'c', {70, 226, 255}},  {'b', {30, 140, 226}},
        {'r', {255, 84, 104}},  {'y', {255, 228, 92}},  {'o', {255, 142, 40}}};
    for (int y = 0; y < std::ssize(shipsAndShots); ++y) {
        for (int x = 0; x < std::ssize(shipsAndShots[y]); ++x) {
            sheet.set({x, y}, colours.at(shipsAndShots[y][x]));
        }
    }
}

/// From 0 in the dark to 1 in full light, which comes from the top left.
/// `p` is measured from the middle, and has length 1 at the rim.
double rockLight(QPointF p)
{
    struct Dent {
        QPointF centre;
        double radius;
    };
    static constexpr std::array<Dent, 6> dents{{{{-0.3, -0.28}, 0.29},
                                                {{0.36, 0.2}, 0.24},
                                                {{-0.24, 0.48}, 0.18},
                                                {{0.3, -0.5}, 0.15},
                                                {{-0.66, 0.16}, 0.11},
                                                {{0.18, 0.66}, 0.09}}};
    const QPointF toLight(-0.7, -0.7);
    double light = 0.3 + 0.36 * QPointF::dotProduct(p, toLight) +
                   0.36 * std::sqrt(std::max(0.0, 1 - QPointF::dotProduct(p, p)));
    for (const Dent& dent : dents) {
        const QPointF offset = (p - dent.centre) / dent.radius;
        const double facing = QPointF::dotProduct(offset, toLight);
        if (length(offset) < 1) {
            light -= 0.2 + 0.26 * facing; // In a hollow, the far wall is the lit one.
        } else if (length(offset) < 1.35) {
            light += 0.12;
        }
    }
    return light;
}

void paintAsteroid(PixelBuffer& sheet)
{
    static constexpr std::array<Rgba, 6> shades{{{74, 52, 78},
                                                 {112, 80, 94},
                                                 {152, 114, 108},
                                                 {192, 152, 126},
                                                 {224, 192, 154},
                                                 {250, 230, 194}}};
    const double radius = asteroidFrame.width() / 2.0;
    for (int y = asteroidFrame.top(); y <= asteroidFrame.bottom(); ++y) {
        for (int x = asteroidFrame.left(); x <= asteroidFrame.right(); ++x) {
            const QPointF p = (QPointF(x + 0.5, y + 0.5) - QRectF(asteroidFrame).center()) / radius;
            const double angle = angleOf(p);
            const double rim = 0.935 + 0.035 * sin(3 * angle + 1) + 0.028 * sin(5 * angle) +
                               0.018 * sin(9 * angle + 2);
            if (length(p) <= rim) {
                const double shade = 6 * rockLight(p / rim) + 0.5 * (bayer(x, y) - 0.5);
                // Even the dark side's edge stays bright enough to stand out from the sky.
                const double darkest = length(p) > rim - 0.06 ? 1 : 0;
                sheet.set({x, y}, shades.at(static_cast<size_t>(std::clamp(shade, darkest, 5.0))));
            }
        }
    }
}

} // namespace

const PixelBuffer& spriteSheet()
{
    static const PixelBuffer shared = [] {
        PixelBuffer sheet(QSize(asteroidFrame.right() + 1, asteroidFrame.bottom() + 1));
        paintShipsAndShots(sheet);
        paintAsteroid(sheet);
        return sheet;
    }();
    return shared;
}

} // namespace pixelaula::asteroids
