// The formulas that a student may replace, and what the editor says about each.
#include "lessons/asteroids/explain/explain.h"
#include "lessons/asteroids/input.h"

namespace pixelaula::asteroids {
namespace {

constexpr double fastestShip = 50;
/// A fragment is always smaller than what it came from, so every wave ends.
constexpr double largestShare = 0.8;
constexpr double smallestRadius = 0.5;

RuleInput timeInput()
{
    return {"t", Text("Asteroids", "the seconds since the game began")};
}

RuleInput speedInput()
{
    return {"v_0", Text("Asteroids", "the ship's speed so far")};
}

RuleInput fragmentsInput()
{
    return {"n", Text("Asteroids", "how many fragments there are")};
}

RuleOutput rotationOutput(const QString& name, Text meaning)
{
    constexpr double mostDegrees = 1e9;
    RuleOutput output = RuleOutput::between(name, meaning, -mostDegrees, mostDegrees);
    output.period = 360;
    return output;
}

/// One move can reach any place on the canvas, and no farther.
RuleOutput placeOutput(const QString& from, Text meaning, double side)
{
    return RuleOutput::between(from + "′", meaning, Term::input(from) - side,
                               Term::input(from) + side);
}

bool nothingHasSplit(const Space& world)
{
    return !world.lastSplit;
}

bool shipHasGone(const Space& world)
{
    return world.isOver();
}

Scene justSplit(int fragments)
{
    return {.params = {{"headStart", true}, {"fragments", fragments}}, .ticks = 20};
}

Scene underWay()
{
    return {.params = {{"headStart", true}},
            .events = holding({{"up", 0, 3}, {"right", 0, 4}}),
            .ticks = 5};
}

RuleSpec fanSpec()
{
    return {.id = "fan",
            .function = "fragmentRotation",
            .inputs = {{"θ", Text("Asteroids", "the shot's rotation")},
                       {"k", Text("Asteroids", "the fragment's number, from 0 to n − 1")},
                       {"α", Text("Asteroids", "the spread")},
                       fragmentsInput(),
                       timeInput()},
            .outputs = {rotationOutput(
                "θ_k", Text("Asteroids", "the fragment's rotation; 0° is up, 90° is right"))},
            .angles = AngleUnit::Degrees,
            .effect = Effect::LastEvent,
            .examples = {{Text("Asteroids", "Jet"), "m = 4\nθ_k = θ + m·(k − (n − 1) / 2)"},
                         {Text("Asteroids", "Wings"),
                          "s = if(k mod 2; 1; −1)\nθ_k = θ + s·(60 + 70·k / n)"},
                         {Text("Asteroids", "Rain"), "θ_k = 180 + 70·((k + 0.5) / n − 0.5)"}},
            .sample =
                [](const Space&, Random random) {
                    const int n = random.whole(2, 12);
                    return Variables{{"θ", 10 * random.whole(0, 35)},
                                     {"k", random.whole(0, n - 1)},
                                     {"α", 30 * random.whole(1, 12)},
                                     {"n", n},
                                     {"t", random.whole(0, 100) / 10.0}};
                },
            .plotted = "k",
            .plotInputs =
                [](const Space& world, double share) {
                    return Variables{{"k", round(share * (world.settings.fragments - 1))}};
                },
            .isIdle = nothingHasSplit,
            .showcase = justSplit(8),
            .showcasePlays = false};
}

RuleSpec shrinkSpec()
{
    return {
        .id = "shrink",
        .function = "fragmentRadius",
        .inputs = {{"r", Text("Asteroids", "the radius of the asteroid that splits")},
                   fragmentsInput()},
        .outputs = {RuleOutput::between(
            "r′",
            Text("Asteroids",
                 "each fragment's radius; at most four fifths of r, so that a wave ends"),
            smallestRadius, largestShare * Term::input("r"))},
        .angles = AngleUnit::Degrees,
        .effect = Effect::LastEvent,
        .examples = {{Text("Asteroids", "Same area"), "r′ = r / √n"},
                     {Text("Asteroids", "Dust"), "r′ = r / 8"},
                     {Text("Asteroids", "Tough rocks"), "m = 4\nr′ = r − m"}},
        .sample =
            [](const Space&, Random random) {
                return Variables{{"r", random.whole(4, 60)}, {"n", random.whole(2, 12)}};
            },
        .plotted = "r",
        .plotInputs = [](const Space&, double share) { return Variables{{"r", 1 + 59 * share}}; },
        .isIdle = nothingHasSplit,
        .showcase = justSplit(3),
        .showcasePlays = false};
}

Variables anyMove(const Space& /*world*/, Random random)
{
    const Kind kind = random.pick(std::array{Kind::Asteroid, Kind::Shot, Kind::Ship});
    const auto point = [&](int reach) {
        const int x = random.whole(1, reach) * random.pick(std::array{-1, 1});
        return QPointF(x, random.whole(-reach, reach));
    };
    const Circle circle{kind, shipHome + point(90), 1.0 * random.whole(2, 30),
                        10.0 * random.whole(0, 35), 1.0 * random.whole(1, 10)};
    return moveInputs(circle,
                      {random.whole(20, 100) / 10.0, random.whole(0, 20) / 10.0, kind == Kind::Ship,
                       kind == Kind::Shot, kind == Kind::Asteroid, point(5), point(90)});
}

RuleSpec moveSpec()
{
    return {.id = "move",
            .function = "oneMove",
            .inputs = {{"x", Text("Asteroids", "where it is, from the left")},
                       {"y", Text("Asteroids", "where it is, from the top")},
                       {"θ", Text("Asteroids", "its rotation; 0° is up, 90° is right")},
                       {"v", Text("Asteroids", "its speed")},
                       timeInput(),
                       {"age", Text("Asteroids", "the seconds since it appeared")},
                       {"r", Text("Asteroids", "its radius")},
                       {"ship", Text("Asteroids", "1 for the ship, otherwise 0")},
                       {"shot", Text("Asteroids", "1 for a shot, otherwise 0")},
                       {"rock", Text("Asteroids", "1 for an asteroid, otherwise 0")},
                       {"v_x", Text("Asteroids", "its last move, to the right")},
                       {"v_y", Text("Asteroids", "its last move, downwards")},
                       {"w_x",
                        Text("Asteroids",
                             "how far right the nearest asteroid is; for an asteroid, the ship")},
                       {"w_y", Text("Asteroids", "the same, downwards")}},
            .outputs = {placeOutput("x", Text("Asteroids", "its next x, before it wraps round"),
                                    field.width()),
                        placeOutput("y", Text("Asteroids", "its next y, before it wraps round"),
                                    field.height())},
            .angles = AngleUnit::Degrees,
            .examples = {{Text("Asteroids", "Gravity well"),
                          "g = 0.15\np = g / max(10; hypot(w_x; w_y))\n"
                          "x′ = x + if(rock; v_x + p·w_x; v·sin(θ))\n"
                          "y′ = y + if(rock; v_y + p·w_y; −v·cos(θ))"},
                         {Text("Asteroids", "Ship on ice"), "g = 0.06\np = if(ship; g; 1)\n"
                                                            "x′ = x + mix(v_x; v·sin(θ); p)\n"
                                                            "y′ = y + mix(v_y; −v·cos(θ); p)"},
                         {Text("Asteroids", "Homing shots"),
                          "g = 0.3\nb = if(shot; atan2(w_y; w_x); θ − 90)\np = if(shot; g; 1)\n"
                          "x′ = x + mix(v_x; v·cos(b); p)\n"
                          "y′ = y + mix(v_y; v·sin(b); p)"}},
            .sample = anyMove,
            .isIdle = shipHasGone,
            .showcase = underWay()};
}

RuleSpec thrustSpec()
{
    return {
        .id = "thrust",
        .function = "speedAfter",
        .inputs = {speedInput(),
                   {"a", Text("Asteroids", "the thrust")},
                   {"v_max", Text("Asteroids", "the top speed")},
                   {"k_U", Text("Asteroids", "1 while ↑ is held, otherwise 0")},
                   {"k_D", Text("Asteroids", "1 while ↓ is held, otherwise 0")},
                   timeInput()},
        .outputs = {RuleOutput::between(
            "v′_0", Text("Asteroids", "its new speed; below 0 it flies backwards"), -fastestShip,
            fastestShip)},
        .angles = AngleUnit::Degrees,
        .examples = {{Text("Asteroids", "Friction"), "f = 0.85\nv′_0 = f·(v_0 + a·(k_U − k_D))"},
                     {Text("Asteroids", "Turbo"), "m = 14\nv′_0 = mix(v_0; if(k_U; m; 2); 0.3)"},
                     {Text("Asteroids", "Jellyfish"), "v′_0 = v_max·max(0; sin(360·t))"}},
        .sample =
            [](const Space&, Random random) {
                return Variables{
                    {"v_0", random.whole(-10, 10)}, {"a", random.whole(1, 6) / 2.0},
                    {"v_max", random.whole(1, 15)}, {"k_U", random.whole(0, 1)},
                    {"k_D", random.whole(0, 1)},    {"t", random.whole(0, 100) / 10.0}};
            },
        .plotted = "v_0",
        .plotInputs = [](const Space&,
                         double share) { return Variables{{"v_0", 20 * share - 10}}; },
        .isIdle = shipHasGone,
        .showcase = underWay()};
}

RuleSpec turnSpec()
{
    return {.id = "turn",
            .function = "turned",
            .inputs = {{"θ_0", Text("Asteroids", "the ship's rotation so far")},
                       {"ω", Text("Asteroids", "the turn rate")},
                       {"k_R", Text("Asteroids", "1 while → is held, otherwise 0")},
                       {"k_L", Text("Asteroids", "1 while ← is held, otherwise 0")},
                       speedInput(),
                       {"φ", Text("Asteroids", "the rotation that points at the nearest asteroid")},
                       timeInput()},
            .outputs = {rotationOutput(
                "θ′_0", Text("Asteroids", "its new rotation; 0° is up, 90° is right"))},
            .angles = AngleUnit::Degrees,
            .examples = {{Text("Asteroids", "Auto-aim"), "θ′_0 = φ"},
                         {Text("Asteroids", "Like a car"), "θ′_0 = θ_0 + ω·(k_R − k_L)·v_0 / 4"},
                         {Text("Asteroids", "Dizzy pilot"),
                          "m = 12\nθ′_0 = θ_0 + ω·(k_R − k_L) + m·cos(360·t)"}},
            .sample =
                [](const Space&, Random random) {
                    return Variables{{"θ_0", 10 * random.whole(0, 35)}, {"ω", random.whole(1, 45)},
                                     {"k_R", random.whole(0, 1)},       {"k_L", random.whole(0, 1)},
                                     {"v_0", random.whole(-5, 5)},      {"φ", random.whole(0, 359)},
                                     {"t", random.whole(0, 100) / 10.0}};
                },
            .isIdle = shipHasGone,
            .showcase = underWay()};
}

} // namespace

std::vector<RuleSpec> ruleSpecs()
{
    return {ruleFor<Settings>(&Rules::fragmentRotation, fanSpec()),
            ruleFor<Settings>(&Rules::fragmentRadius, shrinkSpec()),
            ruleFor<Settings>(&Rules::oneMove, moveSpec()),
            ruleFor<Settings>(&Rules::speedAfter, thrustSpec()),
            ruleFor<Settings>(&Rules::turned, turnSpec())};
}

} // namespace pixelaula::asteroids
