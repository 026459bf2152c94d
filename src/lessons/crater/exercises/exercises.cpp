#include "lessons/crater/exercises/exercises.h"

namespace pixelaula::crater {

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
