// The body only goes where the head has led it, so only the head's end is tested.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {

bool isInWall(QPointF point, double margin)
{
    const double limit = boardSide - margin;
    return point.x() < margin || point.x() > limit || point.y() < margin || point.y() > limit;
}

void testWall(Snake& snake, Trace& trace)
{
    const QPointF end = snake.head().end();
    const double margin = snake.settings.wallMargin;
    trace.report(steps::wall, end, margin);

    const bool hit = isInWall(end, margin);
    trace.report(hit ? steps::inWall : steps::clearOfWall, 0, end, margin);
    if (hit && snake.noteContact(snake.wall, end)) {
        snake.crash(Status::HitWall);
        trace.announce(snake.isOver() ? steps::wallEnds : steps::wallMarked, 0, end, margin);
    }
}

} // namespace pixelaula::snake
