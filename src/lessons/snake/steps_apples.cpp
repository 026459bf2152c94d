#include "lessons/snake/marks.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake::steps {
namespace {

Variables withReach(const Variables& v)
{
    return {{"2r", 2 * v["r"]}};
}

Marks reachMarks(const Variables& v)
{
    return {mark::circle(v.point("x", "y"), 2 * v["r"], Ink::Orange).dashed()};
}

/// A step about an apple at (x, y), with `h` ticks of life, and the joint at (jx, jy).
Step appleOutcome(const char* id, Text outline, Text sentence, const char* formula = "reach")
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"i", "x", "y", "jx", "jy", "r", "h"},
            .derive =
                [](const Variables& v) {
                    Variables more = withReach(v);
                    more.merge({{"d", distanceBetween(v.point("x", "y"), v.point("jx", "jy"))},
                                {"h/2", halfOf(v.whole("h"))}});
                    return more;
                },
            .marks =
                [](const Variables& v) {
                    Marks marks = reachMarks(v);
                    return marks += {mark::line(v.point("x", "y"), v.point("jx", "jy"), Ink::Blue),
                                     mark::dot(v.point("jx", "jy"), Ink::Yellow)};
                },
            .formula = formula};
}

} // namespace

const Step bodyEats{
    .id = "bodyEats",
    .outline = Text("Snake", "Test each apple against the body"),
    .sentence = Text("Snake", "Behind the neck, any joint that is closer than 2·{r} = {2r} to an "
                              "apple eats it, for half of its life."),
    .variables = {"x", "y", "r"},
    .derive = withReach,
    .marks = reachMarks,
    .items = {&farFromBody, &eatenByBody}};

const Step farFromBody = appleOutcome(
    "farFromBody", Text("Snake", "Too far from every joint"),
    Text("Snake", "The nearest joint of the body is {d} from the apple at ({x}, {y}). That is not "
                  "under {2r}, so the apple stays."));

const Step eatenByBody = appleOutcome(
    "eatenByBody", Text("Snake", "Close enough: score half of its life"),
    Text("Snake", "A joint is only {d} from the apple, under {2r}. The body eats it for "
                  "round({h} / 2) = {h/2} points."));

const Step headEats{
    .id = "headEats",
    .outline = Text("Snake", "Age each apple, and test it against the head"),
    .sentence = Text("Snake", "Each apple loses 1 of its life. Then the head eats any that is "
                              "closer than {2r} to its end, at ({x}, {y})."),
    .variables = bodyEats.variables,
    .derive = withReach,
    .marks = reachMarks,
    .items = {&rotten, &farFromHead, &eatenByHead}};

const Step rotten = appleOutcome(
    "rotten", Text("Snake", "No life left: it goes"),
    Text("Snake", "The life of the apple at ({x}, {y}) has run down to 0, so it goes, uneaten."),
    "");

const Step farFromHead = appleOutcome(
    "farFromHead", Text("Snake", "Too far from the head"),
    Text("Snake", "The apple at ({x}, {y}) is down to a life of {h}. It is {d} from the head's "
                  "end, not under {2r}, so it stays."));

const Step eatenByHead = appleOutcome(
    "eatenByHead", Text("Snake", "Close enough: score all of its life"),
    Text("Snake", "The head's end is only {d} from the apple, under {2r}. The head eats it, and "
                  "the score grows by its whole life: {h}."));

const Step grow{.id = "grow",
                .outline = Text("Snake", "Grow for each apple eaten"),
                .sentence = Text("Snake", "Apples eaten in this tick: {a}. Each adds {g} to the "
                                          "chain, which goes from {n} to {n′} segments."),
                .variables = {"x", "y", "n", "g", "a", "n′"},
                .marks = [](const Variables& v) { return Marks{spotlight(v.point("x", "y"))}; },
                .formula = "growth",
                .items = {&added}};

const Step added{
    .id = "added",
    .level = Level::Item,
    .outline = Text("Snake", "Add a segment straight behind the tail"),
    .sentence = Text("Snake", "New segment {i} copies the tail's angle, {θ} rad, and starts L = "
                              "{L} behind it, at ({x}, {y}). Now it is the tail."),
    .variables = {"i", "x", "y", "θ", "L"},
    .marks = [](const Variables& v) {
        Marks marks = segmentMarks({v.point("x", "y"), v["θ"], v["L"]}, Ink::Yellow);
        return marks += {spotlight(v.point("x", "y"))};
    }};

const Step noSpawn{
    .id = "noSpawn",
    .outline = Text("Snake", "Room for an apple, but no luck this tick"),
    .sentence = Text("Snake", "Apples on the board: {a} of {N}. A random number from 0 to 1 was "
                              "not under {p}, so none appears in this tick."),
    .variables = {"a", "N", "p"},
    .formula = "chance"};

const Step spawn{
    .id = "spawn",
    .outline = Text("Snake", "Or, with luck, look for a free spot"),
    .sentence = Text("Snake", "Apples on the board: {a} of {N}. A random number from 0 to 1 was "
                              "under {p}, so a new apple needs a free spot."),
    .variables = noSpawn.variables,
    .formula = "chance",
    .items = {&taken, &gaveUp, &placed}};

const Step taken = appleOutcome(
    "taken", Text("Snake", "Too near the snake: try again"),
    Text("Snake", "Try {i}: ({x}, {y}) is only {d} from a joint. An apple there would be eaten at "
                  "once, so another spot is drawn."));

const Step gaveUp = appleOutcome(
    "gaveUp", Text("Snake", "Too many tries: give up"),
    Text("Snake", "Try {i} is too near the snake as well. The search gives up for this tick, so "
                  "that a full board cannot freeze the game."));

const Step placed = appleOutcome(
    "placed", Text("Snake", "Free: put the apple there"),
    Text("Snake", "Try {i}: ({x}, {y}) is {d} from the nearest joint, at least {2r}. An apple "
                  "appears there, with a life of {h}."));

} // namespace pixelaula::snake::steps
