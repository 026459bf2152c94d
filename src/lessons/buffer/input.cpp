#include "lessons/buffer/input.h"

#include "engine/tick.h"
#include "lessons/buffer/explain/explain.h"
#include "raster/disc.h"
#include "raster/line.h"

#include <QJsonArray>

namespace pixelaula::buffer {

namespace {

/// As walkthroughs name it.
constexpr auto eraserTool = "clear";

/// The tools' names in a scene file, in the order of Tool.
const QStringList& toolIds()
{
    static const QStringList ids{"pixel", "disc", "ditherDisc"};
    return ids;
}

Tool toolNamed(const QString& id)
{
    // A blank buffer has no demo to move, so there the first tool paints discs too.
    const qsizetype index = toolIds().indexOf(id);
    return index < 0 ? Tool::Disc : static_cast<Tool>(index);
}

} // namespace

std::vector<EventKind> eventKinds()
{
    const std::vector<Field> pixel{
        {"x"},
        {"y"},
        {"color", Field::Kind::Colour},
        {.name = "alpha", .min = 0, .max = 1, .optional = true},
        {.name = "additive", .kind = Field::Kind::Flag, .optional = true}};
    std::vector<Field> disc = pixel;
    disc.push_back({.name = "radius", .min = 0, .max = largestRadius});
    return {{"clear"},
            {"erase", {{"x"}, {"y"}, disc.back()}},
            {"pixel", pixel},
            {"disc", disc},
            {"ditherDisc", disc},
            {"move", {{"x"}, {"y"}}}};
}

std::vector<Choice> tools()
{
    return {{"move", Text("Buffer", "Move")},
            {"pixel", Text("Buffer", "Pixel")},
            {"disc", Text("Buffer", "Disc")},
            {"ditherDisc", Text("Buffer", "Dither")},
            {eraserTool, Text("Buffer", "Eraser")}};
}

Events point(const Buffer& world, const Pointer& pointer)
{
    const Settings& settings = world.settings;
    const QPoint pixel = cellAt(pointer.position);
    if (pointer.tool == "move" && settings.demo != Demo::None) {
        return {{"move", {{"x", pixel.x()}, {"y", pixel.y()}}}};
    }
    Events events;
    if (settings.demo != Demo::None) {
        events.push_back(setEvent(parameterNamed(lesson(), "demo"), static_cast<int>(Demo::None)));
    }
    const Tool tool = toolNamed(pointer.tool);
    // Discs that are a quarter of their radius apart already look like one line.
    const int stride = tool == Tool::Pixel ? 1 : std::max(1, static_cast<int>(settings.radius / 4));
    const QPoint from = cellAt(pointer.from);
    for (const QPoint place :
         from == pixel ? std::vector{pixel} : pixelsTowards(from, pixel, stride)) {
        events.push_back(
            pointer.tool == eraserTool
                ? Event{"erase", {{"x", place.x()}, {"y", place.y()}, {"radius", settings.radius}}}
                : strokeEvent({tool, place, settings.radius, settings.brush()}));
    }
    return events;
}

Event strokeEvent(const Stroke& stroke)
{
    const auto [colour, alpha, blend, rules, t] = stroke.brush;
    Event event{toolIds()[static_cast<int>(stroke.tool)],
                {{"x", stroke.position.x()},
                 {"y", stroke.position.y()},
                 {"color", QJsonArray{colour.red, colour.green, colour.blue}},
                 {"alpha", alpha},
                 {"additive", blend == Blend::Additive}}};
    if (stroke.tool != Tool::Pixel) {
        event.fields["radius"] = stroke.radius;
    }
    return event;
}

Stroke strokeOf(const Event& event)
{
    const QJsonArray colour = event.fields["color"].toArray();
    return {toolNamed(event.action),
            event.position(),
            event.number("radius", 0),
            {rgba(colour[0].toInt(), colour[1].toInt(), colour[2].toInt()),
             event.number("alpha", 1), event.flag("additive") ? Blend::Additive : Blend::Over}};
}

} // namespace pixelaula::buffer
