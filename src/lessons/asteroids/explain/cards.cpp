// The formulas' cards, and the things on the canvas that their numbers are about.
#include "atlas/rules/formulas.h"
#include "core/numbers.h"
#include "lessons/asteroids/drawing/drawing.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/explain.h"

namespace pixelaula::asteroids {

namespace {

Situation about(const Circle& circle, size_t number, Variables values)
{
    return {std::move(values),
            {mark::circle(circle.position, circle.radius + 3).dashed()},
            nameOf(circle.kind).fill({{"number", number}})};
}

/// The asteroid whose rim is nearest to that point.
std::optional<Situation> asteroidNear(const Space& world, QPointF point)
{
    const auto nearest = std::ranges::min_element(world.asteroids, {}, [&](const Circle& asteroid) {
        return distanceBetween(asteroid.position, point) - asteroid.radius;
    });
    if (nearest == world.asteroids.end()) {
        return std::nullopt;
    }
    Circle asteroid = *nearest;
    asteroid.speed = world.settings.asteroidSpeed;
    const Senses senses = sensesOf(world, asteroid);
    const Pair next = nextPlace(world.settings.rules, asteroid, senses);
    Variables values = moveInputs(asteroid, senses);
    values.merge({{"x′", next.x},
                  {"y′", next.y},
                  {"n", world.settings.fragments},
                  {"w", asteroidFrame.width()},
                  {"dx", point.x() - asteroid.position.x()},
                  {"dy", point.y() - asteroid.position.y()}});
    return about(asteroid, nearest - world.asteroids.begin(), values);
}

std::optional<Situation> nearestAsteroid(const Space& world)
{
    return asteroidNear(world, world.ship.position);
}

std::optional<Situation> testedAgainst(const Space& world, const Circle& other, Ink ink)
{
    std::optional<Situation> found = asteroidNear(world, other.position);
    if (found) {
        const Variables& v = found->values;
        found->marks =
            twoCircles(v.point("x", "y"), v.point("dx", "dy"), v["r"], other.radius, ink);
    }
    return found;
}

std::optional<Situation> oldestShotTested(const Space& world)
{
    return world.shots.empty() ? std::nullopt
                               : testedAgainst(world, world.shots.front(), Ink::Yellow);
}

std::optional<Situation> shipTested(const Space& world)
{
    return world.isOver() ? std::nullopt : testedAgainst(world, world.ship, Ink::Green);
}

std::optional<Situation> theShip(const Space& world)
{
    if (world.isOver()) {
        return std::nullopt;
    }
    const auto count = [](bool isHeld) { return isHeld ? 1 : 0; };
    return about(world.ship, 0,
                 {{"θ_0", world.ship.rotation},
                  {"v_0", world.ship.speed},
                  {"k_R", count(world.held.right)},
                  {"k_L", count(world.held.left)},
                  {"k_U", count(world.held.up)},
                  {"k_D", count(world.held.down)},
                  {"φ", bearingOf(world)},
                  {"t", world.seconds()}});
}

/// The ship's flame while it burns, and otherwise the oldest shot.
std::optional<Situation> flickering(const Space& world)
{
    if (world.held.up && !world.isOver()) {
        return about(world.ship, 0, {{"t", world.seconds()}, {"F", shipFrames.size()}});
    }
    if (world.shots.empty()) {
        return std::nullopt;
    }
    return about(world.shots.front(), 0, {{"t", world.seconds()}, {"F", shotFrames.size()}});
}

Variables exampleFan(const Space& world)
{
    return {{"θ", exampleRotation}, {"k", std::min(1, world.settings.fragments - 1)}, {"t", 0}};
}

/// The second fragment of the latest split, among the others while it is fresh; before any, the
/// example.
std::optional<Situation> lastFan(const Space& world)
{
    Variables values = exampleFan(world);
    if (!world.lastSplit) {
        return Situation{values, {}, Text("Asteroids", "An example").toString()};
    }
    const auto [centre, theta, t] = *world.lastSplit;
    values.merge({{"θ", theta}, {"t", t}});
    const Settings& settings = world.settings;
    const bool isFresh = world.seconds() - t < 1;
    const bool labelsFit = settings.spread / settings.fragments >= 30;
    Marks marks;
    for (int k = 0; k < settings.fragments; ++k) {
        const bool isOnCard = k == values.whole("k");
        const double rotation =
            settings.rules.fragmentRotation(theta, k, settings.spread, settings.fragments, t);
        const Marks arrow = headingArrow(centre, rotation, 30, isOnCard ? Ink::Pink : Ink::Plain);
        if (isOnCard || isFresh) {
            marks += isOnCard || labelsFit ? arrow : Marks{arrow.front()};
        }
    }
    return Situation{values, marks += {mark::dot(centre, Ink::Pink)},
                     Text("Asteroids", "The latest split").toString()};
}

Variables waveNumbers(const Space& world)
{
    return {{"m", generationsOf(world.settings).size() - 1}};
}

QString hitsOfWave(const Variables& v)
{
    double hits = 0;
    for (int generation = 0; generation <= v.whole("m"); ++generation) {
        hits += v["N"] * std::pow(v["n"], generation);
    }
    return formatNumber(hits);
}

Variables exampleAsteroid(const Space& world)
{
    const Settings& settings = world.settings;
    const Circle asteroid{Kind::Asteroid, shipHome, settings.waveRadius, exampleRotation,
                          settings.asteroidSpeed};
    Variables values = moveInputs(asteroid, sensesOf(Space(), asteroid));
    values.merge({{"n", settings.fragments}, {"w", asteroidFrame.width()}});
    return values;
}

/// At rest, with the right and up keys held.
Variables exampleShip(const Space& /*world*/)
{
    return {{"θ_0", exampleRotation},
            {"v_0", 0},
            {"k_R", 1},
            {"k_L", 0},
            {"k_U", 1},
            {"k_D", 0},
            {"φ", 0},
            {"t", 0}};
}

Equation touchEquation(const char* otherRadius)
{
    return {{}, {"dx", "dy", "r", otherRadius}, [](auto... in) { return touches(in...); }};
}

} // namespace

std::vector<Formula> cards()
{
    return {
        {.id = "fan",
         .title = Text("Asteroids", "Where fragment k heads"),
         .equation = {{"θ_k"},
                      {"θ", "k", "α", "n"},
                      [](auto... in) { return fragmentRotation(in...); }},
         .sliders = {"fragments", "spread"},
         .situation = lastFan,
         .example = exampleFan,
         .legend = Text("Asteroids", "θ: the shot's rotation")},
        {.id = "wave",
         .title = Text("Asteroids", "Hits to clear a wave"),
         .plain = {"H", "{N}·({n}^0 + … + {n}^{m})", hitsOfWave},
         .sliders = {"waveSize", "waveRadius", "fragments"},
         .situation =
             [](const Space& world) { return std::optional(Situation{waveNumbers(world)}); },
         .example = waveNumbers,
         .legend = Text("Asteroids", "m: how many times a radius R splits")},
        {.id = "splits",
         .title = Text("Asteroids", "Is it big enough to split?"),
         .equation = {{}, {"r", "r_min"}, [](auto... in) { return splits(in...); }},
         .sliders = {"minRadius"},
         .situation = nearestAsteroid,
         .example = exampleAsteroid},
        {.id = "shrink",
         .title = Text("Asteroids", "A fragment's radius"),
         .equation = {{"r′"}, {"r"}, [](auto... in) { return fragmentRadius(in...); }},
         .decimals = 3,
         .situation = nearestAsteroid,
         .example = exampleAsteroid},
        {.id = "move",
         .title = Text("Asteroids", "One move"),
         .equation = {{"x′", "y′"},
                      {"x", "y", "θ", "v"},
                      [](auto... in) { return oneMove(in...); }},
         .sliders = {"asteroidSpeed"},
         .idleSliders =
             [](const Space& world) {
                 return world.isPlayersTurn ? QStringList("asteroidSpeed") : QStringList();
             },
         .situation = nearestAsteroid,
         .example = exampleAsteroid},
        {.id = "wrap",
         .title = Text("Asteroids", "Wrapping round at the edges"),
         .equation = {{"x″", "y″"}, {"x′", "y′"}, [](auto... in) { return wrap(Pair{in...}); }},
         .situation = nearestAsteroid,
         .example =
             [](const Space&) {
                 return Variables{{"x′", field.width() + 1}, {"y′", shipHome.y()}};
             },
         .legend = Text("Asteroids", "x′, y′: where the move leads")},
        {.id = "turn",
         .title = Text("Asteroids", "The ship's new rotation"),
         .equation = {{"θ′_0"},
                      {"θ_0", "ω", "k_R", "k_L"},
                      [](auto... in) { return turned(in...); }},
         .sliders = {"turnRate"},
         .situation = theShip,
         .example = exampleShip,
         .legend = Text("Asteroids", "k: 1 while the key is held (R is →, L is ←)")},
        {.id = "thrust",
         .title = Text("Asteroids", "The ship's new speed"),
         .equation = {{"v′_0"},
                      {"v_0", "a", "v_max", "k_U", "k_D"},
                      [](auto... in) { return speedAfter(in...); }},
         .sliders = {"thrust", "maxSpeed"},
         .situation = theShip,
         .example = exampleShip,
         .legend = Text("Asteroids", "k: 1 while the key is held (U is ↑, D is ↓)")},
        {.id = "reach",
         .title = Text("Asteroids", "How far a shot flies"),
         .equation = {{"s"}, {"v_0", "v_s", "T"}, [](auto... in) { return shotReach(in...); }},
         .sliders = {"shotSpeed", "shotLife"},
         .situation = theShip,
         .example = exampleShip,
         .assumes = {"move"},
         .legend = Text("Asteroids", "v₀: the ship's speed")},
        {.id = "touch",
         .title = Text("Asteroids", "Does the shot touch the asteroid?"),
         .equation = touchEquation("r_s"),
         .sliders = {"shotRadius"},
         .situation = oldestShotTested,
         .example = exampleTouch},
        {.id = "crash",
         .title = Text("Asteroids", "Does the ship touch the asteroid?"),
         .equation = touchEquation("r_0"),
         .sliders = {"shipRadius"},
         .situation = shipTested,
         .example = exampleTouch},
        {.id = "lives",
         .title = Text("Asteroids", "Lives left after c crashes"),
         .equation = {{"L′"}, {"L", "c"}, [](auto... in) { return livesAfter(in...); }},
         .sliders = {"lives"},
         .situation =
             [](const Space& world) { return std::optional(Situation{{{"c", world.crashes}}}); },
         .example = [](const Space&) { return Variables{{"c", 1}}; }},
        {.id = "scale",
         .title = Text("Asteroids", "A sprite's scale"),
         .equation = {{"z"}, {"r", "w"}, [](auto r, auto w) { return spriteWidth(r) / w; }},
         .decimals = 3,
         .situation = nearestAsteroid,
         .example = exampleAsteroid,
         .legend = Text("Asteroids", "w: its frame's width in the sheet")},
        {.id = "flame",
         .title = Text("Asteroids", "The frame after t seconds"),
         .equation = {{"i"}, {"t", "f", "F"}, [](auto... in) { return atlas::frameAt(in...); }},
         .sliders = {"frameRate"},
         .situation = flickering,
         .example = [](const Space&) { return Variables{{"t", 0.5}, {"F", shipFrames.size()}}; },
         .legend = Text("Asteroids", "F: how many frames it has")},
        {.id = "start", .title = Text("Asteroids", "How a game starts"), .sliders = {"headStart"}},
    };
}

} // namespace pixelaula::asteroids
