// How the snake lies at the start: straight if it fits on the board, and coiled if not.
#include "lessons/snake/layout.h"
#include "lessons/snake/rules/formulas.h"

#include <algorithm>

namespace pixelaula::snake {
namespace {

constexpr double boardMiddle = boardSide / 2.0;
const double longestStraight = boardSide - Settings().wallMargin;

Chain straightChain(int count, double length)
{
    Chain chain;
    for (int i = count - 1; i >= 0; --i) {
        chain.push_back({{i * length, boardMiddle}, 0, length});
    }
    return chain;
}

/// The head is at the top, facing right and free to leave. The body winds inwards.
Chain coiledChain(int count, double length)
{
    constexpr double outer = 180;
    constexpr double inner = 60;
    constexpr double widestGap = 36;
    // The ring's area, shared out along the body, is the room between two turns.
    const double gap = std::min(widestGap, pi * (outer * outer - inner * inner) / (count * length));

    const QPointF centre(boardMiddle, boardMiddle);
    double radius = outer;
    double bearing = -pi / 2;
    Chain chain{{centre + radius * direction(bearing), 0, length}};
    while (std::ssize(chain) < count) {
        // The angle, seen from the centre, that one segment covers.
        const double turn =
            2 * angleOf({std::sqrt(radius * radius - length * length / 4), length / 2});
        bearing -= turn;
        radius = std::max(inner, radius - gap * turn / (2 * pi));
        Segment next{centre + radius * direction(bearing), 0, length};
        next.pointAt(chain.back().start);
        next.slideTo(chain.back().start);
        chain.push_back(next);
    }
    return chain;
}

} // namespace

void layOut(Snake& snake)
{
    const int count = snake.settings.segments;
    const double length = snake.settings.segmentLength;
    snake.chain = chainLength(count, length) <= longestStraight ? straightChain(count, length)
                                                                : coiledChain(count, length);
    const QPointF nose = snake.head().end();
    QPointF target = nose + QPointF(5 * length, 0);
    if (target.x() > longestStraight) {
        target.setX(std::max(nose.x(), longestStraight - length));
    }
    snake.setTarget(target);
}

void stretch(Chain& chain, double length)
{
    // Dragging alone would not do: a segment that grew past its follower would fold the chain.
    chain.front().length = length;
    for (size_t i = 1; i < chain.size(); ++i) {
        chain[i].length = length;
        chain[i].slideTo(chain[i - 1].start);
    }
}

} // namespace pixelaula::snake
