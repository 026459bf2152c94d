// Five challenges, from a first minute to hard, and the project.
#include "lessons/sheet/exercises/exercises.h"

namespace pixelaula::sheet {
namespace {

Setup walking(const QJsonObject& params, const Events& events = {})
{
    return {.scene = {.lesson = "sheet", .params = params, .events = events}};
}

/// Large, and on the spot, so that the legs can be watched.
Setup closeUp(int fps)
{
    return walking({{"scale", 2}, {"speed", 0}, {"fps", fps}});
}

} // namespace

std::vector<Challenge> challenges()
{
    return {
        {.id = "sneak",
         .title = Text("Sheet", "Sneak past"),
         .brief = Text("Sheet", "Lower the hip until the walker crouches just as the target does. "
                                "The height is a whole number."),
         .hints = {Text("Sheet",
                        "h is the height of the hip. Change the number, or drag its slider."),
                   Text("Sheet", "In the plot, the dashed line shows the target's height.")},
         .rule = "bob",
         .start = "h = 9",
         .solution = "h = 5",
         .nearMiss = "h = 6",
         .setup = closeUp(usualFps),
         .loop = 144,
         .tolerance = 0.15},
        {.id = "turn",
         .title = Text("Sheet", "Mend the turn"),
         .brief = Text("Sheet", "The walker turns to the left, but keeps sliding to the right. "
                                "Make it go the way that it faces, at the same speed."),
         .hints = {Text("Sheet", "One of the inputs knows which way the walker faces."),
                   Text("Sheet", "k is 1 or −1. Multiplying by −1 turns a step round."),
                   Text("Sheet", "Multiply only the step, v / 60, by k. Leave X as it is.")},
         .rule = "position",
         .start = "X′ = X + v / 60",
         .solution = "X′ = X + k·v / 60",
         .nearMiss = "X′ = k·(X + v / 60)",
         .setup = walking({}, {{"walk", {{"left", true}}, 60}}),
         .loop = 160},
        {.id = "arc",
         .title = Text("Sheet", "Mend the jump"),
         .brief = Text("Sheet", "The walker pops up, and then sinks. It should follow a parabola: "
                                "on the ground when u is 1 or 0, and 25 pixels up halfway."),
         .hints =
             {Text("Sheet",
                   "The height must be 0 at both ends. u is 0 at one end. What is 0 at the other?"),
              Text("Sheet", "u·(1 − u) is 0 at both ends. What is it when u is 1/2?"),
              Text("Sheet", "Halfway it is only 1/4, so multiply it by four times the height.")},
         .rule = "jump",
         .start = "Y = Y_0 − 25·u",
         .solution = "Y = Y_0 − 100·u·(1 − u)",
         .nearMiss = "Y = Y_0 − 25·u·(1 − u)",
         .setup = walking({}, {{"jump", {}, 15}, {"jump", {}, 75}}),
         .loop = 130,
         .tolerance = 0.1},
        {.id = "pedal",
         .title = Text("Sheet", "An invisible bicycle"),
         .brief = Text(
             "Sheet",
             "Make each foot pedal round a circle of radius H, which touches the ground straight "
             "below the hip. It is farthest forward at θ = 0, and goes down from there."),
         .hints =
             {Text("Sheet", "A point on a circle of radius H is H·cos(θ) across and H·sin(θ) down "
                            "from its centre."),
              Text("Sheet", "min flattens half of the path, and a circle has no flat part."),
              Text("Sheet",
                   "The centre is H above the ground, and up is negative: subtract H from y_f.")},
         .rule = "foot",
         .solution = "x_f = H·cos(θ)\ny_f = H·sin(θ) − H",
         .nearMiss = "x_f = H·cos(θ)\ny_f = H·sin(θ)",
         .setup = closeUp(usualFps),
         .loop = 144},
        {.id = "rest",
         .title = Text("Sheet", "Walk, then rest"),
         .brief = Text("Sheet", "Play all F frames, then stay on the last one for as long as that "
                                "took, and start again. It must work for any f and F."),
         .hints = {Text("Sheet", "t·f counts the frames that have gone by. One walk and one rest "
                                 "last 2F of them."),
                   Text("Sheet", "(t·f) mod (2F) counts up to 2F, again and again."),
                   Text("Sheet", "That count must not pass the last frame, F − 1: use min.")},
         .rule = "frame",
         .start = "i = t·f",
         .solution = "i = min(floor(t·f) mod (2F); F − 1)",
         .nearMiss = "i = min(floor(t·f) mod (2F); F)",
         .setup = closeUp(8),
         .loop = 180}};
}

Project project()
{
    Scene start = walking({{"frames", 8}}).scene;
    start.rules = {{"foot", "m = 3\nx_f = L·cos(θ)\ny_f = m·min(0; sin(θ))"}};
    return {
        .title = Text("Sheet", "a character of your own"),
        .brief = Text("Sheet", "Invent a character, such as a robot, a zombie or an astronaut. "
                               "Give it a walk, a pace and a jump of its own, and take it home."),
        .rubric = {Text("Sheet", "A friend can guess who it is from the way that it moves."),
                   Text("Sheet", "You wrote at least three rules, and one number has a slider."),
                   Text("Sheet", "It works in both directions, and with any number of frames."),
                   Text("Sheet",
                        "You can pause it, and explain with numbers why that frame shows.")},
        .start = start,
        .rule = "foot"};
}

} // namespace pixelaula::sheet
