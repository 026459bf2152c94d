#include "core/numbers.h"
#include "lessons/asteroids/artwork.h"
#include "lessons/asteroids/description.h"
#include "lessons/asteroids/diagrams.h"
#include "lessons/asteroids/drawing.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/rules.h"

namespace pixelaula::asteroids {
namespace {

/// The asteroid that the formulas are about: the one whose rim is nearest to `circle`.
Circle nearestAsteroid(const Space& world, const Circle& circle)
{
    const auto nearest = std::ranges::min_element(
        world.asteroids, {}, [&](const Circle& asteroid) { return gapBetween(asteroid, circle); });
    return nearest == world.asteroids.end() ? Circle({}, world.settings.waveRadius, 0) : *nearest;
}

Variables testInputs(const Space& world, const Circle& circle)
{
    const Circle asteroid = nearestAsteroid(world, circle);
    const QPointF offset = circle.position - asteroid.position;
    return {{"dx", offset.x()}, {"dy", offset.y()}, {"r", asteroid.radius}};
}

QString testResult(const Variables& v, const QString& radius)
{
    return yesOrNo(touches(gapBetween(v.point("dx", "dy"), v["r"], v[radius])));
}

Variables nearestInputs(const Space& world)
{
    const Circle asteroid = nearestAsteroid(world, world.ship);
    return {{"θ", withinOneTurn(asteroid.rotation)},
            {"r", asteroid.radius},
            {"w", asteroidFrame.width()}};
}

QString ticksToTopSpeed(const Variables& v)
{
    int ticks = 0;
    for (double speed = 0; speed < v["maxSpeed"]; ++ticks) {
        speed = speedAfter(speed, {.up = true}, v["thrust"], v["maxSpeed"]);
    }
    return QString::number(ticks);
}

} // namespace

std::vector<Formula> formulas()
{
    return {
        {.id = "fan",
         .title = Text("Asteroids", "Where fragment k heads"),
         .name = "θ_k",
         .expression = "{θ}° + {k}·{spread}° / {fragments}",
         .sliders = {"fragments", "spread"},
         .inputs =
             [](const Space& world) {
                 return Variables{{"θ", withinOneTurn(world.lastHitRotation)},
                                  {"k", std::min(1, world.settings.fragments - 1)}};
             },
         .result =
             [](const Variables& v) {
                 const double rotation =
                     fragmentRotation(v["θ"], v.whole("k"), v["spread"], v.whole("fragments"));
                 return formatNumber(rotation, 1) + "°" +
                        (rotation < 360 ? "" : " → " + formatDegrees(rotation));
             }},
        {.id = "wave",
         .title = Text("Asteroids", "Hits to clear a wave"),
         .name = "H",
         .expression = "{waveSize}·({fragments}^0 + … + {fragments}^{m})",
         .sliders = {"waveSize", "waveRadius", "headStart"},
         .inputs =
             [](const Space& world) {
                 return Variables{{"m", generationsOf(world.settings).size() - 1}};
             },
         .result =
             [](const Variables& v) {
                 return formatNumber(hitsPerWave({.waveSize = v.whole("waveSize"),
                                                  .waveRadius = v["waveRadius"],
                                                  .fragments = v.whole("fragments"),
                                                  .minRadius = v["minRadius"]}));
             }},
        {.id = "splits",
         .title = Text("Asteroids", "Is it big enough to split?"),
         .expression = "{r} > {minRadius}",
         .sliders = {"minRadius", "fragments"},
         .inputs = nearestInputs,
         .result = [](const Variables& v) { return yesOrNo(splits(v["r"], v["minRadius"])); }},
        {.id = "move",
         .title = Text("Asteroids", "One move along a heading"),
         .name = "(dx, dy)",
         .expression = "{asteroidSpeed}·(cos({θ}° − 90°), sin({θ}° − 90°))",
         .sliders = {"asteroidSpeed"},
         .inputs = nearestInputs,
         .result =
             [](const Variables& v) {
                 return formatPoint(headingOf(v["θ"]) * v["asteroidSpeed"]);
             }},
        {.id = "turn",
         .title = Text("Asteroids", "The ship's turn (a held key is 1)"),
         .name = "Δθ",
         .expression = "{turnRate}°·({k_R} − {k_L})",
         .sliders = {"turnRate"},
         .inputs =
             [](const Space& world) {
                 return Variables{{"k_R", world.held.right}, {"k_L", world.held.left}};
             },
         .result =
             [](const Variables& v) {
                 return formatNumber(turnFor(v["k_R"] > 0, v["k_L"] > 0, v["turnRate"])) + "°";
             }},
        {.id = "thrust",
         .title = Text("Asteroids", "Ticks to reach top speed"),
         .name = "t",
         .expression = "ceil({maxSpeed} / {thrust})",
         .sliders = {"thrust", "maxSpeed"},
         .result = ticksToTopSpeed},
        {.id = "reach",
         .title = Text("Asteroids", "How far a shot flies"),
         .name = "s",
         .expression = "({v_0} + {shotSpeed})·{shotLife}",
         .sliders = {"shotSpeed", "shotLife"},
         .inputs = [](const Space& world) { return Variables{{"v_0", world.ship.speed}}; },
         .result =
             [](const Variables& v) {
                 return formatNumber(shotReach(v["v_0"], v["shotSpeed"], v["shotLife"]));
             }},
        {.id = "touch",
         .title = Text("Asteroids", "Does the shot touch the asteroid?"),
         .expression = "√({dx}^2 + {dy}^2) − ({r} + {shotRadius}) < 0",
         .sliders = {"shotRadius", "shotSpeed"},
         .inputs =
             [](const Space& world) {
                 return testInputs(world, world.shots.empty() ? world.ship : world.shots.front());
             },
         .result = [](const Variables& v) { return testResult(v, "shotRadius"); }},
        {.id = "crash",
         .title = Text("Asteroids", "Does the ship touch the asteroid?"),
         .expression = "√({dx}^2 + {dy}^2) − ({r} + {shipRadius}) < 0",
         .sliders = {"shipRadius", "lives"},
         .inputs = [](const Space& world) { return testInputs(world, world.ship); },
         .result = [](const Variables& v) { return testResult(v, "shipRadius"); }},
        {.id = "scale",
         .title = Text("Asteroids", "A sprite's scale"),
         .name = "z",
         .expression = "2·{r} / {w}",
         .sliders = {"waveRadius", "shipRadius"},
         .inputs = nearestInputs,
         .result =
             [](const Variables& v) { return formatNumber(spriteWidth(v["r"]) / v["w"], 3); }},
        {.id = "flame",
         .title = Text("Asteroids", "The flame's frame after t seconds"),
         .name = "i",
         .expression = "floor({t}·{frameRate}) mod 3",
         .sliders = {"frameRate"},
         .inputs = [](const Space& world) { return Variables{{"t", world.seconds()}}; },
         .result =
             [](const Variables& v) {
                 return QString::number(frameAt(v["t"], v["frameRate"], shipFrames.size()));
             }},
    };
}

} // namespace pixelaula::asteroids
