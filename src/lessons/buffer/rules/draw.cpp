// One frame of a demo: clear the buffer, then draw everything again.
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

void drawDemo(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    canvas.clear();
    trace.report(steps::clear, "w", canvas.width(), "h", canvas.height());

    const Settings& settings = world.settings;
    if (settings.demo == Demo::Glow) {
        drawGlow(canvas, world, trace);
    } else if (settings.compares()) {
        drawComparison(canvas, world, trace);
    } else if (settings.demo == Demo::Mixing) {
        drawMixing(canvas, world.centre, world.ruled(settings.brush()), trace);
    } else if (settings.demo == Demo::Formula) {
        drawPicture(canvas, world, trace);
    } else {
        drawParticles(canvas, world, trace);
    }
}

void drawGlow(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const Brush spark = world.ruled(settings.brush());
    const Brush light = world.ruled(settings.light());
    drawDisc(canvas, {world.centre, settings.radius}, spark, trace);
    drawDisc(canvas, {world.centre, settings.glowRadius}, light, trace);
}

} // namespace pixelaula::buffer
