#include "lessons/crater/questions.h"

#include "lesson/run.h"

namespace pixelaula::crater {

Scene sceneWith(const QJsonObject& params, const Events& shots)
{
    return {.lesson = lesson().id, .params = params, .events = shots};
}

Crater outcomeOf(const Scene& scene)
{
    return worldAtEnd<Crater>(lesson(), scene);
}

std::vector<Exercise> exercises()
{
    return {{"hp", Text("Crater", "Work out the hit points"), askHitPoints},
            {"carve", Text("Crater", "Paint the cells that go"), askCarvedCells},
            {"splash", Text("Crater", "Work out the splash"), askSplash},
            {"tunnel", Text("Crater", "Follow the bullet"), askTunnel},
            {"whichShot", Text("Crater", "Pick the shot that detaches the card"), askWhichShot},
            {"toughCard", Text("Crater", "Save the card"), askToughCard}};
}

} // namespace pixelaula::crater
