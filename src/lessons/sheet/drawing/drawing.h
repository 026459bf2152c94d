// What the canvas shows, apart from the sprite.
#pragma once

#include "lessons/sheet/world.h"
#include "raster/smooth.h"

namespace pixelaula::sheet {

constexpr Rgba deskColour{22, 22, 40};
inline constexpr std::array<Rgba, 2> chequerColours{Rgba{76, 80, 112}, Rgba{88, 92, 126}};
constexpr int loupeZoom = 4;

struct Part {
    Capsule shape;
    Material material;
};
/// From the back to the front.
std::vector<Part> partsOf(const Pose& pose);

/// The room that the canvas needs while a frame is on the bench.
QSize benchSize(int frameSize);
/// `place` is where the frame will go in the atlas.
void drawBench(PixelBuffer& canvas, const Bake& bake, const QRect& place);
/// The picture on a chequered ground. With `reveal`, every other square shows the colour that
/// transparent pixels hide.
PixelBuffer onChequers(const PixelBuffer& picture, int square, bool reveal = false);

/// An evening: it is dark, so that a halo has nowhere to hide.
void drawScenery(PixelBuffer& canvas, const Stage& stage, int clock);
void drawNumbers(PixelBuffer& canvas, const Sheet& world, int top);
/// One slot for each colour of the budget, and then how many the atlas really has.
void drawPalette(PixelBuffer& canvas, const Bake& bake, QPoint corner);

/// The parts of the canvas that the loupe shows, and that it covers.
QRect loupeDetail(const Sheet& world);
QRect loupePlace(const Sheet& world);
void drawLoupe(PixelBuffer& canvas, const QRect& detail, const QRect& place);

} // namespace pixelaula::sheet
