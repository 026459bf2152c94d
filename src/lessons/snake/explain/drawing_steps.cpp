#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/steps.h"
#include "raster/smooth.h"

namespace pixelaula::snake::steps {
namespace {

Capsule reportedCapsule(const Variables& v)
{
    return {v.point("from"), v.point("to"), v["radius"]};
}

QString whyCovered(const Variables& v, QPoint pixel)
{
    const Capsule shape = reportedCapsule(v);
    const double d = shape.distanceTo(centreOf(pixel));
    Variables all = v;
    all.merge({{"centre", centreOf(pixel)},
               {"d", d},
               {"rim", d + shape.depthOf(pixel)},
               {"part", shape.coverage(pixel)}});
    QStringList sentences{
        (shape.from == shape.to
             ? Text("Snake", "{what}: the pixel's centre, {centre}, is {d} from the point {from}.")
             : Text("Snake", "{what}: the pixel's centre, {centre}, is {d} from the line between "
                             "{from} and {to}."))
            .fill(all),
        (shape.coverage(pixel) < 1
             ? Text("Snake", "The radius is {radius}, and the soft edge ends at {rim}, so the "
                             "colour {colour} covers only {rim} − {d} = {part} of it.")
             : Text("Snake", "That is well within the radius of {radius}, so the colour {colour} "
                             "covers all of it."))
            .fill(all)};
    if (v.find("α") != nullptr && v["α"] < 1) {
        sentences << Text("Snake", "The paint is see-through, with an alpha of {α}.").fill(v);
    }
    return sentences.join(' ');
}

/// A round-ended line. Its report or `derive` gives `what` it is, and its `radius`.
Step capsuleStep(const char* id, Text outline,
                 const std::function<Variables(const Variables&)>& derive = {},
                 const QStringList& formulas = {})
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence =
                Text("Snake",
                     "{what}: the colour {colour} goes on every pixel within {radius} of {place}."),
            .derive =
                [derive](const Variables& v) {
                    Variables more = derive ? derive(v) : Variables();
                    const Text place = v.point("from") == v.point("to")
                                           ? Text("Snake", "the point {from}")
                                           : Text("Snake", "the line between {from} and {to}");
                    more.merge({{"place", place.fill(v)}});
                    return more;
                },
            .marks =
                [](const Variables& v) {
                    const Capsule shape = reportedCapsule(v);
                    return Marks{spotlight((shape.from + shape.to) / 2),
                                 mark::line(shape.from, shape.to, Ink::Pink)};
                },
            .formulas = formulas,
            .atPixel = whyCovered};
}

Marks rectMarks(const Variables& v)
{
    return {mark::box(v.rect("rect"), Ink::Yellow).dashed()};
}

} // namespace

const Step draw{
    .id = "draw",
    .outline = Text("Snake", "Draw the ground, then all that lies on it"),
    .sentence = Text("Snake", "A ready picture of the ground is copied over all {side}×{side} "
                              "pixels. That wipes out the last frame."),
    .atPixel =
        [](const Variables& /*v*/, QPoint pixel) {
            return Text("Snake",
                        "The ground: pixel {pixel} of a ready picture of tiles is copied here.")
                .fill({{"pixel", pixel}});
        },
    .items = {&drawnWall, &drawnGuide, &drawnSegment, &drawnBead, &drawnHead, &drawnPicture,
              &drawnApple, &drawnCollision, &drawnCard, &drawnNumber}};

const Step drawnWall{
    .id = "drawnWall",
    .level = Level::Item,
    .outline = Text("Snake", "The wall"),
    .sentence = Text("Snake", "The wall fills the outer {thickness} px on each side."),
    .atPixel = [](const Variables& v, QPoint pixel) {
        const QPointF centre = centreOf(pixel);
        const double d =
            std::min({centre.x(), centre.y(), boardSide - centre.x(), boardSide - centre.y()});
        return Text("Snake", "The wall: the pixel's centre is {d} from the edge of the board, "
                             "within the wall's thickness of {thickness}.")
            .fill({{"d", d}, v.at("thickness")});
    }};

const Step drawnGuide = capsuleStep("drawnGuide", Text("Snake", "The guiding dots and the target"));

const Step drawnSegment = capsuleStep(
    "drawnSegment", Text("Snake", "Each segment, from tail to head"),
    [](const Variables& v) {
        return Variables{{"what", Text("Snake", "Segment {i}").fill(v)}, {"radius", v["R"]}};
    },
    {"width"});

const Step drawnBead =
    capsuleStep("drawnBead", Text("Snake", "A bead on its start"), [](const Variables& v) {
        return Variables{{"what", Text("Snake", "The bead of segment {i}").fill(v)}};
    });

const Step drawnHead = capsuleStep("drawnHead", Text("Snake", "The head"));
const Step drawnPicture{
    .id = "drawnPicture",
    .level = Level::Item,
    .outline = Text("Snake", "Your own picture of an apple"),
    .sentence = Text("Snake", "Your picture is drawn {w} px wide, with its centre at {centre}.")};
const Step drawnApple = capsuleStep("drawnApple", Text("Snake", "Each apple"));
const Step drawnCollision = capsuleStep("drawnCollision", Text("Snake", "The mark of a collision"));

const Step drawnCard{
    .id = "drawnCard",
    .level = Level::Item,
    .outline = Text("Snake", "The end card"),
    .sentence = Text(
        "Snake", "The game is over, so the end card fills {rect} pixels from the corner {corner}."),
    .derive = [](const Variables& v) { return Variables{{"corner", v.rect("rect").topLeft()}}; },
    .marks = rectMarks};

const Step drawnNumber{
    .id = "drawnNumber",
    .level = Level::Item,
    .outline = Text("Snake", "The apples' lives and the score"),
    .sentence = Text(
        "Snake",
        "{what}: {number} is written from the corner {corner}, in dots of {scale}×{scale} pixels."),
    .derive = drawnCard.derive,
    .marks = rectMarks,
    .atPixel = [](const Variables& v, QPoint pixel) {
        Variables all = v;
        all.merge({{"dot", cellAt((pixel - v.point("corner")) / v["scale"])}});
        return Text("Snake", "{what}: {number} is written from the corner {corner}, in dots of "
                             "{scale}×{scale} pixels. This pixel is in dot {dot}, which is lit.")
            .fill(all);
    }};

} // namespace pixelaula::snake::steps
