// A frame is a copy of the page, with whatever is passing drawn over it.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "raster/disc.h"
#include "raster/smooth.h"
#include "raster/sprite.h"

#include <span>
#include <utility>

namespace pixelaula::crater {
namespace {

constexpr double flashSeconds = 0.15;

void drawHeat(PixelBuffer& canvas, const Crater& world)
{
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

void drawPieces(PixelBuffer& canvas, const Crater& world, Trace& trace)
{
    for (const Piece& piece : world.effects.pieces) {
        const double t = secondsBetween(piece.born, world.tick);
        const QPointF centre = thrown(piece.start, piece.velocity, world.settings.gravity, t);
        const double alpha = std::min(1.0, 2 * (pieceSeconds - t));
        drawSprite(canvas, piece.sprite,
                   {piece.sprite.rect(), centre, piece.sprite.size(), piece.spin * t, alpha});
        trace.report(steps::fall, piece.element, centre, piece.start, piece.velocity,
                     world.settings.gravity, t);
    }
}

void drawSpecks(PixelBuffer& canvas, const std::vector<Speck>& specks, int tick)
{
    for (const Speck& speck : specks) {
        if (const double t = secondsBetween(speck.born, tick); t > 0) {
            canvas.set(cellAt(thrown(speck.start, speck.velocity, speckGravity, t)), speck.colour);
        }
    }
}

void drawBars(PixelBuffer& canvas, const Crater& world)
{
    for (const Element& element : std::span(world.page.elements).subspan(1)) {
        if (!element.attached || element.damage <= 0) {
            continue;
        }
        const double hp = hitPoints(element, world.settings);
        const double left = element.damage < hp ? 1 - element.damage / hp : 0;
        const Rgba colour = left > 0.5 ? Rgba{90, 240, 140}
                                       : (left > 0.25 ? Rgba{255, 210, 70} : Rgba{255, 90, 80});
        const QRect& rect = element.rect;
        const int y = rect.y() >= 5 ? rect.y() - 4 : rect.bottom() + 2;
        const QRect bar(rect.x() + 1, y, std::clamp(rect.width() - 2, 6, 30), 2);
        canvas.fill(bar.adjusted(-1, -1, 1, 1), {24, 26, 48});
        canvas.fill(bar, {84, 88, 116});
        canvas.fill({bar.topLeft(), QSize(roundHalfUp(bar.width() * left), 2)}, colour);
    }
}

/// Draws one layer. Someone who is watching also hears of each pixel that it covers.
template <class Draw>
void drawLayer(PixelBuffer& canvas, const Step& covered, Trace& trace, Draw draw)
{
    const PixelBuffer under = trace.isListening() ? canvas : PixelBuffer();
    draw();
    for (int y = 0; y < under.height(); ++y) {
        const qsizetype row = pixelIndex(0, y, under.width());
        const Rgba* before = under.pixels() + row;
        const Rgba* after = std::as_const(canvas).pixels() + row;
        for (int x = 0; x < under.width(); ++x) {
            if (after[x] == before[x]) {
                continue;
            }
            trace.report(covered, x, y, before[x].packed(), after[x].packed());
        }
    }
}

} // namespace

void Crater::draw(PixelBuffer& canvas, Trace& trace) const
{
    page.copyTo(canvas);
    trace.report(steps::show, effects.chips.size() + effects.specks.size(), effects.pieces.size());

    drawLayer(canvas, steps::underHeat, trace, [&] { drawHeat(canvas, *this); });
    drawLayer(canvas, steps::underPiece, trace, [&] { drawPieces(canvas, *this, trace); });
    drawLayer(canvas, steps::underSpeck, trace, [&] {
        drawSpecks(canvas, effects.chips, tick);
        drawSpecks(canvas, effects.specks, tick);
    });
    drawLayer(canvas, steps::underBar, trace, [&] { drawBars(canvas, *this); });
}

} // namespace pixelaula::crater
