// The formulas that a student may replace, and what the editor says about each.
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/input.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {
namespace {

constexpr Text secondsMeaning = Text("Buffer", "the time, in seconds");
constexpr Text columnMeaning = Text("Buffer", "the pixel's column, from 0 on the left");
constexpr Text rowMeaning = Text("Buffer", "the pixel's row, from 0 at the top");
constexpr Text ageMeaning = Text("Buffer", "the share of its life gone by, from 0 to 1");

std::vector<RuleOutput> colourOutputs()
{
    return {RuleOutput::between("R", Text("Buffer", "red, from 0 to 255"), 0, 255),
            RuleOutput::between("G", Text("Buffer", "green, from 0 to 255"), 0, 255),
            RuleOutput::between("B", Text("Buffer", "blue, from 0 to 255"), 0, 255)};
}

std::vector<RuleExample> gallery()
{
    return {{Text("Buffer", "Gradient"), "v = y / h\nR = 40 + 215·v\nG = 160·v²\nB = 130 − 80·v"},
            {Text("Buffer", "Flag"), "R = 255\nG = if(y < h / 2; 0; 255)\nB = G"},
            {Text("Buffer", "Sun"),
             "r = 25\n"
             "d = hypot(x − x_m; y − y_m)\n"
             "R = if(d < r; 255; 70)\nG = if(d < r; 215; 160)\nB = if(d < r; 40; 255)"},
            {Text("Buffer", "Checkerboard"), "n = 10\n"
                                             "k = floor(x / n) + floor(y / n)\n"
                                             "R = 255·(k mod 2)\nG = R\nB = R"},
            {Text("Buffer", "Ripples"), "n = 3\n"
                                        "d = hypot(x − x_m; y − y_m)\n"
                                        "v = sin(d / n − 5·t)\n"
                                        "R = 40 + 40·v\nG = 140 + 70·v\nB = 215 + 40·v"},
            {Text("Buffer", "Plasma"), "n = 14\n"
                                       "d = hypot(x − w / 2; y − h / 2)\n"
                                       "v = sin(x / n + t) + sin(y / n − t) + sin(d / n − 2·t)\n"
                                       "R = 128 + 127·sin(2·v)\n"
                                       "G = 128 + 127·sin(2·v + 2)\n"
                                       "B = 128 + 127·sin(2·v + 4)"}};
}

RuleSpec pictureSpec()
{
    std::vector<RuleOutput> outputs = colourOutputs();
    for (RuleOutput& output : outputs) {
        output.held = round(output.held);
    }
    return {.id = "picture",
            .function = "picture",
            .inputs = {{"x", columnMeaning},
                       {"y", rowMeaning},
                       {"w", Text("Buffer", "the picture's width")},
                       {"h", Text("Buffer", "the picture's height")},
                       {"t", secondsMeaning},
                       {"x_m", Text("Buffer", "the column that you last clicked")},
                       {"y_m", Text("Buffer", "the row that you last clicked")}},
            .outputs = outputs,
            .examples = gallery(),
            .sample =
                [](const Buffer& world, Random random) {
                    const int w = world.settings.width;
                    const int h = world.settings.height;
                    Variables inputs =
                        pictureInputs(world, {random.whole(0, w - 1), random.whole(0, h - 1)});
                    inputs.merge(
                        {{"t", random.whole(0, 50) / 10.0}, {"x_m", w / 2.0}, {"y_m", h / 2.0}});
                    return inputs;
                },
            .isIdle = [](const Buffer& world) { return world.settings.demo != Demo::Formula; },
            .showcase = {.params = {{"demo", "formula"}}}};
}

RuleSpec discSpec()
{
    return {
        .id = "disc",
        .function = "isInside",
        .inputs = {{"dx", Text("Buffer", "how far the pixel is to the right of the centre")},
                   {"dy", Text("Buffer", "how far it is below the centre")},
                   {"r", Text("Buffer", "the radius; only pixels within r each way are tested")},
                   {"t", secondsMeaning}},
        .outputs = {RuleOutput::test("inside", Text("Buffer", "whether the pixel is painted"))},
        .effect = Effect::LastEvent,
        .examples = {{Text("Buffer", "Ring"), "k = 0.7\ninside = k·r ≤ hypot(dx; dy) ≤ r"},
                     {Text("Buffer", "Square"), "inside = max(abs(dx); abs(dy)) ≤ r"},
                     {Text("Buffer", "Spinning star"),
                      "m = 5\n"
                      "q = atan2(dy; dx) − t\n"
                      "inside = hypot(dx; dy) ≤ r / (1 + 1.4·abs(sin(m·q / 2)))"}},
        .sample =
            [](const Buffer&, Random random) {
                const int r = random.whole(10, 40);
                return Variables{{"dx", random.whole(-r, r)},
                                 {"dy", random.whole(-r, r)},
                                 {"r", r},
                                 {"t", random.whole(0, 50) / 10.0}};
            },
        .isIdle =
            [](const Buffer& world) {
                return world.settings.demo == Demo::Dither || world.settings.demo == Demo::Formula;
            },
        .showcase =
            {.params = {{"demo", "glow"}, {"radius", 24}, {"glowRadius", 40}, {"glowAlpha", 0.3}}}};
}

bool blendsBy(const Settings& settings, Blend blend)
{
    if (settings.hasParticles()) {
        return (settings.demo == Demo::Smoke) == (blend == Blend::Over);
    }
    const Demo alwaysIn = blend == Blend::Over ? Demo::Mixing : Demo::Glow;
    return settings.demo == alwaysIn ||
           (settings.demo != Demo::Formula && settings.brush().blend == blend);
}

RuleSpec blendSpec(Blend blend, const char* id, const std::vector<RuleExample>& examples,
                   const Scene& showcase)
{
    return {.id = id,
            .function = id,
            .inputs = {{"c", Text("Buffer", "one channel of the new colour, from 0 to 255")},
                       {"a", Text("Buffer", "the new colour's alpha, from 0 to 1")},
                       {"p", Text("Buffer", "the same channel of the pixel that is there")},
                       {"pa", Text("Buffer", "that pixel's alpha; 0 if it is empty")},
                       {"A", Text("Buffer", "the alpha that the pixel will have")},
                       {"x", columnMeaning},
                       {"y", rowMeaning},
                       {"t", secondsMeaning}},
            .outputs = {RuleOutput::between(
                "p′", Text("Buffer", "what the channel becomes, from 0 to 255"), 0, 255)},
            .effect = Effect::LastEvent,
            .examples = examples,
            .sample =
                [blend](const Buffer&, Random random) {
                    const Brush brush{.colour = rgba(5 * random.whole(0, 51), 0, 0),
                                      .alpha = random.whole(1, 10) / 10.0,
                                      .blend = blend,
                                      .t = random.whole(0, 50) / 10.0};
                    const int p = 5 * random.whole(0, 51);
                    const Rgba ground = rgba(p, 0, 0, 51 * random.whole(0, 5));
                    return blendInputs(brush, ground, &Rgba::red,
                                       {random.whole(0, 99), random.whole(0, 99)});
                },
            .plotted = "p",
            .plotInputs = [](const Buffer&, double share) { return Variables{{"p", 255 * share}}; },
            .isIdle = [blend](const Buffer& world) { return !blendsBy(world.settings, blend); },
            .showcase = showcase};
}

/// Three inks on a round sheet of paper.
RuleSpec overSpec()
{
    const auto disc = [](QPointF centre, double r, const Brush& brush) {
        return strokeEvent({Tool::Disc, centre, r, brush});
    };
    return blendSpec(
        Blend::Over, "over",
        {{Text("Buffer", "Multiply"), "m = mix(c; c·p / 255; pa)\np′ = mix(p; m; a / A)"},
         {Text("Buffer", "Difference"), "p′ = abs(c − p·pa)"},
         {Text("Buffer", "Stripes"), "n = 3\np′ = if((x + y) mod (2·n) < n or pa == 0; c; p)"}},
        {.params = {{"demo", "none"}, {"radius", 12}, {"alpha", 0.9}},
         .events = {disc({80, 45}, 43.5, {{250, 246, 235}}),
                    disc({80, 30}, 24.5, {{0, 200, 255}, 0.9}),
                    disc({93, 53}, 24.5, {{255, 60, 190}, 0.9}),
                    disc({67, 53}, 24.5, {{255, 230, 0}, 0.9})}});
}

RuleSpec additiveSpec()
{
    return blendSpec(
        Blend::Additive, "additive",
        {{Text("Buffer", "Soft light"), "p′ = mix(p·pa; 255; c·a / 255) / A"},
         {Text("Buffer", "Overflow"), "p′ = (p·pa + c·a) mod 256 / A"},
         {Text("Buffer", "Old TV"), "n = 3\nk = (y − 10·t) mod n > 1\np′ = (p·pa + k·c·a) / A"}},
        {.params = {{"demo", "mixing"}, {"additive", true}, {"alpha", 0.8}}});
}

/// Every rule of the fire is also given a flame's random numbers, and the time.
RuleSpec flameSpec(const char* id, std::vector<RuleInput> inputs,
                   const std::vector<RuleOutput>& outputs, const std::vector<RuleExample>& examples)
{
    inputs.insert(inputs.end(), {{"u_1", Text("Buffer", "its own random number, from 0 to 1")},
                                 {"u_2", Text("Buffer", "a second random number")},
                                 {"u_3", Text("Buffer", "a third random number")},
                                 {"time", secondsMeaning}});
    return {.id = id,
            .function = id,
            .inputs = inputs,
            .outputs = outputs,
            .examples = examples,
            .sample =
                [](const Buffer& world, Random random) {
                    const auto share = [&] { return random.whole(0, 19) / 20.0; };
                    Variables all =
                        particleInputs({share(), share(), share(), share(), share()}, world);
                    all.merge({{"time", random.whole(0, 50) / 10.0}});
                    return all;
                },
            .plotted = "t",
            .plotInputs = [](const Buffer&, double share) { return Variables{{"t", share}}; },
            .isIdle = [](const Buffer& world) { return world.settings.demo != Demo::Fire; },
            .showcase = {.params = {{"demo", "fire"}}}};
}

RuleSpec flamePathSpec()
{
    constexpr double farthest = 10'000;
    return flameSpec(
        "flamePath", {{"t", ageMeaning}, {"s", Text("Buffer", "how far a typical particle flies")}},
        {RuleOutput::between("x", Text("Buffer", "how far it is to the right of the fire's base"),
                             -farthest, farthest),
         RuleOutput::between("y", Text("Buffer", "how far it is below the base; up is negative"),
                             -farthest, farthest)},
        {{Text("Buffer", "Fire rain"), "k = 20\nx = 4·s·(u_1 − 0.5) + k·t\ny = 1.7·s·(t − 0.95)"},
         {Text("Buffer", "Fountain"),
          "q = 1.5·t\nx = 2·s·(u_1 − 0.5)·q\ny = −s·(4.6 + u_2)·q·(1 − q)"},
         {Text("Buffer", "Tornado"),
          "m = 18\nx = s·t·(0.5 + 0.2·u_1)·sin(m·t + 4·time)\ny = −1.4·s·t"}});
}

RuleSpec flameSizeSpec()
{
    constexpr double largest = 32;
    return flameSpec(
        "flameSize",
        {{"t", ageMeaning}, {"r_p", Text("Buffer", "the particle radius of the slider")}},
        {RuleOutput::between("r", Text("Buffer", "its radius, from 0 to 32"), 0, largest)},
        {{Text("Buffer", "Sparks"), "r = 1.5"},
         {Text("Buffer", "Fireball"), "r = r_p·(0.5 + 4·t³)"},
         {Text("Buffer", "Heartbeat"), "m = 7\nr = r_p·(1.2 − t)·(1.6 + sin(m·time))"}});
}

RuleSpec flameColourSpec()
{
    return flameSpec(
        "flameColour", {{"t", ageMeaning}}, colourOutputs(),
        {{Text("Buffer", "Blue fire"), "R = 25\nG = 120 − 100·t\nB = 255"},
         {Text("Buffer", "Witch's fire"), "R = 20 + 170·t\nG = 230 − 260·t\nB = 20 + 235·t"},
         {Text("Buffer", "Rainbow"),
          "q = 6·t − 2·time\n"
          "R = 90 + 160·sin(q)\nG = 90 + 160·sin(q + 2)\nB = 90 + 160·sin(q + 4)"}});
}

} // namespace

std::vector<RuleSpec> ruleSpecs()
{
    return {ruleFor<Settings>(&Rules::picture, pictureSpec()),
            ruleFor<Settings>(&Rules::isInside, discSpec()),
            ruleFor<Settings>(&Rules::over, overSpec()),
            ruleFor<Settings>(&Rules::additive, additiveSpec()),
            ruleFor<Settings>(&Rules::flamePath, flamePathSpec()),
            ruleFor<Settings>(&Rules::flameSize, flameSizeSpec()),
            ruleFor<Settings>(&Rules::flameColour, flameColourSpec())};
}

} // namespace pixelaula::buffer
