// The formulas that a student may replace, and what the editor says about each.
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/tours.h"

namespace pixelaula::snake {
namespace {

constexpr double topSpeed = 100;

RuleInput timeInput()
{
    return {"t", Text("Snake", "the seconds since the game began")};
}

/// Whole turns are taken off, so that it cannot grow without end.
RuleOutput angleOutput(const QString& name, Text meaning)
{
    const Term angle = Term::input(name);
    return {name, meaning, atan2(sin(angle), cos(angle)), 2 * pi};
}

double anyTime(Random& random)
{
    return random.whole(0, 200) / 10.0;
}

double anyAngle(Random& random)
{
    return random.whole(-31, 31) / 10.0;
}

/// Never quite 0 on either axis.
QPointF anyWay(Random& random, int farthest)
{
    const double x = random.whole(-farthest, farthest - 1) + 0.5;
    return {x, random.whole(-farthest, farthest - 1) + 0.5};
}

bool standsStill(const Snake& snake)
{
    return snake.isOver() || (snake.settings.practice && snake.arrived);
}

RuleSpec headingSpec()
{
    return {.id = "heading",
            .function = "heading",
            .inputs = {{"θ_0", Text("Snake", "the head's old angle; 0 is right, π/2 is down")},
                       {"dx", Text("Snake", "how far the target is to the right")},
                       {"dy", Text("Snake", "how far the target is down")},
                       {"q", Text("Snake", "1 once it has arrived, and 0 before")},
                       {"u", Text("Snake", "the turn that would face the target, from −π to π")},
                       timeInput()},
            .outputs = {angleOutput("θ", Text("Snake", "the head's new angle"))},
            .examples =
                {{Text("Snake", "Slither"), "m = 1.1\nθ = if(q; θ_0; θ_0 + u + m·sin(6·t))"},
                 {Text("Snake", "Wide turns"), "m = 2\nθ = θ_0 + clamp(u; −m·1°; m·1°)"},
                 {Text("Snake", "Old phone"),
                  "b = if(abs(u) > 90°; clamp(u; −90°; 90°); 0)\nθ = 90°·round((θ_0 + b) / 90°)"}},
            .sample =
                [](const Snake&, Random random) {
                    const double angle = anyAngle(random);
                    const QPointF way = anyWay(random, 200);
                    return aimOf(angle, way, anyTime(random));
                },
            .plotted = "u",
            .plotInputs =
                [](const Snake& snake, double share) {
                    // Short of a half turn, which could be either way round.
                    return aimOf(0, 100 * direction(3.1 * (2 * share - 1)), snake.seconds());
                },
            .isIdle = standsStill,
            .showcase = tour()};
}

RuleSpec advanceSpec()
{
    return {.id = "advance",
            .function = "speed",
            .inputs = {{"L", Text("Snake", "a segment's length")},
                       {"k", Text("Snake", "the speed divisor")},
                       {"d", Text("Snake", "how far away the target is")},
                       timeInput()},
            .outputs = {RuleOutput::between(
                "v", Text("Snake", "pixels a tick, up to 100; below 0 is backwards"), -topSpeed,
                topSpeed)},
            .examples = {{Text("Snake", "Dash"), "m = 8\nv = if(t mod 1 < 0.2; m; 0.5)"},
                         {Text("Snake", "Soft landing"), "m = 25\nv = d / m"},
                         {Text("Snake", "Cha-cha"), "v = L / k + 3·sin(9·t)"}},
            .sample =
                [](const Snake&, Random random) {
                    return Variables{{"L", random.whole(2, 30)},
                                     {"k", random.whole(1, 20)},
                                     {"d", random.whole(1, 300)},
                                     {"t", anyTime(random)}};
                },
            .plotted = "d",
            .plotInputs = [](const Snake&, double share) { return Variables{{"d", 300 * share}}; },
            .isIdle = standsStill,
            .showcase = tour()};
}

RuleSpec angleSpec()
{
    return {.id = "angle",
            .function = "angleTowards",
            .inputs = {{"x_i", Text("Snake", "the x of the segment's start")},
                       {"y_i", Text("Snake", "the y of the segment's start")},
                       {"G_x", Text("Snake", "the x of its goal, where the one ahead starts")},
                       {"G_y", Text("Snake", "the y of its goal")},
                       {"θ_j", Text("Snake", "the angle of the segment ahead")},
                       {"i", Text("Snake", "its number; the neck is 1")},
                       timeInput()},
            .outputs = {angleOutput("θ_i", Text("Snake", "the segment's new angle"))},
            .examples = {{Text("Snake", "Wavy"), "m = 0.4\nθ_i = θ_j + m·sin(0.7·i − 9·t)"},
                         {Text("Snake", "Stiff"),
                          "m = 0.7\na = atan2(G_y − y_i; G_x − x_i)\nθ_i = a + m·sin(θ_j − a)"},
                         {Text("Snake", "Curly tail"),
                          "a = atan2(G_y − y_i; G_x − x_i)\nθ_i = if(i < 8; a; θ_j + i / 22)"}},
            .sample =
                [](const Snake&, Random random) {
                    const QPointF start = QPointF(250, 250) + anyWay(random, 200);
                    Variables values = components("G", start + anyWay(random, 12));
                    values.merge({{"x_i", start.x()},
                                  {"y_i", start.y()},
                                  {"θ_j", anyAngle(random)},
                                  {"i", random.whole(1, 40)},
                                  {"t", anyTime(random)}});
                    return values;
                },
            .isIdle = standsStill,
            .showcase = tour()};
}

RuleSpec reachSpec()
{
    return {.id = "reach",
            .function = "isWithinReach",
            .inputs = {{"A_x", Text("Snake", "the apple's x")},
                       {"A_y", Text("Snake", "the apple's y")},
                       {"J_x", Text("Snake", "the x of the head's end, or of the nearest joint")},
                       {"J_y", Text("Snake", "the y of that point")},
                       {"r", Text("Snake", "the apple's radius")},
                       {"H", Text("Snake", "1 for the head, and 0 for the body")},
                       {"h", Text("Snake", "the life that the apple has left")},
                       {"θ", Text("Snake", "the head's angle")},
                       timeInput()},
            .outputs = {RuleOutput::test("eats", Text("Snake", "whether the apple is eaten"))},
            .examples = {{Text("Snake", "Magnet"),
                          "m = 60\nd = hypot(A_x − J_x; A_y − J_y)\neats = d < if(H; m; 2·r)"},
                         {Text("Snake", "Sonar"),
                          "d = hypot(A_x − J_x; A_y − J_y)\neats = H and d < 120·(t mod 1)"},
                         {Text("Snake", "Searchlight"),
                          "x = A_x − J_x\ny = A_y − J_y\neats = H and hypot(x; y) < 130 and "
                          "cos(atan2(y; x) − θ − sin(4·t)) > 0.95"}},
            .sample =
                [](const Snake&, Random random) {
                    const QPointF joint = QPointF(250, 250) + anyWay(random, 150);
                    Variables values = components("J", joint);
                    values.merge(components("A", joint + anyWay(random, 60)));
                    values.merge({{"r", random.whole(2, 20)},
                                  {"H", random.whole(0, 1)},
                                  {"h", random.whole(1, 500)},
                                  {"θ", anyAngle(random)},
                                  {"t", anyTime(random)}});
                    return values;
                },
            .isIdle = [](const Snake& snake) { return snake.isOver(); },
            .showcase = orchard()};
}

RuleSpec growthSpec()
{
    return {.id = "growth",
            .function = "grown",
            .inputs = {{"n_1", Text("Snake", "the segments that it has")},
                       {"g", Text("Snake", "the growth per apple")},
                       {"a", Text("Snake", "the apples eaten in this tick, at least 1")},
                       timeInput()},
            .outputs = {{"n_2", Text("Snake", "the segments after the meal, from 2 to 5000"),
                         round(clamp(Term::input("n_2"), double{firstOfBody}, mostSegments))}},
            .examples = {{Text("Snake", "Double"), "m = 2\nn_2 = n_1·m^a"},
                         {Text("Snake", "Lottery"), "n_2 = 2 + 70·noise(50·t; n_1)"},
                         {Text("Snake", "Diet"), "n_2 = n_1 − g·a"}},
            .sample =
                [](const Snake&, Random random) {
                    return Variables{{"n_1", random.whole(2, 100)},
                                     {"g", random.whole(0, 10)},
                                     {"a", random.whole(1, 3)},
                                     {"t", anyTime(random)}};
                },
            .plotted = "n_1",
            .plotInputs = [](const Snake&,
                             double share) { return Variables{{"n_1", 2 + 160 * share}}; },
            .isIdle = [](const Snake& snake) { return standsStill(snake) || snake.apples.empty(); },
            .showcase = feast()};
}

} // namespace

std::vector<RuleSpec> ruleSpecs()
{
    return {ruleFor<Settings>(&Rules::heading, headingSpec()),
            ruleFor<Settings>(&Rules::speed, advanceSpec()),
            ruleFor<Settings>(&Rules::angleTowards, angleSpec()),
            ruleFor<Settings>(&Rules::isWithinReach, reachSpec()),
            ruleFor<Settings>(&Rules::grown, growthSpec())};
}

} // namespace pixelaula::snake
