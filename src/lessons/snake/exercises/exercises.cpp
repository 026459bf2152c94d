#include "lessons/snake/exercises/exercises.h"

namespace pixelaula::snake {

Scene quietScene(QJsonObject params, int ticks)
{
    params["appleChance"] = 0;
    params["bodyWidth"] = 8;
    params["practice"] = params.value("practice").toBool(true);
    return {.lesson = lesson().id, .params = params, .ticks = ticks};
}

std::vector<Exercise> exercises()
{
    return {{"end", Text("Snake", "Find a segment's end"), askEnd},
            {"joint", Text("Snake", "Place the next joint"), askJoint},
            {"wall", Text("Snake", "Count the ticks to the wall"), askWall},
            {"crossing", Text("Snake", "Bite or miss?"), askCrossing},
            {"score", Text("Snake", "Score two apples"), askScore},
            {"tuning", Text("Snake", "Build a snake to order"), askTuning}};
}

} // namespace pixelaula::snake
