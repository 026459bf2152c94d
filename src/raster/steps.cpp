#include "raster/steps.h"

#include "core/formula/working.h"
#include "raster/disc.h"

#include <bit>

namespace pixelaula::raster {

const Equation& discEquation()
{
    static const Equation equation{
        {"inside"}, {"dx", "dy", "r"}, [](auto... in) { return isInside(in...); }};
    return equation;
}

const Equation& ditherEquation()
{
    static const Equation equation{
        {}, {"dx", "dy", "r", "a", "bayer"}, [](auto... in) { return isKept(in...); }};
    return equation;
}

const Equation& overEquation()
{
    static const Equation equation{
        {"p′"}, {"c", "a", "p", "pa", "A"}, [](auto... in) { return over(in...); }};
    return equation;
}

const Equation& additiveEquation()
{
    static const Equation equation{
        {"p′"}, {"c", "a", "p", "pa", "A"}, [](auto... in) { return additive(in...); }};
    return equation;
}

namespace steps {
namespace {

// Each step works its own formula out, so a lesson can draw discs without having these cards.

/// A student's test may give any shape, so it has no rim to show.
Marks discMarks(const Variables& v)
{
    const QPointF centre = centreOf(v.point("centre"));
    const double half = std::ceil(v["r"]) + 0.5;
    Marks marks{mark::box({centre - QPointF(half, half), QSizeF(2 * half, 2 * half)}).dashed(),
                mark::dot(centre)};
    if (!ownRule(v, "disc")) {
        marks.insert(marks.begin() + 1, mark::circle(centre, v["r"], Ink::Orange));
    }
    return marks;
}

Marks testMarks(const Variables& v)
{
    const QPointF centre = centreOf(v.point("centre"));
    Marks marks{mark::line(centre, centreOf(v.point("cell")), Ink::Blue),
                mark::cell(v.point("cell"), Ink::Yellow)};
    if (!ownRule(v, "disc")) {
        marks.insert(marks.begin(), mark::circle(centre, v["r"], Ink::Orange).dashed());
    }
    return marks;
}

Marks writeMarks(const Variables& v)
{
    return {mark::cell(v.point("cell"), Ink::Green)};
}

Variables discWorking(const Variables& v)
{
    const Working working(discEquation(), v);
    // From the numbers as they are printed, so that a calculator gives the same two sides.
    const WorkedLine& test = working.lines().back();
    Variables all = working.variables();
    all.merge({{"left", test.term->arguments[0].evaluate(test.printed)},
               {"right", test.term->arguments[1].evaluate(test.printed)}});
    return all;
}

Variables ditherWorking(const Variables& v)
{
    return Working(ditherEquation(), v, 3).variables();
}

Variables storedBytes(const Variables& v)
{
    const auto colour = std::bit_cast<Rgba>(v.colour("after"));
    return {{"R", colour.red}, {"G", colour.green}, {"B", colour.blue}, {"A_b", colour.alpha}};
}

QString whyThatAlpha(const Variables& v)
{
    if (v.find("a_0") == nullptr) {
        return {};
    }
    return " " + Text("Raster", "It lies {d} from the centre of a smooth disc of radius {r}, and "
                                "so gets a share of {share:3} of the brush's alpha.")
                     .fill({{"d", distanceBetween(v.point("centre"), v.point("cell"))},
                            {"r", v["r"]},
                            {"share", v["a"] / v["a_0"]}});
}

Step testStep(const char* id, const char* formula, Variables (*working)(const Variables&),
              Text outline, Text sentence, const std::vector<OwnSentence>& withOwnRule = {})
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .withOwnRule = withOwnRule,
            .derive = working,
            .marks = testMarks,
            .formulas = {formula},
            .isVerdict = true};
}

/// The working of each of the four bytes. The step's own c and p are the red ones.
Variables bytesWorking(const Equation& equation, Variables v)
{
    constexpr int alphaDecimals = 4;
    for (const char* name : {"a", "pa", "A"}) {
        Variable alpha = v.at(name);
        alpha.decimals = alphaDecimals;
        v.merge({alpha});
    }
    static const Equation alphaByte{{"A_b"}, {"A"}, [](auto A) { return 255 * A; }};
    Variables all{{"alpha=", Working(alphaByte, v).variables().at("A_b=").word}};
    const auto colour = std::bit_cast<Rgba>(v.colour("colour"));
    const auto ground = std::bit_cast<Rgba>(v.colour("before"));
    for (const auto& [name, channel] :
         {std::pair{"red=", &Rgba::red}, {"green=", &Rgba::green}, {"blue=", &Rgba::blue}}) {
        v.merge({{"c", colour.*channel}, {"p", ground.*channel}});
        all.merge({{name, Working(equation, v).variables().at("p′=").word}});
    }
    return all;
}

Step blendStep(const char* id, const QString& formula, const Equation& (*equation)(), Text outline,
               Text sentence)
{
    const auto derive = [equation, formula](const Variables& v) {
        const auto own = ownRule(v, formula);
        Variables all = bytesWorking(own ? own->equation() : equation(), v);
        all.merge({{"why=", whyThatAlpha(v)}});
        return all;
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .withOwnRule = {{{formula},
                             Text("Raster", "Your rule takes pixel {cell} from {before} to "
                                            "{after}. Before rounding, red is {red=}, green "
                                            "{green=}, blue {blue=} and alpha {alpha=}.{why=}")}},
            .derive = derive,
            .marks = writeMarks,
            .formulas = {formula, formula + "Alpha"}};
}

} // namespace

