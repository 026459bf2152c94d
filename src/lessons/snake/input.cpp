// The mouse and the keys do the same thing: they give the head a new target.
#include "lessons/snake/input.h"
#include "lessons/snake/rules/rules.h"

#include <algorithm>

namespace pixelaula::snake {

Event eventAt(const QString& action, QPointF point, int tick)
{
    return {action, {{"x", point.x()}, {"y", point.y()}}, tick};
}

Events point(const Snake& snake, const Pointer& pointer)
{
    if (!snake.isOver()) {
        return {eventAt("target", pointer.position)};
    }
    // A drag that ran into the wall must not sweep the end card away.
    return pointer.dragging ? Events() : Events{{"reset"}};
}

Events steer(const Snake& snake, const Keys& keys)
{
    if (snake.isOver()) {
        return keys.action ? Events{{"reset"}} : Events();
    }
    const QPoint arrows(int{keys.right} - int{keys.left}, int{keys.down} - int{keys.up});
    if (arrows.isNull()) {
        return {};
    }
    // The head swings round in an arc. Turned back at once, it would bite the body.
    const Segment& head = snake.head();
    const double wanted = angleOf(arrows);
    const double sharpest = 1 / snake.settings.speedDivisor;
    // A student's head may sway about its course, and the sway must not add up.
    const bool maySway = snake.settings.rules.heading.typed && !snake.arrived;
    const double course = maySway ? angleOf(snake.wayToTarget()) : head.angle;
    const double turn = std::clamp(turnBetween(course, wanted), -sharpest, sharpest);
    const double beyondArrivalBox = 3 * head.length;
    QPointF target = head.start + beyondArrivalBox * direction(course + turn);

    // In practice nothing else stops the snake from leaving the board.
    if (snake.settings.practice && isInWall(target.x(), target.y(), 0)) {
        target = head.start + beyondArrivalBox * direction(wanted);
        target = {std::clamp<double>(target.x(), 0, boardSide),
                  std::clamp<double>(target.y(), 0, boardSide)};
    }
    return {eventAt("target", target)};
}

} // namespace pixelaula::snake
