// The four things that can be done to a buffer.
#include "lessons/buffer/painting.h"

#include "core/maths.h"
#include "lessons/buffer/steps.h"
#include "raster/disc.h"

#include <QJsonArray>

namespace pixelaula::buffer {
namespace {

Brush brushOf(const Event& event)
{
    const QJsonArray colour = event.fields["color"].toArray();
    return {rgba(colour[0].toInt(), colour[1].toInt(), colour[2].toInt()), event.number("alpha", 1),
            event.flag("additive") ? Blend::Additive : Blend::Over};
}

} // namespace

Event strokeEvent(const QString& action, const Disc& disc, const Brush& brush)
{
    const Rgba colour = brush.colour;
    Event event{action,
                {{"x", disc.centre.x()},
                 {"y", disc.centre.y()},
                 {"color", QJsonArray{colour.red, colour.green, colour.blue}},
                 {"alpha", brush.alpha},
                 {"additive", brush.blend == Blend::Additive}}};
    if (action != u"pixel") {
        event.fields["radius"] = disc.radius;
    }
    return event;
}

void paintEvent(PixelBuffer& buffer, const Event& event, Trace& trace)
{
    if (event.action == u"clear") {
        buffer.clear();
        trace.announce(steps::clear, buffer.width(), buffer.height());
        return;
    }
    // There is no such thing as half a pixel: round before touching the buffer.
    const QPoint pixel = roundHalfUp(event.position());
    trace.announce(steps::stroke, event.position(), pixel, buffer.width());

    if (event.action == u"pixel") {
        blendPixel(buffer, pixel, brushOf(event), trace);
    } else if (event.action == u"disc") {
        drawDisc(buffer, {pixel, event.number("radius")}, brushOf(event), trace);
    } else {
        drawDitherDisc(buffer, {pixel, event.number("radius")}, brushOf(event), trace);
    }
}

} // namespace pixelaula::buffer
