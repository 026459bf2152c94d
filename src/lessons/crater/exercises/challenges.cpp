// Five challenges, from a first minute to hard, and the project.
#include "lessons/crater/exercises/exercises.h"

namespace pixelaula::crater {
namespace {

Setup afterShots(const Events& shots, int ticks, const QJsonObject& params = {})
{
    return {.scene = {.lesson = "crater", .params = params, .events = shots, .ticks = ticks}};
}

/// One hole in the image, with nothing flying any more.
Setup oneHole(double radius)
{
    return afterShots({fireEvent(WeaponKind::Rocket, {72, 57})}, 150,
                      {{"rocketRadius", radius}, {"rocketDamage", 1}});
}

} // namespace

std::vector<Challenge> challenges()
{
    return {
        {.id = "double",
         .title = Text("Crater", "Twice as wide"),
         .brief = Text(
             "Crater",
             "This rule makes a round hole of radius r. Make it twice as wide, whatever r is."),
         .hints = {Text("Crater", "R is how far the hole reaches from its centre."),
                   Text("Crater",
                        "A number in front of a letter multiplies it: 3r is three times r.")},
         .rule = "edge",
         .start = "R = r",
         .solution = "R = 2r",
         .nearMiss = "R = 22",
         .setup = oneHole(11)},
        {.id = "tough",
         .title = Text("Crater", "Mend the hit points"),
         .brief = Text("Crater", "The rockets should have knocked these elements off, but the rule "
                                 "gives them thousands of hp. One sign is missing."),
         .hints = {Text("Crater", "In the plot, the target's curve flattens as the area grows."),
                   Text("Crater", "Four times the area should add only twice as much."),
                   Text("Crater", "The square root does that. Its key is √.")},
         .rule = "hp",
         .start = "hp = b + k·A",
         .solution = "hp = b + k·√A",
         .nearMiss = "hp = b + √(k·A)",
         .setup = afterShots(
             {fireEvent(WeaponKind::Rocket, {190, 45}), fireEvent(WeaponKind::Rocket, {80, 112})},
             150)},
        {.id = "gravity",
         .title = Text("Crater", "Mend gravity"),
         .brief = Text("Crater", "The pieces slide down at one steady speed. They should hop up, "
                                 "slow down, and then fall ever faster."),
         .hints = {Text("Crater",
                        "The first two parts are right: where it starts, and how it was thrown."),
                   Text("Crater", "In twice the time, gravity pulls a thing four times as far."),
                   Text("Crater", "Square the t of gravity's part.")},
         .rule = "fall",
         .start = "y = y_0 + v_y·t + g·t / 2",
         .solution = "y = y_0 + v_y·t + g·t² / 2",
         .nearMiss = "y = y_0 + v_y·t + g·t²",
         .setup = afterShots({fireEvent(WeaponKind::Bomb, {190, 74})}, 1, {{"gravity", 160}}),
         .loop = 110},
        {.id = "flower",
         .title = Text("Crater", "A flower"),
         .brief = Text("Crater", "Match the flower. Its tips reach 3r, the notches between them "
                                 "reach r, and one tip points straight to the right."),
         .hints = {Text("Crater",
                        "Count the petals. The edge must swing that many times in one turn."),
                   Text("Crater",
                        "cos(4θ) swings four times between −1 and 1, and is highest at θ = 0."),
                   Text("Crater", "The edge swings round 2r, by r each way: 2r + r·(a wave).")},
         .rule = "edge",
         .start = "R = 2r",
         .solution = "R = 2r + r·cos(6θ)",
         .nearMiss = "R = 2r + r·sin(6θ)",
         .setup = oneHole(11)},
        {.id = "square",
         .title = Text("Crater", "A square hole"),
         .brief = Text("Crater", "Carve a square. The middle of each side is r from the centre."),
         .hints =
             {Text("Crater",
                   "Going R in the direction θ takes you R·cos(θ) to the right and R·sin(θ) down."),
              Text("Crater", "On the right side R·cos(θ) is r, so there R = r / cos(θ)."),
              Text("Crater", "abs makes that work on the left too. Of the two kinds of side, you "
                             "meet the nearer: use min.")},
         .rule = "edge",
         .start = "R = r",
         .solution = "R = r / max(abs(cos(θ)); abs(sin(θ)))",
         .nearMiss = "R = r / (abs(cos(θ)) + abs(sin(θ)))",
         .setup = oneHole(24)}};
}

Project project()
{
    Scene start = afterShots({fireEvent(WeaponKind::Bomb, {66, 57})}, 1).scene;
    start.rules = {{"edge", "m = 3\nR = r·(1 + 0.3·sin(m·θ))"}};
    return {.title = Text("Crater", "a weapon of your own"),
            .brief = Text("Crater",
                          "Invent a weapon: the shape of its hole, whom its blast hurts, and how "
                          "the pieces fly. Try it on a picture of your own, and take it home."),
            .rubric = {Text("Crater", "Its hole has a shape that a friend can name."),
                       Text("Crater", "At least two rules are yours, and one number has a slider."),
                       Text("Crater", "It still works when r, or the damage, changes."),
                       Text("Crater", "You can explain one cell of the hole, with its numbers.")},
            .start = start,
            .rule = "edge"};
}

} // namespace pixelaula::crater
