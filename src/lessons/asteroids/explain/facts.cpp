// The numbers that the articles quote: the rules' own constants, and worked examples.
#include "engine/cards.h"
#include "lessons/asteroids/explain/explain.h"

namespace pixelaula::asteroids {

std::vector<Generation> generationsOf(const Settings& settings)
{
    std::vector<Generation> generations{{settings.waveRadius, 1}};
    while (splits(generations.back().radius, settings.minRadius)) {
        const Generation parents = generations.back();
        generations.push_back({settings.rules.fragmentRadius(parents.radius, settings.fragments),
                               parents.count * settings.fragments});
    }
    return generations;
}

double hitsToClear(const std::vector<Generation>& generations)
{
    double hits = 0;
    for (const Generation& generation : generations) {
        hits += generation.count;
    }
    return hits;
}

double hitsPerWave(const Settings& settings)
{
    return settings.waveSize * hitsToClear(generationsOf(settings));
}

Settings waveOf(const Variables& values)
{
    Settings settings{.waveSize = values.whole("N"),
                      .waveRadius = values["R"],
                      .fragments = values.whole("n"),
                      .minRadius = values["r_min"]};
    settings.rules.fragmentRadius.typed = ownRule(values, "shrink");
    return settings;
}

Variables moveInputs(const Circle& circle, const Senses& senses)
{
    return {{"x", circle.position.x()},
            {"y", circle.position.y()},
            {"θ", circle.rotation},
            {"v", circle.speed},
            {"t", senses.t},
            {"age", senses.age},
            {"r", circle.radius},
            {"ship", int{senses.isShip}},
            {"shot", int{senses.isShot}},
            {"rock", int{senses.isRock}},
            {"v_x", senses.lastMove.x()},
            {"v_y", senses.lastMove.y()},
            {"w_x", senses.way.x()},
            {"w_y", senses.way.y()}};
}

Variables exampleTouch(const Space& world)
{
    return {{"dx", exampleOffset.x()},
            {"dy", exampleOffset.y()},
            {"r", world.settings.waveRadius},
            {"r_s", world.settings.shotRadius}};
}

Variables facts(const Space& world)
{
    const Settings& settings = world.settings;
    const QPointF move = headingOf(exampleRotation) * settings.asteroidSpeed;
    const Working touch = workingOf(lesson(), "touch", exampleTouch(world));
    const Variables working = touch.variables();
    const Text verdict =
        touch.result() != 0 ? Text("Asteroids", "a hit") : Text("Asteroids", "a miss");
    return {{"width", field.width()},
            {"height", field.height()},
            {"ticksPerSecond", ticksPerSecond},
            {"tickMilliseconds", 1000.0 / ticksPerSecond},
            {"quarterTurn", quarterTurn},
            {"waveX", waveStart.x()},
            {"waveY", waveStart.y()},
            {"rotation", exampleRotation},
            {"moveX", move.x()},
            {"moveY", move.y()},
            {"reach", shotReach(0, settings.shotSpeed, settings.shotLife)},
            {"dx", exampleOffset.x()},
            {"dy", exampleOffset.y()},
            {"distance", working["d"]},
            {"gap", working["g"]},
            {"verdict", verdict.toString()},
            {"fanAngle", fragmentRotation(0, 1, settings.spread, settings.fragments)},
            {"hitsPerAsteroid", hitsToClear(generationsOf(settings))},
            {"hitsPerWave", hitsPerWave(settings)}};
}

} // namespace pixelaula::asteroids
