// One pixel blended onto opaque ground, where a calculator needs no division.
#include "core/numbers.h"
#include "lessons/buffer/exercises/exercises.h"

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

QString tripleOf(Rgba colour)
{
    return QString("(%2%1%3%1%4)")
        .arg(listSeparator())
        .arg(colour.red)
        .arg(colour.green)
        .arg(colour.blue);
}

/// The ground, the colour that is put on it, and room for the result.
Figure beforeBlending(const BlendCase& given)
{
    Marks marks{mark::box({28, 0, 8, 8}).dashed(), mark::label({32, 4}, "?").sized(2),
                mark::label({32, 0}, "p′", Ink::Plain, Qt::AlignTop),
                mark::arrow({23.5, 4}, {26.5, 4}),
                mark::label({11, 4}, "a = " + formatNumber(given.brush.alpha)).sized(0.8)};
    for (const auto& [x, name, colour] :
         {std::tuple{0.0, "p", given.ground}, {14.0, "c", given.brush.colour}}) {
        marks +=
            {mark::swatch({x, 0, 8, 8}, QColor(colour.red, colour.green, colour.blue)),
             mark::label({x + 4, 0}, name, Ink::Plain, Qt::AlignTop),
             mark::label({x + 4, 8}, tripleOf(colour), Ink::Plain, Qt::AlignBottom).sized(0.8)};
    }
    return {{-2, -3.5, 40, 15}, marks};
}

Question blendQuestion(const BlendCase& given, const QString& formula, Text prompt)
{
    constexpr QPoint pixel(4, 2);
    const Brush& brush = given.brush;
    const Rehearsal<Buffer> run =
        painted({9, 5}, {{Tool::Disc, pixel, 2.3, {given.ground}}, {Tool::Pixel, pixel, 0, brush}});
    const StepAddress step{"stroke", 2, {pixel.x(), pixel.y()}};

    QStringList labels;
    QStringList lines;
    for (const auto& [id, channel] :
         {std::pair{"red", &Rgba::red}, {"green", &Rgba::green}, {"blue", &Rgba::blue}}) {
        labels << parameterNamed(lesson(), id).label.toString();
        lines << workingOf(lesson(), formula, blendInputs(brush, given.ground, channel))
                     .variables()
                     .at("p′=")
                     .word;
    }
    Variables numbers = run.variablesAt(step);
    numbers.merge({{"c", tripleOf(brush.colour)}, {"p", tripleOf(given.ground)}});
    return {.prompt = prompt.fill(numbers),
            .figure = beforeBlending(given),
            .labels = labels,
            .answer = channelsOf(run.world().paint.at(pixel)),
            .hint = Text("Buffer", "Take one channel at a time. For red: {working}.")
                        .fill({{"working", lines[0].section(" = ", 0, 0)}}),
            .solution = lines.join("; "),
            .showMe = run.shownAt(step, {formula})};
}

} // namespace

Question askOver(Random random)
{
    const BlendCase given(random, Blend::Over);
    Question question =
        blendQuestion(given, "over",
                      Text("Buffer", "An opaque pixel has the colour p = {p}, so pa = {pa} and A = "
                                     "{A}. Smoke of colour c = {c} is painted over it with alpha a "
                                     "= {a}. Each channel becomes {=p′}. What is the new colour?"));
    const auto [colour, alpha, blend, rules, t] = given.brush;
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
        blendQuestion(given, "additive",
                      Text("Buffer", "An opaque pixel has the colour p = {p}, so pa = {pa} and A = "
                                     "{A}. Light of colour c = {c} is added with alpha a = {a}. "
                                     "Each channel becomes {=p′}. What is the new colour?"));
    const auto [colour, alpha, blend, rules, t] = given.brush;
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
