// Five challenges, from a first minute to hard, and the project.
#include "lessons/buffer/exercises/exercises.h"

namespace pixelaula::buffer {
namespace {

Setup demoWith(const QJsonObject& params, const QJsonObject& rules = {})
{
    Setup setup{.scene = {.lesson = "buffer", .params = params}};
    setup.scene.rules = rules;
    return setup;
}

} // namespace

std::vector<Challenge> challenges()
{
    return {
        {.id = "yellow",
         .title = Text("Buffer", "Make it yellow"),
         .brief = Text("Buffer", "This rule paints every pixel red. Change one number, so that "
                                 "they all become the brightest yellow."),
         .hints = {Text("Buffer",
                        "A screen mixes light, not paint. Each of R, G and B runs from 0 to 255."),
                   Text("Buffer", "Red light and green light together look yellow.")},
         .rule = "picture",
         .start = "R = 255\nG = 0\nB = 0",
         .solution = "R = 255\nG = 255\nB = 0",
         .nearMiss = "R = 255\nG = 0\nB = 255",
         .setup = demoWith({{"demo", "formula"}}),
         .tolerance = 1},
        {.id = "flag",
         .title = Text("Buffer", "Mend the flag"),
         .brief = Text("Buffer", "Indonesia's flag is red in its top half, and white in its bottom "
                                 "half. This one lies on its side."),
         .hints = {Text("Buffer",
                        "if(test; a; b) gives a where the test is true, and b everywhere else."),
                   Text("Buffer", "x counts the columns, up to the width w. y counts the rows, "
                                  "down to the height h."),
                   Text("Buffer", "The top half is where y is less than half of h.")},
         .rule = "picture",
         .start = "R = 255\nG = if(x < w / 2; 0; 255)\nB = G",
         .solution = "R = 255\nG = if(y < h / 2; 0; 255)\nB = G",
         .nearMiss = "R = 255\nG = if(y < w / 2; 0; 255)\nB = G",
         .setup = demoWith({{"demo", "formula"}}),
         .tolerance = 1,
         .mayMiss = 0.025},
        {.id = "smoke",
         .title = Text("Buffer", "Mend the dirty smoke"),
         .brief = Text("Buffer", "Where the smoke is thin, it comes out too dark. A faint colour "
                                 "on an empty pixel should keep its full strength."),
         .hints = {Text("Buffer",
                        "On an empty pixel pa is 0, so this rule stores c·a. It should store c."),
                   Text("Buffer", "The shares of c and p add up to A. For an average, divide by "
                                  "the sum of the shares."),
                   Text("Buffer", "Put the whole sum in brackets, and divide it by A.")},
         .rule = "over",
         .start = "p′ = c·a + p·pa·(1 − a)",
         .solution = "p′ = (c·a + p·pa·(1 − a)) / A",
         .nearMiss = "p′ = c·a + p·pa·(1 − a) / A",
         .setup = demoWith({{"demo", "smoke"}, {"count", 80}, {"particleRadius", 6}}),
         .tolerance = 1},
        {.id = "ring",
         .title = Text("Buffer", "A ring"),
         .brief =
             Text("Buffer",
                  "Cut a round hole in the disc. The hole's radius is half of r, whatever r is."),
         .hints = {Text("Buffer", "A pixel must pass two tests: near enough, and far enough. Join "
                                  "them with the word and."),
                   Text("Buffer", "hypot(dx; dy) is the pixel's distance from the centre."),
                   Text("Buffer", "That distance must be at least r / 2, and at most r.")},
         .rule = "disc",
         .start = "inside = dx² + dy² ≤ r²",
         .solution = "inside = r / 2 ≤ hypot(dx; dy) ≤ r",
         .nearMiss = "inside = r² / 2 ≤ dx² + dy² ≤ r²",
         .setup = demoWith({{"radius", 36}, {"glowRadius", 0}}),
         .mayMiss = 0.02},
        {.id = "fountain",
         .title = Text("Buffer", "A fountain"),
         .brief = Text("Buffer",
                       "Make each drop fly along a parabola. It leaves the ground at t = 0, is s "
                       "high halfway through its life, and lands at t = 1. x is already right."),
         .hints = {Text("Buffer",
                        "y must be 0 twice: when t is 0, and when t is 1. And up is negative."),
                   Text("Buffer",
                        "t·(1 − t) is a parabola that is 0 at both ends. How high is it halfway?"),
                   Text("Buffer",
                        "Halfway it is a quarter, and you need −s. What must you multiply it by?")},
         .rule = "flamePath",
         .start = "x = s·(2·u_1 − 1)·t\ny = −s·t",
         .solution = "x = s·(2·u_1 − 1)·t\ny = −4·s·t·(1 − t)",
         .nearMiss = "x = s·(2·u_1 − 1)·t\ny = −s·sin(π·t)",
         .setup = demoWith({{"demo", "fire"}, {"speed", 60}, {"particleAlpha", 0.6}},
                           {{"flameSize", "r = 1.5"}, {"flameColour", "R = 40\nG = 140\nB = 255"}}),
         .loop = 216,
         .tolerance = 0.5}};
}

Project project()
{
    const QJsonObject rules{{"flameColour", "k = 200\nR = 40\nG = k·(1 − t)\nB = 60 + 190·t"}};
    return {
        .title = Text("Buffer", "a spell of your own"),
        .brief = Text("Buffer",
                      "Turn the fire into a spell for a game: snow, a portal, fireworks, or a "
                      "swarm of bees. Choose its path, size, colour and shape, and take it home."),
        .rubric = {Text("Buffer", "A friend can guess what it is without being told."),
                   Text("Buffer", "At least two rules are yours, and one number has a slider."),
                   Text("Buffer", "Its particles change as they age, and differ from each other."),
                   Text("Buffer", "You can explain one of its pixels, with its numbers.")},
        .start = demoWith({{"demo", "fire"}}, rules).scene,
        .rule = "flameColour"};
}

} // namespace pixelaula::buffer
