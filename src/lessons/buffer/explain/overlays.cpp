// What is drawn over the canvas: overlays, handles and captions.
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

namespace {

Marks circles(const Buffer& world)
{
    const Settings& settings = world.settings;
    if (settings.demo == Demo::Formula ||
        (settings.rules.isInside.typed && settings.demo != Demo::Dither)) {
        return {};
    }
    if (settings.compares()) {
        const double r = enlarged(settings.radius);
        return {mark::circle(centreOf(leftCentre(world)), r, Ink::Orange),
                mark::circle(centreOf(rightCentre(world)), r, Ink::Orange)};
    }
    const QPointF centre = centreOf(roundHalfUp(world.centre));
    return {mark::circle(centre, settings.radius, Ink::Orange),
            mark::circle(centre, settings.glowRadius, Ink::Yellow).dashed()};
}

/// The pixels' borders, the first indices and the last stroke's, as far as there is room for them.
Marks indices(const Buffer& world)
{
    const int w = world.settings.width;
    const int h = world.settings.height;
    Marks marks = std::max(w, h) <= 200 ? mark::grid({0, 0, w, h}) : Marks();
    const bool hasRoom = std::max(w, h) <= 16;
    QList<QPoint> numbered;
    const auto number = [&](int x, int y) {
        if (QRect(0, 0, w, h).contains(x, y) && !numbered.contains(QPoint(x, y))) {
            numbered << QPoint(x, y);
            marks.push_back(
                mark::label(centreOf(QPointF(x, y)), QString::number(pixelIndex(x, y, w))));
        }
    };
    if (world.lastStroke && hasRoom) {
        const QPoint pixel = roundHalfUp(*world.lastStroke);
        number(pixel.x(), pixel.y());
    }
    if (hasRoom) {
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

Marks comparisonLabels(const Buffer& world)
{
    const auto under = [&](QPoint centre, Text words) {
        return mark::label(QPointF(centre.x(), world.settings.height - 1), words.toString(),
                           Ink::Plain, Qt::AlignTop);
    };
    const bool edges = world.settings.demo == Demo::Edges;
    return {
        under(leftCentre(world), edges ? Text("Buffer", "Whole pixels") : Text("Buffer", "Dither")),
        under(rightCentre(world),
              edges ? Text("Buffer", "Anti-aliased") : Text("Buffer", "Gradient"))};
}

} // namespace

std::vector<Overlay> overlays()
{
    return {{.id = "circles", .label = Text("Buffer", "The true circles"), .marks = circles},
            {.id = "indices", .label = Text("Buffer", "Grid and indices"), .marks = indices}};
}

std::vector<Handle> handles()
{
    return {radiusHandle("radius", &Settings::radius),
            radiusHandle("glowRadius", &Settings::glowRadius)};
}

Marks captions(const Buffer& world, std::optional<Cursor> cursor)
{
    Marks marks = world.settings.compares() ? comparisonLabels(world) : Marks();
    if (cursor && cursor->colour) {
        const QString bytes = Value(cellAt(cursor->position)).toString(0) + "   RGBA " +
                              Value(*cursor->colour).toString(0) + "   " + wordOf(*cursor->colour);
        marks.push_back(
            mark::label(cursor->viewCorner, bytes, Ink::Plain, Qt::AlignRight | Qt::AlignBottom));
    }
    return marks;
}

QString describe(const Buffer& world)
{
    const QString demo =
        parameterNamed(lesson(), "demo").format(static_cast<int>(world.settings.demo));
    return Text("Buffer", "A buffer of {w}×{h} pixels. Demo: {demo}.")
        .fill({{"w", world.settings.width}, {"h", world.settings.height}, {"demo", demo}});
}

} // namespace pixelaula::buffer
