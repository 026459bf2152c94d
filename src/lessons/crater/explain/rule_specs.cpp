// The formulas that a student may replace, and what the editor says about each.
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/input.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {
namespace {

/// Far past anything that the page could use, and still a number that can be read.
constexpr double plenty = 1e6;

RuleSpec edgeSpec()
{
    return {
        .id = "edge",
        .function = "edge",
        .inputs = {{"r", Text("Crater", "the weapon's radius, in cells")},
                   {"irr", Text("Crater", "the roughness")},
                   {"s", Text("Crater", "the sum of the waves in this direction")},
                   {"θ", Text("Crater", "the direction, from −π to π; 0 is right, π/2 is down")}},
        .outputs = {RuleOutput::between(
            "R", Text("Crater", "how far the hole reaches that way, from 0 to 3r"), 0,
            farthestEdge * Term::input("r"))},
        .effect = Effect::LastEvent,
        .examples = {{Text("Crater", "Star"),
                      "m = 5\nu = abs(sin(m·(θ + 90°)/2))\nR = 2.2·r / (1 + 1.5·u)"},
                     {Text("Crater", "Heart"), "u = sin(θ)\nR = r·1.4 / √(1 + 1.3·u·abs(cos(θ)))"},
                     {Text("Crater", "Gear"), "m = 8\nR = r·if(sin(m·θ) > 0; 1.8; 1.3)"}},
        .sample =
            [](const Crater&, Random random) {
                return Variables{{"r", random.whole(2, 30)},
                                 {"irr", random.whole(0, 10) / 10.0},
                                 {"s", random.whole(-10, 10) / 10.0},
                                 {"θ", random.whole(-314, 314) / 100.0}};
            },
        .plotted = "θ",
        .plotInputs =
            [](const Crater& world, double share) {
                const double theta = (2 * share - 1) * pi;
                return Variables{{"θ", theta}, {"s", currentHole(world).wavesAt(theta)}};
            },
        .isIdle = [](const Crater& world) { return !world.shot; },
        .showcase = {.events = {fireEvent(WeaponKind::Rocket, {66, 57})}}};
}

RuleSpec hpSpec()
{
    return {
        .id = "hp",
        .function = "hitPoints",
        .inputs = {{"b", Text("Crater", "the base hp")},
                   {"k", Text("Crater", "the hardness; an image has its own")},
                   {"A", Text("Crater", "the element's area")}},
        .outputs = {RuleOutput::between(
            "hp", Text("Crater", "the damage that it can take, at least 0"), 0, plenty * plenty)},
        .effect = Effect::LastEvent,
        .examples = {{Text("Crater", "All glass"), "hp = 1"},
                     {Text("Crater", "Tough dwarfs"), "hp = b + 1000000·k / A"},
                     {Text("Crater", "Bosses"), "hp = if(A > 10000; 500; b)"}},
        .sample =
            [](const Crater&, Random random) {
                return Variables{{"b", random.whole(0, 100)},
                                 {"k", random.whole(1, 20) / 10.0},
                                 {"A", squared(10 * random.whole(2, 20))}};
            },
        .plotted = "A",
        .plotInputs = [](const Crater&,
                         double share) { return Variables{{"A", 1000 + 39'000 * share}}; }};
}

RuleSpec splashSpec()
{
    return {
        .id = "splash",
        .function = "splashDamage",
        .inputs = {{"D", Text("Crater", "the weapon's damage")},
                   {"d", Text("Crater", "how far the element is from the impact")},
                   {"S", Text("Crater", "the splash radius")}},
        .outputs = {RuleOutput::between(
            "D′", Text("Crater", "the damage that it takes, at least 0"), 0, plenty)},
        .effect = Effect::LastEvent,
        .examples = {{Text("Crater", "Square law"), "D′ = D / (1 + (d / 12)²)"},
                     {Text("Crater", "Earthquake"), "D′ = D"},
                     {Text("Crater", "Shock ring"), "q = 70\nD′ = if(abs(d − q) < 15; D; 0)"}},
        .sample =
            [](const Crater&, Random random) {
                return Variables{{"D", 10 * random.whole(1, 20)},
                                 {"d", random.whole(1, 80)},
                                 {"S", 10 * random.whole(1, 8)}};
            },
        .plotted = "d",
        .plotInputs = [](const Crater&, double share) { return Variables{{"d", 100 * share}}; },
        .isIdle = [](const Crater& world) { return !world.shot || world.shot->weapon.splash == 0; },
        .showcase = {.events = {fireEvent(WeaponKind::Rocket, {122, 56})}, .ticks = 16},
        .showcasePlays = false};
}

RuleSpec fallSpec()
{
    return {
        .id = "fall",
        .function = "fallen",
        .inputs = {{"y_0", Text("Crater", "the height at which the piece came off; down is more")},
                   {"v_y", Text("Crater", "how fast it was thrown downwards")},
                   {"g", Text("Crater", "gravity")},
                   {"t", Text("Crater", "the seconds since it came off")}},
        .outputs = {RuleOutput::between("y", Text("Crater", "its height now"), -plenty, plenty)},
        .examples = {{Text("Crater", "Balloon"), "y = y_0 − 25·t²"},
                     {Text("Crater", "Bounce"), "y = 122 − (122 − y_0)·abs(cos(4·t)) / (1 + t²)"},
                     {Text("Crater", "Feather"), "y = y_0 + 20·t + 5·sin(8·t)"}},
        .sample =
            [](const Crater&, Random random) {
                return Variables{{"y_0", random.whole(0, 130)},
                                 {"v_y", 10 * random.whole(-10, 2)},
                                 {"g", 40 * random.whole(1, 10)},
                                 {"t", random.whole(0, 20) / 10.0}};
            },
        .plotted = "t",
        .plotInputs = [](const Crater&,
                         double share) { return Variables{{"t", share * pieceSeconds}}; },
        .isIdle = [](const Crater& world) { return world.effects.pieces.empty(); },
        .showcase = {.events = {fireEvent(WeaponKind::Bomb, {190, 74})}}};
}

} // namespace

std::vector<RuleSpec> ruleSpecs()
{
    return {ruleFor<Settings>(&Rules::edge, edgeSpec()),
            ruleFor<Settings>(&Rules::hitPoints, hpSpec()),
            ruleFor<Settings>(&Rules::splashDamage, splashSpec()),
            ruleFor<Settings>(&Rules::fallen, fallSpec())};
}

} // namespace pixelaula::crater
