// One pixel blended onto opaque ground, where a calculator needs no division.
#include "lessons/buffer/exercises/exercises.h"
#include "lessons/buffer/painting.h"
#include "raster/steps.h"

namespace pixelaula::buffer {
namespace {

/// With channels in tens and an alpha in tenths, every result is whole.
struct BlendCase {
    BlendCase(Random random, Blend blend)
    {
        // Light is given more red than a byte can hold.
        const int leastRed = blend == Blend::Additive ? 20 : 1;
        for (Rgba* colour : {&ground, &brush.colour}) {
            colour->red = 10 * random.whole(leastRed, 25);
            colour->green = 10 * random.whole(1, 14);
            colour->blue = 10 * random.whole(1, 14);
        }
        brush.alpha = random.pick(std::array{0.3, 0.4, 0.6, 0.7, 0.8});
        brush.blend = blend;
    }

    Rgba ground;
    Brush brush;
};

Answer channelsOf(Rgba colour)
{
    return {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue};
}

Question blendQuestion(const BlendCase& given, Text prompt, Text working)
{
    constexpr QPoint pixel(4, 2);
    const Brush& brush = given.brush;
    const Setup setup = paintedSetup({9, 5},
                                     {strokeEvent("disc", {pixel, 2.3}, {given.ground}),
                                      strokeEvent("pixel", {pixel, 0}, brush)},
                                     {"stroke", 2, {pixel.x(), pixel.y()}},
                                     brush.blend == Blend::Over ? "over" : "additive");
    const Answer answer = channelsOf(paintOf(setup).at(pixel));

    const QString triple = "(%1, %2, %3)";
    const auto written = [&](Rgba c) { return triple.arg(c.red).arg(c.green).arg(c.blue); };
    QStringList labels;
    QStringList lines;
    for (const char* id : {"red", "green", "blue"}) {
        const qsizetype i = labels.size();
        labels << parameterNamed(lesson(), id).label.toString();
        lines << working.fill({{"c", channelsOf(brush.colour)[i]},
                               {"p", channelsOf(given.ground)[i]},
                               {"a", brush.alpha},
                               {"rest", 1 - brush.alpha},
                               {"result", answer[i]}});
    }
    return {.prompt = prompt.fill(
                {{"c", written(brush.colour)}, {"p", written(given.ground)}, {"a", brush.alpha}}),
            .labels = labels,
            .answer = answer,
            .hint = Text("Buffer", "Take one channel at a time. For red: {working}.")
                        .fill({{"working", lines[0].section(" = ", 0, 0)}}),
            .solution = lines.join("; "),
            .showMe = setup};
}

} // namespace

Question askOver(Random random)
{
    const BlendCase given(random, Blend::Over);
    Question question = blendQuestion(
        given,
        Text("Buffer",
             "An opaque pixel has the colour p = {p}. Smoke of colour c = {c} is painted over it "
             "with alpha a = {a}. Each channel becomes c·a + p·(1 − a). What is the new colour?"),
        Text("Buffer", "{c}·{a} + {p}·{rest} = {result}"));
    const auto [colour, alpha, blend] = given.brush;
    question.mistakes = {
        {channelsOf(blended({colour, 1 - alpha, blend}, given.ground)),
         Text("Buffer",
              "You swapped the shares. The new colour gets a, and the old one gets 1 − a.")
             .toString()},
        {channelsOf(blended({colour, alpha, Blend::Additive}, given.ground)),
         Text("Buffer",
              "You added it like light. Paint hides part of the old colour: multiply p by 1 − a.")
             .toString()}};
    return question;
}

Question askAdditive(Random random)
{
    const BlendCase given(random, Blend::Additive);
    Question question =
        blendQuestion(given,
                      Text("Buffer", "An opaque pixel has the colour p = {p}. Light of colour c = "
                                     "{c} is added with alpha a = {a}. Each channel becomes p + "
                                     "c·a, as far as a byte can hold. What is the new colour?"),
                      Text("Buffer", "min(255; {p} + {c}·{a}) = {result}"));
    const auto [colour, alpha, blend] = given.brush;
    Answer overflowing = question.answer;
    overflowing[0] = std::round(given.ground.red + colour.red * alpha);
    question.mistakes = {
        {overflowing,
         Text("Buffer", "A byte holds 255 at most, so the sum stops there.").toString()},
        {channelsOf(blended({colour, alpha, Blend::Over}, given.ground)),
         Text("Buffer", "You mixed it like paint. Light hides nothing, so all of p stays.")
             .toString()},
        {channelsOf(blended({colour, 1, blend}, given.ground)),
         Text("Buffer", "You added all of the light. Multiply c by its alpha first.").toString()}};
    return question;
}

} // namespace pixelaula::buffer