const Step disc{
    .id = "disc",
    .outline = Text("Raster", "Draw a disc: test each pixel of its square"),
    .sentence = Text("Raster", "A disc of radius {r} and alpha {a} starts at {centre}. "
                               "Each pixel of the square around it will be tested."),
    .withOwnRule = {{{"disc"},
                     Text("Raster", "Your shape, with r = {r} and alpha {a}, starts at {centre}. "
                                    "Your rule will test each pixel of the square around it.")}},
    .marks = discMarks,
    .items = {&outside, &inside, &stored, &mixed, &added}};

const Step inside =
    testStep("inside", "disc", discWorking, Text("Raster", "If it passes the test, it is inside"),
             Text("Raster", "Pixel {cell} is inside the disc at {centre}: {inside=} holds, as "
                            "{left} is not more than {right:4}."),
             {{{"disc"},
               Text("Raster", "Pixel {cell} is inside the shape at {centre}: with dx = {dx} and dy "
                              "= {dy}, your test {inside=} holds.")}});

const Step outside =
    testStep("outside", "disc", discWorking, Text("Raster", "If it fails the test, leave it"),
             Text("Raster", "Pixel {cell} is outside the disc at {centre}: {inside=} fails, as "
                            "{left} is more than {right:4}."),
             {{{"disc"},
               Text("Raster", "Pixel {cell} is outside the shape at {centre}: with dx = {dx} and "
                              "dy = {dy}, your test {inside=} fails.")}});

const Step ditherDisc{
    .id = "ditherDisc",
    .outline = Text("Raster", "Draw a dither disc: test each pixel of its square"),
    .sentence = Text("Raster", "A dither disc of radius {r} and alpha {a} starts at {centre}. "
                               "The farther out, the fewer pixels it keeps."),
    .marks = discMarks,
    .items = {&dropped, &kept, &stored, &added}};

const Step kept = testStep(
    "kept", "dither", ditherWorking, Text("Raster", "If the density beats the threshold, keep it"),
    Text("Raster", "Pixel {cell} is kept: its density {D=} beats the Bayer threshold {bayer:3}."));

const Step dropped = testStep("dropped", "dither", ditherWorking,
                              Text("Raster", "If the density is too low, leave it"),
                              Text("Raster", "Pixel {cell} is left alone: its density {D=} does "
                                             "not beat the Bayer threshold {bayer:3}."));

const Step stored{
    .id = "stored",
    .level = Level::Cell,
    .outline = Text("Raster", "Opaque: store the colour"),
    .sentence = Text("Raster", "The colour is opaque, so pixel {cell} simply becomes {after}."),
    .derive = storedBytes,
    .marks = writeMarks,
    .formulas = {"word", "index"}};

const Step mixed = blendStep(
    "mixed", "over", overEquation, Text("Raster", "Over: mix with what is there"),
    Text("Raster", "Over: pixel {cell} goes from {before} to {after}. Before rounding, "
                   "red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}"));

const Step added = blendStep(
    "added", "additive", additiveEquation, Text("Raster", "Additive: add the light"),
    Text("Raster",
         "Additive: pixel {cell} goes from {before} to {after}. Before "
         "rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}"));

} // namespace steps
} // namespace pixelaula::raster
