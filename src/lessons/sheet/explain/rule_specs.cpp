// The formulas that a student may replace, and what the editor says about each.
#include "lessons/sheet/explain/explain.h"

namespace pixelaula::sheet {
namespace {

/// The inputs that several rules have.
namespace input {

const RuleInput seconds{"t", Text("Sheet", "the time, in seconds")};
const RuleInput position{"X", Text("Sheet", "how far the walker is from the left, in pixels")};
const RuleInput heading{"k", Text("Sheet", "the heading: 1 right, −1 left, 0 at rest")};
const RuleInput jumpLeft{"u", Text("Sheet", "how much of the jump is left: from 1 down to 0")};
const RuleInput stride{"L", Text("Sheet", "the stride")};
const RuleInput lift{"H", Text("Sheet", "the foot lift")};

} // namespace input

Variables afterJump(double ticks)
{
    return {{"u", jumpLeftAfter(ticks)}, {"t_j", ticks / ticksPerSecond}};
}

Variables sampleMoment(const Sheet& /*world*/, Random random)
{
    // The last digit of t keeps it off the very moment at which a frame changes.
    Variables values{{"t", random.whole(0, 800) / 100.0 + 0.003},
                     {"f", random.whole(2, 20)},
                     {"F", random.whole(3, 12)},
                     {"X", random.whole(0, usualView.width())},
                     {"k", 2 * random.whole(0, 1) - 1},
                     {"v", 6 * random.whole(1, 20)},
                     {"Y_0", random.whole(usualGround, 2 * usualGround)}};
    values.merge(afterJump(random.whole(1, jumpTicks + 9)));
    return values;
}

Variables samplePose(const Sheet& /*world*/, Random random)
{
    const double angle = random.whole(0, 628) / 100.0;
    return {{"θ", angle},
            {"φ", angle},
            {"L", random.whole(1, 8)},
            {"H", random.whole(1, 6)},
            {"leg", random.whole(0, 1)}};
}

bool isHeld(const Sheet& world)
{
    return world.held.has_value();
}

Scene threeJumps()
{
    return {.events = {{"jump"}, {"jump", {}, 150}, {"jump", {}, 300}}};
}

RuleSpec frameSpec()
{
    const Term F = Term::input("F");
    return {
        .id = "frame",
        .function = "frameAt",
        .inputs = {input::seconds,
                   {"f", Text("Sheet", "the frames in a second")},
                   {"F", Text("Sheet", "how many frames there are")},
                   input::position,
                   input::heading,
                   input::jumpLeft},
        // The remainder of a huge number is not exact, so it is clamped too.
        .outputs = {{"i",
                     Text("Sheet", "the frame; it is rounded down, and wraps round after F − 1"),
                     clamp(mod(floor(Term::input("i")), F), 0, F - 1)}},
        .examples = {{Text("Sheet", "Ping-pong"),
                      "n = floor(t·f) mod (2F − 2)\ni = min(n; 2F − 2 − n)"},
                     {Text("Sheet", "Rewind"), "i = −t·f"},
                     {Text("Sheet", "Jump pose"), "p = 0\ni = if(u > 0; p; t·f)"}},
        .sample = sampleMoment,
        .plotted = "t",
        .plotInputs = [](const Sheet&, double share) { return Variables{{"t", 3 * share}}; },
        .isIdle = isHeld,
        .showcase = threeJumps()};
}

RuleSpec positionSpec()
{
    constexpr double farthest = 1e6;
    return {
        .id = "position",
        .function = "nextPosition",
        .inputs = {input::position,
                   input::heading,
                   {"v", Text("Sheet", "the speed, in pixels a second")},
                   input::seconds,
                   input::jumpLeft},
        .outputs = {RuleOutput::between(
            "X′",
            Text("Sheet", "where it is one tick later; past one side, it enters at the other"),
            -farthest, farthest)},
        .examples = {{Text("Sheet", "Moonwalk"), "X′ = X − k·v / 60"},
                     {Text("Sheet", "Stop and go"), "m = 5\nX′ = X + k·v·max(0; sin(m·t)) / 20"},
                     {Text("Sheet", "Long jump"), "m = 4\nX′ = X + k·v·if(u > 0; m; 1) / 60"}},
        .sample = sampleMoment,
        .isIdle = isHeld,
        .showcase = threeJumps()};
}

RuleSpec jumpSpec()
{
    constexpr double farthest = 1000;
    return {
        .id = "jump",
        .function = "jumpY",
        .inputs = {{"Y_0", Text("Sheet", "where the ground is")},
                   input::jumpLeft,
                   {"t_j", Text("Sheet", "the seconds since the jump began, up to 10")},
                   input::seconds},
        .outputs = {RuleOutput::between("Y", Text("Sheet", "where the feet are; up is less"),
                                        -farthest, farthest)},
        .examples = {{Text("Sheet", "Moon jump"), "g = 60\nY = Y_0 − max(0; 56·t_j − g·t_j² / 2)"},
                     {Text("Sheet", "Rubber ball"),
                      "b = max(0; 1 − t_j / 2)\nY = Y_0 − 30·b·abs(sin(2π·t_j))"},
                     {Text("Sheet", "Ghost"), "Y = Y_0 − 10 − 4·sin(3t) − 56·u·(1 − u)"}},
        .sample = sampleMoment,
        .plotted = "t_j",
        .plotInputs =
            [](const Sheet&, double share) {
                Variables values = afterJump(2 * share * ticksPerSecond);
                values.merge({{"t", 2 * share}});
                return values;
            },
        .isIdle = [](const Sheet& world) { return world.hasLanded(); },
        .showcase = threeJumps()};
}

RuleSpec footSpec()
{
    constexpr double farthest = 16;
    return {
        .id = "foot",
        .function = "footAt",
        .inputs = {{"θ", Text("Sheet", "this leg's angle in the walk cycle, from 0 to 2π")},
                   input::stride,
                   input::lift,
                   {"leg", Text("Sheet", "which leg: 0 near, 1 far")}},
        .outputs = {RuleOutput::between(
                        "x_f",
                        Text("Sheet", "how far the foot is ahead of the hip, from −16 to 16"),
                        -farthest, farthest),
                    RuleOutput::between("y_f",
                                        Text("Sheet", "0 on the ground, and negative above it"),
                                        -farthest, farthest)},
        .examples = {{Text("Sheet", "Limp"),
                      "x_f = if(leg; L·cos(θ); cos(θ) − 5)\ny_f = leg·H·min(0; sin(θ))"},
                     {Text("Sheet", "March"),
                      "m = 7\nup = max(0; −sin(θ))\nx_f = 2·cos(θ) + 4·up\ny_f = −m·up"},
                     {Text("Sheet", "High kick"),
                      "up = max(0; −sin(θ))\nx_f = L·cos(θ) + 12·up\ny_f = −11·up"}},
        .sample = samplePose,
        .plotted = "θ",
        .plotInputs = [](const Sheet&, double share) { return Variables{{"θ", 2 * pi * share}}; }};
}

RuleSpec bobSpec()
{
    constexpr double highest = 12;
    return {
        .id = "bob",
        .function = "hipHeight",
        .inputs = {{"φ", Text("Sheet", "the frame's angle in the walk cycle, from 0 to 2π")},
                   input::stride,
                   input::lift},
        .outputs = {RuleOutput::between("h", Text("Sheet", "the hip's height, from 0 to 12"), 0,
                                        highest)},
        .examples = {{Text("Sheet", "Duck walk"), "h = 4 + sin(φ)²"},
                     {Text("Sheet", "Springy"), "m = 5\nh = 10 − m·cos(φ)²"},
                     {Text("Sheet", "Squats"), "h = 6.5 + 3·cos(φ)"}},
        .sample = samplePose,
        .plotted = "φ",
        .plotInputs = [](const Sheet&, double share) { return Variables{{"φ", 2 * pi * share}}; }};
}

} // namespace

std::vector<RuleSpec> ruleSpecs()
{
    return {ruleFor<Settings>(&Rules::frameAt, frameSpec()),
            ruleFor<Settings>(&Rules::nextPosition, positionSpec()),
            ruleFor<Settings>(&Rules::jumpY, jumpSpec()),
            ruleFor<Settings>(&Rules::footAt, footSpec()),
            ruleFor<Settings>(&Rules::hipHeight, bobSpec())};
}

} // namespace pixelaula::sheet
