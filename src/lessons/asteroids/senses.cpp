#include "lessons/asteroids/senses.h"

namespace pixelaula::asteroids {
namespace {

bool usesInput(const RuleSlot& rule, QStringView name)
{
    return rule.typed && rule.typed->equation().inputs().contains(name);
}

QPointF wayToNearest(const std::vector<Circle>& asteroids, QPointF from)
{
    QPointF nearest;
    double least = HUGE_VAL;
    for (const Circle& asteroid : asteroids) {
        const QPointF way = asteroid.position - from;
        if (const double square = QPointF::dotProduct(way, way); square < least) {
            least = square;
            nearest = way;
        }
    }
    return nearest;
}

Senses sensesWith(const Space& world, const Circle& circle, QPointF way)
{
    return {.t = world.seconds(),
            .age = 1.0 * circle.moves / ticksPerSecond,
            .isShip = circle.kind == Kind::Ship,
            .isShot = circle.kind == Kind::Shot,
            .isRock = circle.kind == Kind::Asteroid,
            .lastMove =
                circle.moves > 0 ? circle.lastMove : headingOf(circle.rotation) * circle.speed,
            .way = way};
}

} // namespace

Senses sensesOf(const Space& world, const Circle& circle)
{
    return sensesWith(world, circle,
                      circle.kind == Kind::Asteroid
                          ? world.ship.position - circle.position
                          : wayToNearest(world.asteroids, circle.position));
}

double bearingOf(const Space& world)
{
    const QPointF way = wayToNearest(world.asteroids, world.ship.position);
    return withinOneTurn(world.asteroids.empty() ? world.ship.rotation
                                                 : toDegrees(angleOf(way)) + quarterTurn);
}

Senses sensesOf(const Space& world, const Circle& circle, const Trace& trace)
{
    const RuleSlot& move = world.settings.rules.oneMove;
    const bool wantsWay = circle.kind == Kind::Asteroid || trace.isListening() ||
                          usesInput(move, u"w_x") || usesInput(move, u"w_y");
    return wantsWay ? sensesOf(world, circle) : sensesWith(world, circle, {});
}

double bearingOf(const Space& world, const Trace& trace)
{
    return trace.isListening() || usesInput(world.settings.rules.turned, u"φ") ? bearingOf(world)
                                                                               : 0;
}

} // namespace pixelaula::asteroids
