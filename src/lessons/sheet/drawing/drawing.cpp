#include "lessons/sheet/drawing/drawing.h"

#include "lessons/sheet/rules/formulas.h"
#include "raster/digits.h"
#include "raster/sprite.h"

namespace pixelaula::sheet {
namespace {

constexpr Rgba quietColour{150, 156, 190};
constexpr Rgba chosenColour{245, 224, 106};

void drawEnlarged(PixelBuffer& canvas, const PixelBuffer& picture, const QRectF& place)
{
    drawSprite(canvas, picture, {picture.rect(), place.center(), place.size()});
}

/// The stick figure, which the smooth drawing then covers.
void drawBones(PixelBuffer& canvas, const Pose& pose)
{
    const auto bone = [&](QPointF from, QPointF to, double radius) {
        drawSmooth(canvas, {from, to, radius * pose.unit}, {quietColour});
    };
    bone(pose.head, pose.head, 2.4);
    bone(pose.head, pose.hip, 0.3);
    for (const Limb& limb : {pose.legs[0], pose.legs[1], pose.arms[0], pose.arms[1]}) {
        bone(limb.root, limb.joint, 0.3);
        bone(limb.joint, limb.tip, 0.3);
    }
}

} // namespace

void drawBench(PixelBuffer& canvas, const Bake& bake, const QRect& place)
{
    const Bench& bench = *bake.bench;
    canvas.fill(canvas.rect(), deskColour);
    canvas.copy(onChequers(PixelBuffer(bench.smooth.size()), oversampling), bench.smooth.rect(),
                {});
    Trace silent;
    drawBones(canvas, poseOf(bake.recipe, bake.frame, silent));
    drawEnlarged(canvas, bench.smooth, bench.smooth.rect());
    const QRect cells = benchCells(bench.size);
    drawEnlarged(canvas, onChequers(bench.frame, 1), cells);

    // As much of the atlas as fits, up to the empty place that waits for this frame.
    const int left = std::max(0, place.right() + 2 - cells.width() - 2);
    const QPoint corner(cells.x() - 1, cells.bottom() + 5);
    canvas.copy(onChequers(bake.pixels, 2), {left, 0, cells.width() + 2, bake.pixels.height()},
                corner);
    drawDigits(canvas, corner + QPoint(place.center().x() - left, bake.pixels.height() + 2),
               bake.frame, 1, chosenColour);
}

void drawNumbers(PixelBuffer& canvas, const Sheet& world, int top)
{
    const int chosen = world.baking ? world.baking->frame : world.frame;
    for (int i = world.page().first; i <= world.page().last; ++i) {
        const QRect place = world.placeOf(i);
        const int width = digitsSize(i, 1).width();
        if (i == chosen) {
            canvas.fill({place.x(), top - 1, place.width(), 7}, chosenColour);
        }
        if (width < place.width()) {
            drawDigits(canvas, {place.x() + (place.width() - width) / 2, top}, i, 1,
                       i == chosen ? deskColour : quietColour);
        }
    }
}

void drawPalette(PixelBuffer& canvas, const Bake& bake, QPoint corner)
{
    canvas.fill({corner - QPoint(1, 1), QSize(5 * bake.recipe.budget + 1, 7)}, {70, 72, 104});
    for (int slot = 0; slot < bake.recipe.budget; ++slot) {
        const QRect place(corner + QPoint(5 * slot, 0), QSize(4, 5));
        const bool used = slot < std::ssize(bake.palette);
        canvas.fill(used ? place : place.adjusted(1, 2, -1, -2),
                    used ? bake.palette[slot] : deskColour);
    }
    drawDigits(canvas, corner + QPoint(5 * bake.recipe.budget + 3, 0), bake.colours, 1,
               fitsBudget(bake.colours, bake.recipe.budget) ? Rgba{127, 224, 160}
                                                            : Rgba{255, 120, 130});
}

QRect loupeDetail(const Sheet& world)
{
    const QRectF target = world.blit().target();
    // A card's faults are at its edge, and a figure's show at the back of its head.
    const double across = world.settings.cards ? 0 : (world.facingLeft ? 0.63 : 0.37);
    const double down = world.settings.cards ? 0.55 : 0.18;
    const QPointF focus =
        target.topLeft() + QPointF(across * target.width(), down * target.height());
    const QRect view = world.stage().view;
    const QSize size = loupePlace(world).size() / loupeZoom;
    const QPoint corner = roundHalfUp(focus) - QPoint(size.width(), size.height()) / 2;
    return {QPoint(view.x() + std::clamp(corner.x(), 0, view.width() - size.width()),
                   std::clamp(corner.y(), 0, view.height() - size.height())),
            size};
}

void drawLoupe(PixelBuffer& canvas, const QRect& detail, const QRect& place)
{
    PixelBuffer picture(detail.size());
    picture.copy(canvas, detail, {});
    canvas.fill(place.adjusted(-1, -1, 1, 1), quietColour);
    drawEnlarged(canvas, picture, place);
}

QSize benchSize(int frameSize)
{
    // The last three rows of cells, below the feet, are always empty.
    return {benchCells(frameSize).right() + 4, oversampling * (frameSize - 3)};
}

PixelBuffer onChequers(const PixelBuffer& picture, int square, bool reveal)
{
    PixelBuffer result = picture;
    Rgba* pixel = result.pixels();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x, ++pixel) {
            const bool odd = (x / square + y / square) % 2 == 1;
            const Rgba ground = chequerColours[odd ? 1 : 0];
            const double alpha = reveal && odd && pixel->alpha == 0 ? 0.7 : pixel->alpha / 255.0;
            *pixel = alpha > 0 ? blended({*pixel, alpha}, ground) : ground;
        }
    }
    return result;
}

QRect loupePlace(const Sheet& world)
{
    const QRect view = world.stage().view;
    constexpr QSize size(64, 56);
    const bool walkerOnLeft = world.x < view.width() / 2.0;
    return {QPoint(walkerOnLeft ? view.right() - size.width() - 1 : view.x() + 2, 2), size};
}

} // namespace pixelaula::sheet
