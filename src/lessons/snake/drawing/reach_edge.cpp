#include "lessons/snake/drawing/reach_edge.h"

#include "lessons/snake/rules/rules.h"

#include <array>

namespace pixelaula::snake {

std::vector<QPointF> reachEdge(const Snake& snake)
{
    constexpr int gap = 6;
    constexpr int side = boardSide / gap + 1;
    constexpr int halvings = 4;
    const QPointF mouth = snake.head().end();
    const auto isEaten = [&](QPointF place) {
        return canEat(snake, {place, snake.settings.appleLife}, mouth, true);
    };
    std::vector<QPointF> edge;
    const auto addEdgeBetween = [&](QPointF here, QPointF there, bool eatenHere) {
        for (int i = 0; i < halvings; ++i) {
            const QPointF middle = (here + there) / 2;
            (isEaten(middle) == eatenHere ? here : there) = middle;
        }
        edge.push_back((here + there) / 2);
    };
    // The grid moves with the mouth, and just misses it, where a rule might divide by 0.
    const QPointF corner(mod(mouth.x() + 0.3, gap), mod(mouth.y() + 0.3, gap));
    std::array<bool, side> latest{}; // In each column.
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const QPointF place = corner + gap * QPointF(column, row);
            const bool eaten = isEaten(place);
            if (row > 0 && eaten != latest[column]) {
                addEdgeBetween(place, place - QPointF(0, gap), eaten);
            }
            if (column > 0 && eaten != latest[column - 1]) {
                addEdgeBetween(place, place - QPointF(gap, 0), eaten);
            }
            latest[column] = eaten;
        }
    }
    return edge;
}

} // namespace pixelaula::snake
