// The steps of the drawing, and what each does to one pixel.
#include "core/formula/working.h"
#include "lessons/asteroids/drawing/drawing.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids::steps {

namespace {

/// `{d=}`, with its working.
Variables withDistance(Variables v, QPointF offset)
{
    static const Equation distance(
        {"d"}, {"dx", "dy"}, [](auto dx, auto dy) { return sqrt(squared(dx) + squared(dy)); });
    v.merge(Working(distance, {{"dx", offset.x()}, {"dy", offset.y()}}).variables());
    return v;
}

/// Which pixel of the sheet a sprite shows there: found with a sheet whose colours are places.
QPoint placeInSheet(Sprite drawn, QPoint pixel)
{
    const QPoint corner = drawn.source.topLeft();
    drawn.source.moveTo(0, 0);
    PixelBuffer places(drawn.source.size());
    for (int y = 0; y < places.height(); ++y) {
        for (int x = 0; x < places.width(); ++x) {
            places.set({x, y}, {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0});
        }
    }
    const Rgba place = spritePixel(places, drawn, pixel);
    return corner + QPoint(place.red, place.green);
}

QString spriteAtPixel(const Variables& reported, QPoint pixel)
{
    Variables v = withDistance(reported, centreOf(pixel) - reported.point("centre"));
    const Circle circle{.position = v.point("centre"), .radius = v["r"], .rotation = v["θ"]};
    const QRect frame(v.point("corner").toPoint(), QSize(v.whole("w"), v.whole("w")));
    const QPoint place = placeInSheet(spriteOf({circle, frame}), pixel);
    v.merge({{"place", place}});

    const Text where =
        v["d"] <= v["r"]
            ? Text("Asteroids",
                   "{name}: the pixel's centre is {d=} from {centre}, within the radius {r}.")
            : Text("Asteroids", "{name}: the pixel's centre is {d=} from {centre}. That is beyond "
                                "the radius {r}, but the corners of the frame stick out.");
    const Text what =
        v["opacity"] < 1
            ? Text("Asteroids", "Turned by {rotation} and scaled by {z:3}, the frame puts the "
                                "sheet's pixel {place} there. The shield makes it blink, so "
                                "that pixel is blended in with alpha {opacity}.")
            : Text("Asteroids", "Turned by {rotation} and scaled by {z:3}, the frame puts the "
                                "sheet's pixel {place} there.");
    return where.fill(v) + " " + what.fill(v);
}

QString blastAtPixel(const Variables& reported, QPoint pixel)
{
    const Variables v = withDistance(reported, pixel - reported.point("centre"));
    const Text why =
        v["d"] <= v["glow"]
            ? Text("Asteroids", "The pixel is {d=} from the explosion at {centre}, within its "
                                "radius {glow}. A dot of the glow, a spark or a trail lights it.")
            : Text("Asteroids", "The pixel is {d=} from the explosion at {centre}, beyond its "
                                "radius {glow}. Only a spark or a trail reaches that far.");
    return why.fill(v);
}

QString skyAtPixel(const Variables& v, QPoint pixel)
{
    QStringList sentences{
        Text("Asteroids",
             "The sky comes first: pixel {pixel} is copied from the picture of the nebula.")
            .fill({{"pixel", pixel}})};
    if (v["hidden"] > 0) {
        sentences << Text("Asteroids",
                          "An asteroid that lies wholly under others, or exactly under its twin, "
                          "is not drawn at all. Left out of this frame: {hidden}.")
                         .fill(v);
    }
    return sentences.join(' ');
}

Variables spriteWords(const Variables& v)
{
    Variables words = rotationInWords(v);
    const auto filled = [&](const QString& name, int) { return v.at(name).toString(); };
    words.merge({{"name", replacePlaceholders(v.at("name").word, filled)}});
    return words;
}

Marks frameMarks(const Variables& v)
{
    const double reach = spriteWidth(v["r"]) / std::numbers::sqrt2;
    QPolygonF square;
    for (int corner = 0; corner <= 4; ++corner) {
        square << v.point("centre") + headingOf(v["θ"] + 45 + 90 * corner) * reach;
    }
    return {mark::curve(square, Ink::Yellow)};
}

} // namespace

const Step draw{.id = "draw",
                .outline = Text("Asteroids", "Draw the nebula, the sprites and the score"),
                .sentence =
                    Text("Asteroids", "The nebula covers the last frame. On it go the asteroids, "
                                      "the shots and the ship, and last of all the score, {S}."),
                .atPixel = skyAtPixel,
                .items = {&blast, &sprite, &score, &lives}};

const Step blast{
    .id = "blast",
    .level = Level::Item,
    .outline = Text("Asteroids", "Draw each explosion"),
    .sentence = Text("Asteroids", "The explosion at {centre} glows out to the radius {glow}. It is "
                                  "only for show, and can hit nothing."),
    .marks =
        [](const Variables& v) {
            return Marks{
                mark::circle(centreOf(v.point("centre")), v["glow"], Ink::Yellow).dashed()};
        },
    .atPixel = blastAtPixel};

const Step sprite{
    .id = "sprite",
    .level = Level::Item,
    .outline = Text("Asteroids", "Turn a frame, and scale it to its circle"),
    .sentence = Text("Asteroids", "{name}: the {w}×{w} frame at {corner} of the sheet is turned by "
                                  "{rotation} and scaled by {z=}, to fit a circle of radius {r}."),
    .derive = spriteWords,
    .marks = frameMarks,
    .formulas = {"scale"},
    .atPixel = spriteAtPixel};

const Step score{
    .id = "score",
    .level = Level::Item,
    .outline = Text("Asteroids", "Write the score"),
    .sentence = Text(
        "Asteroids",
        "The score, {score}, is written over everything, in white digits with a dark shadow.")};

const Step lives{
    .id = "lives",
    .level = Level::Item,
    .outline = Text("Asteroids", "Show the lives that are left"),
    .sentence =
        Text("Asteroids", "A small ship in the corner stands for each life. Lives left: {lives}.")};

} // namespace pixelaula::asteroids::steps
