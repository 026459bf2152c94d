// The sky: two clouds of smooth noise, dithered to a few shades, and stars.
#include "core/patterns.h"
#include "core/random.h"
#include "lessons/asteroids/circle.h"
#include "lessons/asteroids/drawing/artwork.h"

#include <algorithm>
#include <cmath>

namespace pixelaula::asteroids {
namespace {

/// Random heights on a grid, blended smoothly in between.
class Noise {
public:
    explicit Noise(Random random)
    {
        std::ranges::generate(m_heights, [&] { return random.between(-1, 1); });
    }

    /// Large swirls with finer and fainter ones on top. About −1 to 1.
    [[nodiscard]] double cloud(double x, double y) const
    {
        return 0.6 * at(x / 53, y / 53) + 0.32 * at(x / 23 + 9, y / 23) +
               0.16 * at(x / 9, y / 9 + 7);
    }

private:
    static constexpr int side = 64;

    [[nodiscard]] double at(double x, double y) const
    {
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const auto blend = [](double from, double to, double t) {
            return from + (to - from) * t * t * (3 - 2 * t);
        };
        const double* corner = &m_heights[row * side + column];
        return blend(blend(corner[0], corner[1], x - column),
                     blend(corner[side], corner[side + 1], x - column), y - row);
    }

    std::array<double, size_t{side} * side> m_heights{};
};

void paintClouds(PixelBuffer& sky)
{
    const Noise violet(Random(12));
    const Noise teal(Random(5));
    Rgba* pixel = sky.pixels();
    for (int y = 0; y < sky.height(); ++y) {
        for (int x = 0; x < sky.width(); ++x) {
            // Each cloud is thickest along a slanting band. Both stay dark, so the sprites lead.
            const auto shade = [&](const Noise& noise, double middle) {
                const double thickness =
                    0.62 + 0.6 * noise.cloud(x, y) - std::abs(y + 0.5 * x - middle) / 125;
                return static_cast<int>(6 * std::clamp(thickness, 0.0, 1.0) + bayer(x, y));
            };
            const int v = shade(violet, 135);
            const int t = shade(teal, 235);
            *pixel++ = {static_cast<std::uint8_t>(9 + 13 * v),
                        static_cast<std::uint8_t>(10 + 2 * v + 10 * t),
                        static_cast<std::uint8_t>(28 + 12 * v + 12 * t)};
        }
    }
}

void paintStars(PixelBuffer& sky)
{
    constexpr Rgba starlight{205, 220, 255};
    const auto brighten = [&](QPoint pixel, double part) {
        sky.set(pixel, mix(sky.at(pixel), starlight, part));
    };
    Random random(3);
    for (int i = 0; i < 170; ++i) {
        const int x = random.whole(0, sky.width() - 1);
        const int y = random.whole(0, sky.height() - 1);
        const bool twinkles = i % 19 == 0;
        brighten({x, y}, twinkles ? 0.9 : random.between(0.15, 0.65));
        if (twinkles) {
            for (const QPoint side : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                brighten(QPoint(x, y) + side, 0.3);
            }
        }
    }
}

} // namespace

const PixelBuffer& nebula()
{
    static const PixelBuffer shared = [] {
        PixelBuffer sky(field);
        paintClouds(sky);
        paintStars(sky);
        return sky;
    }();
    return shared;
}

} // namespace pixelaula::asteroids
