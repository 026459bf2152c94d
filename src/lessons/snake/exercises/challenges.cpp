// Five challenges, from a first minute to hard, and the project.
#include "lessons/snake/exercises/exercises.h"
#include "lessons/snake/explain/tours.h"

namespace pixelaula::snake {

std::vector<Challenge> challenges()
{
    return {
        {.id = "faster",
         .title = Text("Snake", "Twice as fast"),
         .brief = Text(
             "Snake",
             "The other snake goes twice as fast as yours. Keep up with it, whatever L and k are."),
         .hints = {Text("Snake", "v is how many pixels the head moves in a tick."),
                   Text("Snake",
                        "A number in front of a letter multiplies it: 3L is three times L.")},
         .rule = "advance",
         .start = "v = L / k",
         .solution = "v = 2L / k",
         .nearMiss = "v = L / (2k)",
         .setup = {.scene = tour()},
         .loop = ticksOfTour},
        {.id = "lost",
         .title = Text("Snake", "Mend the aim"),
         .brief = Text("Snake", "This snake should head for the crosshair, but it goes down when "
                                "it should go right, and left when it should go up."),
         .hints = {Text("Snake", "It mixes up across and down."),
                   Text("Snake", "Which of its two numbers does atan2 want first?"),
                   Text("Snake", "Swap dx and dy.")},
         .rule = "heading",
         .start = "θ = if(q; θ_0; atan2(dx; dy))",
         .solution = "θ = if(q; θ_0; atan2(dy; dx))",
         .nearMiss = "θ = if(q; θ_0; atan2(−dy; dx))",
         .setup = {.scene = tour()},
         .loop = ticksOfTour / 2},
        {.id = "square",
         .title = Text("Snake", "Mend the square mouth"),
         .brief = Text("Snake", "The snake should reach 40 pixels each way, in a square. But it "
                                "also eats apples far to the left, and far above."),
         .hints = {Text("Snake",
                        "For an apple 200 pixels to the left, x is −200. Is that less than 40?"),
                   Text("Snake", "Only the size of x and y should count, and not their sign."),
                   Text("Snake", "abs takes away a minus sign. Both tests need it.")},
         .rule = "reach",
         .start = "x = A_x − J_x\ny = A_y − J_y\neats = x < 40 and y < 40",
         .solution = "x = A_x − J_x\ny = A_y − J_y\neats = abs(x) < 40 and abs(y) < 40",
         .nearMiss = "x = A_x − J_x\ny = A_y − J_y\neats = abs(x) < 40 and y < 40",
         .setup = {.scene = orchard()},
         .loop = ticksOfTour / 2},
        {.id = "brakes",
         .title = Text("Snake", "Brakes"),
         .brief = Text("Snake", "Go at 5 pixels a tick, but brake over the last 100 pixels: there "
                                "the speed falls in a straight line, to 0 at d = 0."),
         .hints = {Text("Snake", "The plot has two straight parts. Find a formula for each."),
                   Text("Snake",
                        "On the slope, d = 100 gives 5 and d = 40 gives 2. What is d divided by?"),
                   Text("Snake", "min takes the smaller of two speeds: min(5; d / …).")},
         .rule = "advance",
         .start = "v = 5",
         .solution = "v = min(5; d / 20)",
         .nearMiss = "v = d / 20",
         .setup = {.scene = tour()},
         .loop = ticksOfTour},
        {.id = "spine",
         .title = Text("Snake", "A backbone"),
         .brief = Text("Snake",
                       "No joint may bend more than 10°. Each segment takes the angle a if it can, "
                       "and otherwise turns 10° from θ_j towards a, the shorter way round."),
         .hints = {Text("Snake",
                        "The bend is b = a − θ_j. Limit it with clamp, and add it to θ_j."),
                   Text("Snake", "Heading left, angles jump from π to −π, so a small bend can look "
                                 "like nearly a whole turn."),
                   Text("Snake", "atan2(sin(b); cos(b)) is the same bend, between −π and π. Clamp "
                                 "that between −10° and 10°.")},
         .rule = "angle",
         .start = "a = atan2(G_y − y_i; G_x − x_i)\nθ_i = a",
         .solution = "a = atan2(G_y − y_i; G_x − x_i)\nb = a − θ_j\nθ_i = θ_j + "
                     "clamp(atan2(sin(b); cos(b)); −10°; 10°)",
         .nearMiss = "a = atan2(G_y − y_i; G_x − x_i)\nθ_i = θ_j + clamp(a − θ_j; −10°; 10°)",
         .setup = {.scene = tour()},
         .loop = ticksOfTour}};
}

Project project()
{
    return {.title = Text("Snake", "a creature of your own"),
            .brief = Text(
                "Snake",
                "Turn the snake into another creature: an eel, a caterpillar, a dragon. Decide how "
                "it moves, eats and grows. Then take it home, and let a friend play."),
            .rubric = {Text("Snake", "A friend can guess the creature from the way it moves."),
                       Text("Snake", "At least two rules are yours, and one number has a slider."),
                       Text("Snake", "With Practice off, you can eat five apples in one game."),
                       Text("Snake", "You can explain one tick of its head, with the numbers.")},
            .start = {.lesson = "snake",
                      .params = {{"practice", true}, {"bodyWidth", 8}},

                      .events = {eventAt("target", {450, 100}, 0)},
                      .rules = {{"heading", "m = 0.5\nθ = if(q; θ_0; θ_0 + u + m·sin(6·t))"}}},
            .rule = "heading"};
}

} // namespace pixelaula::snake
