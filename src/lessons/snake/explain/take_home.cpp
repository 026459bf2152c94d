// What resources/pages/snake.js is given.
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

TakeHome takeHome(const Snake& /*snake*/)
{
    return {.script = "snake",
            .instructions = Text("Snake", "Lead the snake to the apples with the mouse or a "
                                          "finger. Keep clear of the wall and of your own body."),
            .values = {{"boardSide", boardSide},
                       {"ticksPerSecond", ticksPerSecond},
                       {"firstOfBody", int{firstOfBody}},
                       {"almostZero", almostZero},
                       {"appleBorder", appleBorder},

                       {"words",
                        QJsonObject{{"waiting", Text("Snake", "Snake").toString()},
                                    {"hitWall", causeOf(Status::HitWall)},
                                    {"bitItself", causeOf(Status::BitItself)},
                                    {"score", Text("Snake", "Score").toString()},
                                    {"play", Text("Snake", "Click or tap to play").toString()}}}}};
}

} // namespace pixelaula::snake
