#include "lessons/buffer/world.h"

#include "lessons/buffer/input.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

std::unique_ptr<World> Buffer::clone() const
{
    return std::make_unique<Buffer>(*this);
}

void Buffer::start()
{
    const bool rises = settings.demo == Demo::Fire || settings.demo == Demo::Smoke;
    centre = {settings.width / 2.0, settings.height * (rises ? 0.92 : 0.5)};
    if (settings.demo == Demo::None) {
        paint = PixelBuffer(canvasSize());
    }
}

void Buffer::apply(const Event& event, Random /*random*/, Trace& trace)
{
    if (event.action == u"move") {
        centre = event.position();
        return;
    }
    // Under a demo, the frame's clear would erase the paint before anyone saw it.
    if (settings.demo != Demo::None) {
        return;
    }
    if (event.action == u"clear") {
        wipe(paint, trace);
    } else if (event.action == u"erase") {
        erase(paint, roundHalfUp(event.position()), event.number("radius", 0), trace);
    } else {
        Stroke stroke = strokeOf(event);
        stroke.brush = ruled(stroke.brush);
        lastStroke = stroke.position;
        paintStroke(paint, stroke, trace);
    }
}

bool Buffer::isStill() const
{
    const auto& own = settings.rules.picture.typed;
    const bool moves = own && own->equation().inputs().contains("t");
    return settings.demo == Demo::None || (settings.demo == Demo::Formula && !moves);
}

void Buffer::draw(PixelBuffer& canvas, Trace& trace) const
{
    if (settings.demo == Demo::None) {
        canvas.copy(paint, paint.rect(), {});
    } else {
        drawDemo(canvas, *this, trace);
    }
}

QJsonObject Buffer::state(const PixelBuffer& canvas) const
{
    const Rgba* first = canvas.pixels();
    const qint64 covered = std::count_if(first, first + canvas.width() * canvas.height(),
                                         [](Rgba pixel) { return pixel.alpha > 0; });
    return {{"width", settings.width}, {"height", settings.height}, {"covered", covered}};
}

qsizetype Buffer::bytes() const
{
    return qsizetype{sizeof(Buffer)} + paint.image().sizeInBytes();
}

} // namespace pixelaula::buffer
