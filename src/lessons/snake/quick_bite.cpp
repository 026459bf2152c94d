#include "lessons/snake/quick_bite.h"
#include "lessons/snake/rules/rules.h"

#include <span>

namespace pixelaula::snake {

std::optional<Meeting> meetingOf(const Segment& head, const Segment& other)
{
    const QPointF a = head.span();
    const QPointF b = other.span();
    const QPointF c = other.start - head.start;
    if (areParallel(a, b)) {
        return std::nullopt;
    }
    const auto [s, t] = meeting(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
    return Meeting{s, t};
}

bool crosses(const Segment& head, const Segment& other)
{
    const std::optional<Meeting> place = meetingOf(head, other);
    return place && isCrossing(place->s, place->t);
}

bool hasBite(const Chain& chain)
{
    const Segment& head = chain.front();
    // Segments that cross start within two lengths of each other. One pixel more covers rounding.
    const double farthest = squared(2 * head.length + 1);
    return std::ranges::any_of(std::span(chain).subspan(firstOfBody), [&](const Segment& other) {
        const QPointF c = other.start - head.start;
        return QPointF::dotProduct(c, c) <= farthest && crosses(head, other);
    });
}

} // namespace pixelaula::snake
