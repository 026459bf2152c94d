#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/steps.h"

namespace pixelaula::snake::steps {
namespace {

Variables withReach(const Variables& v)
{
    return {{"reach", reachOf(v["r"])}};
}

/// How an `if` about the apple at A and the joint at J came out.
Step appleVerdict(const char* id, Text outline, Text sentence, Text ownSentence,
                  const QStringList& formulas = {"reach"})
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .withOwnRule = {{{"reach"}, ownSentence}},
            .derive =
                [](const Variables& v) {
                    Variables more = withReach(v);
                    more.merge(components("A", v.point("A")));
                    more.merge(components("J", v.point("J")));
                    more.merge({{"d", distanceBetween(v.point("A"), v.point("J"))}});
                    return more;
                },
            .marks =
                [](const Variables& v) {
                    return reachMarks(v.point("A"), v.point("J"), v["r"], !ownRule(v, "reach"));
                },
            .formulas = formulas,
            .isVerdict = true};
}

auto reachRound(const char* joint)
{
    return [joint](const Variables& v) {
        return Marks{ownRule(v, "reach")
                         ? spotlight(v.point(joint))
                         : mark::circle(v.point(joint), v["reach"], Ink::Orange).dashed()};
    };
}

constexpr Text rottenSentence =
    Text("Snake", "The life of the apple at {A} has run down to 0, so it goes, uneaten.");

} // namespace

const Step bodyEats{
    .id = "bodyEats",
    .outline = Text("Snake", "Test each apple against the body"),
    .sentence = Text("Snake", "Behind the neck, any joint that is closer than "
                              "{reach} to an apple eats it, for part of its life."),
    .withOwnRule = {{{"reach"},
                     Text("Snake", "Behind the neck, the joint nearest to each apple tries to eat "
                                   "it, for part of its life. Your rule decides, with H = 0.")}},
    .derive = withReach,
    .marks = reachRound("first"),
    .items = {&farFromBody, &eatenByBody}};

const Step farFromBody =
    appleVerdict("farFromBody", Text("Snake", "Out of the body's reach"),
                 Text("Snake", "The body's nearest joint, at {J}, is {d} from the apple at {A}. "
                               "That is not under {reach}, so the apple stays."),
                 Text("Snake", "The body's nearest joint, at {J}, is {d} from the apple at {A}. "
                               "Your rule says no, so the apple stays."));

const Step eatenByBody = appleVerdict(
    "eatenByBody", Text("Snake", "Within reach: score part of its life"),
    Text("Snake",
         "A joint is only {d} from the apple, under {reach}. The body eats it for {P=} points."),
    Text("Snake", "The nearest joint is {d} from the apple, and your rule says yes. The body eats "
                  "it for {P=} points."),
    {"worth", "reach"});

const Step headEats{
    .id = "headEats",
    .outline = Text("Snake", "Age each apple, and test it against the head"),
    .sentence = Text("Snake", "Each apple loses 1 of its life. Then the head eats any that "
                              "is closer than {reach} to its end, at {J}."),
    .withOwnRule = {{{"reach"},
                     Text("Snake", "Each apple loses 1 of its life. Then the head's end, at {J}, "
                                   "tries to eat it. Your rule decides, with H = 1.")}},
    .derive = withReach,
    .marks = reachRound("J"),
    .items = {&rotten, &farFromHead, &eatenByHead}};

const Step rotten = appleVerdict("rotten", Text("Snake", "No life left: it goes"), rottenSentence,
                                 rottenSentence, {});

const Step farFromHead =
    appleVerdict("farFromHead", Text("Snake", "Out of the head's reach"),
                 Text("Snake", "The apple at {A} is down to a life of {h}. It is {d} from the "
                               "head's end, not under {reach}, so it stays."),
                 Text("Snake", "The apple at {A} is down to a life of {h}. It is {d} from the "
                               "head's end, and your rule says no, so it stays."));

const Step eatenByHead =
    appleVerdict("eatenByHead", Text("Snake", "Within reach: score all of its life"),
                 Text("Snake", "The head's end is only {d} from the apple, under {reach}. The head "
                               "eats it, and the score grows by its whole life: {h}."),
                 Text("Snake", "The head's end is {d} from the apple, and your rule says yes. The "
                               "head eats it, and the score grows by its whole life: {h}."));

const Step noSpawn{.id = "noSpawn",
                   .outline = Text("Snake", "Room for an apple, but no luck this tick"),
                   .sentence =
                       Text("Snake", "Apples on the board: {n_A} of {N}. The random number {u:4} "
                                     "is not under {p}, so none appears in this tick."),
                   .formulas = {"chance", "room"},
                   .isVerdict = true};

const Step spawn{.id = "spawn",
                 .outline = Text("Snake", "Or, with luck, look for a free spot"),
                 .sentence = Text("Snake", "Apples on the board: {n_A} of {N}. The random number "
                                           "{u:4} is under {p}, so a new apple needs a free spot."),
                 .formulas = noSpawn.formulas,
                 .isVerdict = true,
                 .items = {&taken, &gaveUp, &placed}};

const Step taken =
    appleVerdict("taken", Text("Snake", "Within the snake's reach: try again"),
                 Text("Snake", "Try {i}: {A} is only {d} from a joint. An apple there would be "
                               "eaten at once, so another spot is drawn."),
                 Text("Snake", "Try {i}: {A} is {d} from the nearest joint. By your rule an apple "
                               "there would be eaten at once, so another spot is drawn."),
                 {"reach", "room"});

const Step gaveUp = appleVerdict(
    "gaveUp", Text("Snake", "Too many tries: give up"),
    Text("Snake", "Try {i} is too near the snake as well. The search gives up for this tick, so "
                  "that a full board cannot freeze the game."),
    Text("Snake", "By your rule, try {i} is within reach as well. The search gives up for this "
                  "tick, so that the game cannot freeze."),
    taken.formulas);

const Step placed =
    appleVerdict("placed", Text("Snake", "Free: put the apple there"),
                 Text("Snake", "Try {i}: {A} is {d} from the nearest joint, at least {reach}. An "
                               "apple appears there, with a life of {T}."),
                 Text("Snake", "Try {i}: {A} is {d} from the nearest joint, and out of reach by "
                               "your rule. An apple appears there, with a life of {T}."));

} // namespace pixelaula::snake::steps
