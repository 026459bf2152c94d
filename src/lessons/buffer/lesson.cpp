// The pixel buffer lesson, as data for the window.
#include "core/maths.h"
#include "lesson/tick.h"
#include "lessons/buffer/demos.h"
#include "lessons/buffer/description.h"
#include "lessons/buffer/painting.h"
#include "lessons/buffer/steps.h"
#include "raster/disc.h"

namespace pixelaula::buffer {
namespace {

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
            {"pixel", pixel},
            {"disc", disc},
            {"ditherDisc", disc},
            {"move", {{"x"}, {"y"}}}};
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
    // A blank buffer has no demo to move, so there the first tool paints too.
    const QString action = pointer.tool == "move" ? "disc" : pointer.tool;
    events.push_back(action == "clear"
                         ? Event{action}
                         : strokeEvent(action, {pixel, settings.radius}, settings.brush()));
    return events;
}

Marks captions(const Buffer& world, std::optional<QPointF> /*cursor*/)
{
    const Demo demo = world.settings.demo;
    if (demo != Demo::Edges && demo != Demo::Dither) {
        return {};
    }
    const QPointF below(world.centre.x(), world.settings.height - 1);
    const Text left =
        demo == Demo::Edges ? Text("Buffer", "Whole pixels") : Text("Buffer", "Dither");
    const Text right =
        demo == Demo::Edges ? Text("Buffer", "Anti-aliased") : Text("Buffer", "Gradient");
    return {mark::label(below - comparisonOffset(world.settings), left.toString(), Ink::Plain,
                        Qt::AlignTop),
            mark::label(below + comparisonOffset(world.settings), right.toString(), Ink::Plain,
                        Qt::AlignTop)};
}

Marks circles(const Buffer& world)
{
    const Demo demo = world.settings.demo;
    if (demo == Demo::Edges || demo == Demo::Dither) {
        const QPointF offset = comparisonOffset(world.settings);
        const double radius = world.settings.radius * comparisonZoom;
        return {mark::circle(centreOf(roundHalfUp(world.centre - offset)), radius, Ink::Orange),
                mark::circle(centreOf(roundHalfUp(world.centre + offset)), radius, Ink::Orange)};
    }
    const QPointF centre = centreOf(roundHalfUp(world.centre));
    return {mark::circle(centre, world.settings.radius, Ink::Orange),
            mark::circle(centre, world.settings.glowRadius, Ink::Yellow).dashed()};
}

/// The pixels' borders and the first indices, as far as there is room for them.
Marks indices(const Buffer& world)
{
    const int w = world.settings.width;
    const int h = world.settings.height;
    Marks marks = std::max(w, h) <= 200 ? mark::grid({0, 0, w, h}) : Marks();
    const auto number = [&](int x, int y) {
        marks.push_back(mark::label(centreOf(QPointF(x, y)), QString::number(pixelIndex(x, y, w))));
    };
    if (std::max(w, h) <= 16) {
        for (int i = 0; i < w * std::min(h, 2); ++i) {
            number(i % w, i / w);
        }
    } else {
        number(0, 0);
        number(w - 1, 0);
        number(0, h - 1);
    }
    number(w - 1, h - 1);
    return marks;
}

Handle radiusHandle(const QString& parameter, double Settings::* radius)
{
    return {parameter,
            [radius](const Buffer& world) -> std::optional<QPointF> {
                const QPointF rim =
                    centreOf(roundHalfUp(world.centre)) + QPointF(world.settings.*radius, 0);
                return world.settings.demo == Demo::Glow ? std::optional(rim) : std::nullopt;
            },
            [](const Buffer& world, QPointF point) {
                return distanceBetween(centreOf(roundHalfUp(world.centre)), point);
            }};
}

QString describe(const Buffer& world)
{
    const QString demo =
        parameterNamed(lesson(), "demo").format(static_cast<int>(world.settings.demo));
    return Text("Buffer", "A buffer of {w}×{h} pixels. Demo: {demo}.")
        .fill({{"w", world.settings.width}, {"h", world.settings.height}, {"demo", demo}});
}

} // namespace

const Lesson& lesson()
{
    static const Lesson description{
        .id = "buffer",
        .title = Text("Buffer", "Pixel buffer"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Buffer>(); },
        .parameters = parameters(),
        .toolbar = {"demo"},
        .events = eventKinds(),
        .formulas = formulas(),
        .operations = {&steps::clear, &steps::stroke, &raster::steps::disc,
                       &raster::steps::ditherDisc, &steps::smooth},
        .howToPlay = Text(
            "Buffer", "Drag to move the demo, or pick a tool and paint. Keys: arrows and Space."),
        .tools = {{"move", Text("Buffer", "Move")},
                  {"pixel", Text("Buffer", "Pixel")},
                  {"disc", Text("Buffer", "Disc")},
                  {"ditherDisc", Text("Buffer", "Dither")},
                  {"clear", Text("Buffer", "Clear")}},
        .point = point,
        .overlays =
            {{.id = "circles", .label = Text("Buffer", "The true circles"), .marks = circles},
             {.id = "indices", .label = Text("Buffer", "Grid and indices"), .marks = indices}},
        .handles = {radiusHandle("radius", &Settings::radius),
                    radiusHandle("glowRadius", &Settings::glowRadius)},
        .captions = captions,
        .describe = describe,
        .facts = facts,
        .illustrations = illustrations(),
        .exercises = exercises(),
        .racers = racers,
        .showsBytes = true,
    };
    return description;
}

} // namespace pixelaula::buffer
