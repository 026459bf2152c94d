// What resources/pages/snake.js is given.
#include "lessons/snake/drawing/apple.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/rules/rules.h"
#include <QJsonArray>

namespace pixelaula::snake {

TakeHome takeHome(const Snake& snake)
{
    QJsonArray appleFrames;
    for (const QRect& frame : snake.appleFrames) {
        appleFrames << QJsonArray{frame.x(), frame.y(), frame.width(), frame.height()};
    }
    return {.script = "snake",
            .instructions = Text("Snake", "Lead the snake to the apples with the mouse or a "
                                          "finger. Keep clear of the wall and of your own body."),
            .values = {{"boardSide", boardSide},
                       {"ticksPerSecond", ticksPerSecond},
                       {"firstOfBody", int{firstOfBody}},
                       {"almostZero", almostZero},
                       {"appleBorder", appleBorder},
                       {"applePicture", QJsonObject{{"frames", appleFrames},
                                                    {"radii", applePictureWidth},
                                                    {"rate", appleFrameRate}}},
                       {"words",
                        QJsonObject{{"waiting", Text("Snake", "Snake").toString()},
                                    {"hitWall", causeOf(Status::HitWall)},
                                    {"bitItself", causeOf(Status::BitItself)},
                                    {"score", Text("Snake", "Score").toString()},
                                    {"play", Text("Snake", "Click or tap to play").toString()}}}},
            .art = snake.art.image};
}

} // namespace pixelaula::snake
