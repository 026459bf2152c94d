#include "lessons/crater/drawing/drawing.h"

#include "core/maths.h"
#include "lessons/crater/rules/rules.h"
#include "raster/disc.h"
#include "raster/smooth.h"
#include "raster/sprite.h"

#include <utility>

namespace pixelaula::crater {

void drawHeat(PixelBuffer& canvas, const Crater& world)
{
    constexpr double flashSeconds = 0.15;
    for (const Ember& ember : world.effects.embers) {
        const double t = secondsBetween(ember.born, world.tick) / emberSeconds;
        if (t > 0 && world.page.isSolid(ember.cell)) {
            blendPixel(canvas, ember.cell, {mix({255, 200, 80}, {230, 60, 20}, t), 1 - t * t});
        }
    }
    const double t = world.shot ? secondsBetween(world.shot->tick, world.tick) / flashSeconds : 0;
    if (t <= 0 || t >= 1) {
        return;
    }
    const Shot& shot = *world.shot;
    Trace silent;
    drawDitherDisc(canvas, {shot.impact, shot.weapon.radius * (1 + t)}, {{255, 190, 70}, 1 - t},
                   silent);
    if (shot.weapon.kind == WeaponKind::Bullet && QRectF(pageRect).contains(shot.impact)) {
        const QPointF tail = shot.impact + (gun - shot.impact) * 0.2 * (1 - t);
        drawSmooth(canvas, {tail, shot.impact, 0.5}, {{255, 140, 30}, 1 - t});
    }
}

void drawPiece(PixelBuffer& canvas, const Piece& piece, QPointF centre, double t)
{
    const double alpha = std::min(1.0, 2 * (pieceSeconds - t));
    drawSprite(canvas, piece.sprite,
               {piece.sprite.rect(), centre, piece.sprite.size(), piece.spin * t, alpha});
}

void drawSpecks(PixelBuffer& canvas, const Crater& world)
{
    for (const std::vector<Speck>* specks : {&world.effects.chips, &world.effects.specks}) {
        for (const Speck& speck : *specks) {
            if (const double t = secondsBetween(speck.born, world.tick); t > 0) {
                canvas.set(cellAt(thrown(speck.start, speck.velocity, speckGravity, t)),
                           speck.colour);
            }
        }
    }
}

void drawBar(PixelBuffer& canvas, const QRect& rect, double hpLeft, double hp)
{
    const double left = hpLeft > 0 ? hpLeft / hp : 0;
    const Rgba colour =
        left > 0.5 ? Rgba{90, 240, 140} : (left > 0.25 ? Rgba{255, 210, 70} : Rgba{255, 90, 80});
    const int y = rect.y() >= 5 ? rect.y() - 4 : rect.bottom() + 2;
    const QRect bar(rect.x() + 1, y, std::clamp(rect.width() - 2, 6, 30), 2);
    canvas.fill(bar.adjusted(-1, -1, 1, 1), {24, 26, 48});
    canvas.fill(bar, {84, 88, 116});
    canvas.fill({bar.topLeft(), QSize(roundHalfUp(bar.width() * left), 2)}, colour);
}

} // namespace pixelaula::crater
