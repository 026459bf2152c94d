#include "core/maths.h"
#include "core/patterns.h"
#include "lessons/crater/drawing/artwork.h"
#include "raster/disc.h"

namespace pixelaula::crater {
namespace {

constexpr int shoreline = 52;

/// A gradient in a few bands, dithered where they meet.
Rgba banded(Rgba from, Rgba to, double part, QPoint pixel)
{
    constexpr int bands = 7;
    return mix(
        from, to,
        std::clamp(std::floor(part * bands + bayer(pixel.x(), pixel.y())) / bands, 0.0, 1.0));
}

void paintSky(PixelBuffer& picture)
{
    for (int y = 0; y < shoreline; ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            picture.set({x, y}, banded({92, 176, 250}, {255, 226, 184}, y / 44.0, {x, y}));
        }
    }
    Trace silent;
    drawDitherDisc(picture, {{24, 17}, 17}, {{255, 240, 190}}, silent);
    drawDisc(picture, {{24, 17}, 7.4}, {{255, 250, 214}}, silent);
    for (const Disc& puff : {Disc{{79, 14}, 2.5}, Disc{{82, 10}, 3.5}, Disc{{88, 7}, 4.5},
                             Disc{{95, 6}, 3.5}, Disc{{112, 25}, 3.5}, Disc{{118, 23}, 5.4},
                             Disc{{124, 25}, 3.5}, Disc{{46, 12}, 2.5}, Disc{{51, 11}, 3.5}}) {
        drawDisc(picture, {puff.centre + QPointF(1, 1), puff.radius}, {{206, 216, 244}}, silent);
        drawDisc(picture, puff, {{255, 255, 255}}, silent);
    }
}

void paintMountains(PixelBuffer& picture)
{
    for (int x = 0; x < picture.width(); ++x) {
        const double range = 38 + 4 * sin(x * 0.11 + 2) + 2 * sin(x * 0.29);
        const double offset = x - 78;
        const double cone = 18 + 38 * std::max(0.0, std::abs(offset) - 5) / (std::abs(offset) + 12);
        const double forest = 48 + 2 * sin(x * 0.07) + sin(x * 0.9) * sin(x * 0.37);
        for (int y = 0; y < shoreline; ++y) {
            if (y > forest) {
                picture.set({x, y},
                            banded({96, 196, 104}, {30, 134, 104}, (y - forest) / 5, {x, y}));
            } else if (y > cone) {
                // The light comes from the left, and gullies fan out from the summit.
                const bool lit =
                    offset / (y - 12) + 0.45 * sin(9 * offset / (y - 8) + y * 0.2) < 0.1;
                picture.set({x, y}, banded(lit ? Rgba{240, 150, 124} : Rgba{134, 98, 168},
                                           lit ? Rgba{168, 170, 130} : Rgba{92, 124, 164},
                                           (y - 20) / 30.0, {x, y}));
            } else if (y > range) {
                picture.set({x, y}, {168, 178, 226});
            }
        }
    }
}

void paintLake(PixelBuffer& picture)
{
    for (int y = shoreline; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const int rippled =
                std::clamp(x + roundHalfUp(2 * sin(y * 1.9)), 0, picture.width() - 1);
            const Rgba mirrored = picture.at({rippled, shoreline - 1 - 2 * (y - shoreline)});
            const bool glints = y % 3 == 1 && (x + y * y * 7) % 37 < 5;
            picture.set({x, y}, glints ? Rgba{214, 246, 250} : mix(mirrored, {40, 176, 214}, 0.6));
        }
    }
    for (const QPoint top : {QPoint(7, 43), QPoint(16, 52), QPoint(124, 48)}) {
        for (int row = 0; top.y() + row < picture.height(); ++row) {
            const int half = row / 5 + row % 5 * 2 / 3;
            picture.fill({top.x() - half, top.y() + row, half + 1, 1}, {44, 158, 100});
            picture.fill({top.x() + 1, top.y() + row, half, 1}, {20, 108, 92});
        }
    }
}

} // namespace

PixelBuffer landscape(QSize size)
{
    PixelBuffer picture(size);
    paintSky(picture);
    paintMountains(picture);
    paintLake(picture);
    return picture;
}

} // namespace pixelaula::crater
