// Five challenges, from a first minute to hard, and the project.
#include "lessons/asteroids/exercises/exercises.h"
#include "lessons/asteroids/input.h"

namespace pixelaula::asteroids {
namespace {

/// The ship has shot to the right, and the fragments have had time to part.
Setup afterOneHit(const QJsonObject& params)
{
    return {.scene = {.lesson = "asteroids",
                      .params = params,
                      .events = {asteroidEvent({196, 100}, 20, 270),
                                 {"aim", {{"x", 200}, {"y", 100}}},
                                 {"fire"}},
                      .ticks = 34}};
}

/// One asteroid lies still in a corner, so that no wave comes.
Setup testFlight(Events keys)
{
    keys.insert(keys.begin(), asteroidEvent({30, 170}, 12, 0));
    return {.scene = {.lesson = "asteroids",
                      .params = {{"asteroidSpeed", 0}, {"shipRadius", 10}},
                      .events = keys}};
}

Setup surrounded()
{
    Events events{asteroidEvent({30, 40}, 14, 180),
                  asteroidEvent({265, 50}, 10, 270),
                  asteroidEvent({240, 180}, 12, 20),
                  {"fire"}};
    std::ranges::copy(holding({{"up", 0, 1}}), std::back_inserter(events));
    return {.scene = {.lesson = "asteroids", .events = events}};
}

} // namespace

std::vector<Challenge> challenges()
{
    return {
        {.id = "quarter",
         .title = Text("Asteroids", "Smaller pieces"),
         .brief = Text("Asteroids", "Each fragment is half as wide as the asteroid that broke. "
                                    "Make it a quarter as wide, whatever r is."),
         .hints = {Text("Asteroids",
                        "r is the radius of the asteroid, and r′ is that of each fragment."),
                   Text("Asteroids", "Dividing by 2 gives a half. What gives a quarter?")},
         .rule = "shrink",
         .start = "r′ = r / 2",
         .solution = "r′ = r / 4",
         .nearMiss = "r′ = 5",
         .setup = afterOneHit({{"fragments", 5}})},
        {.id = "steering",
         .title = Text("Asteroids", "Mend the steering"),
         .brief = Text("Asteroids", "The pilot steers right and then left, but the ship turns "
                                    "right both times. One sign is wrong."),
         .hints = {Text("Asteroids",
                        "A rotation grows clockwise, so turning left must make it smaller."),
                   Text("Asteroids",
                        "While ← is held, the bracket comes to 1. It should come to −1.")},
         .rule = "turn",
         .start = "θ′_0 = θ_0 + ω·(k_R + k_L)",
         .solution = "θ′_0 = θ_0 + ω·(k_R − k_L)",
         .nearMiss = "θ′_0 = θ_0 + ω·(k_L − k_R)",
         .setup = testFlight(holding({{"up", 0, 2}, {"right", 4, 13}, {"left", 28, 37}})),
         .loop = 62},
        {.id = "friction",
         .title = Text("Asteroids", "A ship that slows down"),
         .brief =
             Text("Asteroids", "Give the ship friction. In each tick it first loses a tenth of its "
                               "speed, and then the keys add or take away a, as they do now."),
         .hints = {Text("Asteroids", "What loses a tenth keeps nine tenths."),
                   Text("Asteroids",
                        "Multiply only the old speed by 9/10, and leave the keys' part as it is.")},
         .rule = "thrust",
         .start = "v′_0 = v_0 + a·(k_U − k_D)",
         .solution = "v′_0 = 0.9·v_0 + a·(k_U − k_D)",
         .nearMiss = "v′_0 = 0.9·(v_0 + a·(k_U − k_D))",
         .setup = testFlight(holding({{"right", 0, 9}, {"up", 9, 19}})),
         .loop = 60},
        {.id = "cone",
         .title = Text("Asteroids", "An even cone"),
         .brief = Text("Asteroids",
                       "Centre the fragments on the shot. The first heads α/2 anticlockwise from "
                       "θ, the last α/2 clockwise, and the others lie evenly between them."),
         .hints = {Text("Asteroids", "Fragment 0 should head at θ − α/2, so start from there."),
                   Text("Asteroids", "Count the gaps between five fragments. There are not five."),
                   Text("Asteroids", "n fragments have n − 1 gaps, so each gap is α / (n − 1).")},
         .rule = "fan",
         .start = "θ_k = θ + k·α / n",
         .solution = "θ_k = θ − α / 2 + k·α / (n − 1)",
         .nearMiss = "θ_k = θ − α / 2 + k·α / n",
         .setup = afterOneHit({{"fragments", 5}, {"spread", 120}})},
        {.id = "hunters",
         .title = Text("Asteroids", "Rocks that hunt"),
         .brief = Text("Asteroids", "Make each asteroid fly straight at the ship, v pixels in each "
                                    "tick. The ship and its shots must move as before."),
         .hints = {Text("Asteroids", "For an asteroid, the two inputs w are the whole way to the "
                                     "ship: across, and down."),
                   Text("Asteroids",
                        "if(rock; A; B) gives A for an asteroid, and B for everything else."),
                   Text("Asteroids", "atan2 turns that way into an angle; its y comes first. For a "
                                     "rock, make b that angle.")},
         .rule = "move",
         .start = "b = θ − 90\nx′ = x + v·cos(b)\ny′ = y + v·sin(b)",
         .solution = "b = if(rock; atan2(w_y; w_x); θ − 90)\nx′ = x + v·cos(b)\ny′ = y + v·sin(b)",
         .nearMiss = "b = atan2(w_y; w_x)\nx′ = x + v·cos(b)\ny′ = y + v·sin(b)",
         .setup = surrounded(),
         .loop = 50}};
}

Project project()
{
    return {
        .title = Text("Asteroids", "a game of your own"),
        .brief = Text(
            "Asteroids",
            "Here the rocks fly in spirals. Invent your own laws of space: how the ship handles, "
            "how shots fly, and how rocks break. Then take the game home, and let a friend play."),
        .rubric = {Text("Asteroids", "The ship, the shots and the rocks do not all move alike."),
                   Text("Asteroids", "At least two rules are yours, and one number has a slider."),
                   Text("Asteroids", "With crashes on, a friend can score 20, but not easily."),
                   Text("Asteroids", "You can explain one move, with its numbers.")},
        .start =
            {.lesson = "asteroids",
             .params = {{"headStart", true}, {"fragments", 5}},
             .rules =
                 {{"move",
                   "m = 300\nb = θ − 90 + rock·m·√age\nx′ = x + v·cos(b)\ny′ = y + v·sin(b)"}}},
        .rule = "move"};
}

} // namespace pixelaula::asteroids
