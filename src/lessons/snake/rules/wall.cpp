// The body goes where the head has led it, so only the head's end is tested.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void testWall(Snake& snake, Trace& trace)
{
    const double m = snake.settings.wallMargin;
    const QPointF E = snake.head().end();
    trace.report(steps::wall, "E", E, "m", m);

    if (!isInWall(E.x(), E.y(), m)) {
        trace.report(steps::clearOfWall, "i", 0);
        return;
    }
    trace.report(steps::inWall, "i", 0);
    if (snake.noteContact(snake.wall, E)) {
        snake.crash(Status::HitWall);
        trace.announce(snake.isOver() ? steps::wallEnds : steps::wallMarked,
                       "i", 0);
    }
}

} // namespace pixelaula::snake
