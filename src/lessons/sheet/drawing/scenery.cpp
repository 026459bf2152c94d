#include "lessons/sheet/drawing/drawing.h"

#include "core/patterns.h"
#include "core/random.h"

#include <array>

namespace pixelaula::sheet {
namespace {

constexpr std::array skyBands{Rgba{36, 40, 96},   Rgba{50, 52, 120},  Rgba{74, 62, 140},
                              Rgba{112, 74, 150}, Rgba{164, 88, 146}, Rgba{220, 120, 130}};
constexpr Rgba soilColour{84, 52, 62};
constexpr Rgba lampColour{255, 222, 130};

Rgba skyAt(int x, int y)
{
    const double band = std::min(y / 8.5, skyBands.size() - 1.0);
    const double blend = 2.5 * (band - std::floor(band)) - 1.5;
    const double moon = distanceBetween(QPointF(x, y), {30, 12});
    if (moon < 6.4 && distanceBetween(QPointF(x, y), {33, 10}) > 5.4) {
        return {255, 240, 200};
    }
    return skyBands.at(static_cast<size_t>(band) + (blend > bayer(x, y) ? 1 : 0));
}

/// The sky, two volcanoes, two rows of hills and the ground, from the back to the front.
Rgba landAt(int x, int y)
{
    if (y >= usualGround) {
        const int depth = y - usualGround;
        const int turf = 2 + (x * 7 % 5 < 2 ? 1 : 0);
        const Rgba earth = (x * x + 11 * y) % 29 == 0 ? Rgba{126, 82, 76} : soilColour;
        return depth == 0 ? Rgba{132, 208, 104} : (depth < turf ? Rgba{60, 146, 92} : earth);
    }
    if (y > 50 + 2 * sin(x * 0.11) + sin(x * 0.31)) {
        return {36, 88, 96};
    }
    if (y > 44 + 3 * sin(x * 0.045 + 1)) {
        return y % 3 == 0 ? Rgba{62, 96, 128} : Rgba{52, 78, 118};
    }
    for (const QPoint peak : {QPoint(118, 17), QPoint(84, 29)}) {
        const double out = std::max(0, std::abs(x - peak.x()) - 3);
        if (y >= peak.y() + 44 * out / (out + 38)) {
            const bool lit = x < peak.x() + (y - peak.y()) * 0.2 + 1.5 * sin(y * 0.7);
            return lit ? Rgba{88, 76, 146} : Rgba{62, 56, 122};
        }
    }
    return skyAt(x, y);
}

void drawPalm(PixelBuffer& picture, int x, int height, double lean)
{
    const QPointF crown(x + lean, usualGround - height);
    for (int up = 1; up <= height; ++up) {
        const int bend = roundHalfUp(lean * up * up / (height * height));
        picture.fill({x + bend, usualGround - up, 2, 1},
                     up % 3 == 0 ? Rgba{54, 44, 76} : Rgba{84, 62, 88});
    }
    for (const double angle : {-0.1, -0.6, -1.15, -2.0, -2.55, -3.05}) {
        for (int out = 0; out < 12; ++out) {
            const QPoint leaf =
                roundHalfUp(crown + out * direction(angle) + QPointF(0.5, 0.05 * out * out));
            picture.fill({leaf, QSize(1, out < 10 ? 2 + out % 2 : 1)}, {28, 92, 88});
            picture.set(leaf, {58, 140, 108});
        }
    }
}

void drawHut(PixelBuffer& picture, int x)
{
    picture.fill({x, 46, 15, 10}, {96, 66, 88});
    for (int row = 0; row < 7; ++row) {
        picture.fill({x + 4 - row, 40 + row, 7 + 2 * row, 1},
                     row % 2 == 0 ? Rgba{150, 78, 88} : Rgba{124, 62, 84});
    }
    picture.fill({x + 2, 49, 4, 3}, lampColour);
    picture.fill({x + 9, 49, 4, 7}, {48, 34, 62});
}

PixelBuffer paintLandscape()
{
    PixelBuffer picture(usualView);
    for (int y = 0; y < usualView.height(); ++y) {
        for (int x = 0; x < usualView.width(); ++x) {
            picture.set({x, y}, landAt(x, y));
        }
    }
    Random random(4);
    for (int star = 0; star < 26; ++star) {
        const int x = random.whole(0, usualView.width() - 1);
        const int y = random.whole(1, 16);
        picture.set({x, y}, star % 3 == 0 ? Rgba{240, 236, 255} : Rgba{136, 138, 200});
    }
    drawHut(picture, 152);
    drawPalm(picture, 10, 25, 4);
    drawPalm(picture, 180, 31, -5);
    drawPalm(picture, 141, 19, -3);
    return picture;
}

} // namespace

void drawScenery(PixelBuffer& canvas, const Stage& stage, int clock)
{
    static const PixelBuffer landscape = paintLandscape();
    const QPoint corner(stage.view.x(), stage.ground - usualGround);
    canvas.fill(stage.view, soilColour);
    canvas.fill({stage.view.x(), 0, stage.view.width(), corner.y()}, skyBands.front());
    canvas.copy(landscape, landscape.rect(), corner);
    for (int firefly = 0; firefly < 6; ++firefly) {
        const double time = clock / 70.0 + 1.7 * firefly;
        const QPointF place(22 + 29 * firefly + 7 * sin(time), 47 + 4 * sin(1.7 * time));
        canvas.set(corner + roundHalfUp(place), lampColour);
    }
}

} // namespace pixelaula::sheet
