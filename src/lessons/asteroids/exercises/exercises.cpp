#include "lessons/asteroids/exercises/exercises.h"

namespace pixelaula::asteroids {

std::vector<Exercise> exercises()
{
    return {{"move", Text("Asteroids", "Make one move"), askMove},
            {"gap", Text("Asteroids", "Measure the gap"), askGap},
            {"outcome", Text("Asteroids", "Miss, split or vanish?"), askOutcome},
            {"fan", Text("Asteroids", "Aim the fragments"), askFan},
            {"hits", Text("Asteroids", "Count the hits"), askHits},
            {"design", Text("Asteroids", "Design a wave"), askDesign}};
}

} // namespace pixelaula::asteroids
