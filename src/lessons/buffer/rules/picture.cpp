// Ask the formula about each pixel in turn, and store what it answers.
#include "lessons/buffer/drawing/picture_rows.h"
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

void drawPicture(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const int w = canvas.width();
    const int h = canvas.height();
    // If your rule is too much work for one frame, the last rows stay black.
    const int rows = payForRows(world);
    canvas.fill({0, rows, w, h - rows}, rgba(0, 0, 0));
    const QRect area(0, 0, w, rows);
    trace.report(steps::picture, "w", w, "h", h, "t", world.seconds(), "x_m",
                 world.centre.x(), "y_m", world.centre.y());

    // This paints what the loop below paints, but many pixels at a time.
    stampPicture(canvas, area, world, trace);
}

void fillPicture(PixelBuffer& canvas, const QRect& area, const Buffer& world,
                 Trace& trace)
{
    const Rules& rules = world.settings.rules;
    const int w = canvas.width();
    const int h = canvas.height();
    const double t = world.seconds();
    const double xm = world.centre.x();
    const double ym = world.centre.y();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const auto [R, G, B] = rules.picture(x, y, w, h, t, xm, ym);
            canvas.set({x, y}, rgba(R, G, B));
            trace.report(steps::coloured, "cell", QPoint(x, y), "x", x, "y", y,
                         "after", canvas.at({x, y}));
        }
    }
}

} // namespace pixelaula::buffer
