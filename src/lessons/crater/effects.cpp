#include "lessons/crater/effects.h"

#include "core/maths.h"
#include "lessons/crater/rules/formulas.h"
#include "lessons/crater/settings.h"

namespace pixelaula::crater {
namespace {

constexpr size_t mostSpecks = 400;
constexpr int dustSpecks = 14;

QPointF randomIn(const QRectF& rect, Random& random)
{
    const double x = random.between(rect.left(), rect.right());
    const double y = random.between(rect.top(), rect.bottom());
    return {x, y};
}

} // namespace

QPointF thrown(QPointF start, QPointF velocity, double gravity, double t)
{
    return {start.x() + velocity.x() * t, fallen(start.y(), velocity.y(), gravity, t)};
}

double secondsBetween(int fromTick, int toTick)
{
    return (toTick - fromTick) / double{ticksPerSecond};
}

void Effects::throwChip(QPoint cell, Rgba colour, QPointF impact, int tick, Random& random)
{
    chips.reserve(mostChips);
    const QPointF velocity = 5 * (centreOf(cell) - impact) + randomIn({-50, -90, 100, 100}, random);
    chips.push_back({centreOf(cell), velocity, colour, random.between(0.5, 1.1), tick});
}

void Effects::spark(QPointF impact, int count, int tick, Random random)
{
    for (int i = 0; i < count && specks.size() < mostSpecks; ++i) {
        const QPointF velocity = randomIn({-120, -160, 240, 220}, random);
        const Rgba colour = rgba(255, random.between(120, 220), 40);
        specks.push_back({impact, velocity, colour, random.between(0.3, 0.7), tick});
    }
}

void Effects::dust(const QRect& rect, int tick, Random random)
{
    for (int i = 0; i < dustSpecks && specks.size() < mostSpecks; ++i) {
        const QPointF start = randomIn(rect, random);
        const QPointF velocity = randomIn({-30, -50, 60, 50}, random);
        specks.push_back({start, velocity, {190, 186, 200}, random.between(0.5, 1), tick});
    }
}

void Effects::expire(int tick)
{
    const auto burntOut = [tick](const Speck& speck) {
        return secondsBetween(speck.born, tick) >= speck.seconds;
    };
    std::erase_if(chips, burntOut);
    std::erase_if(specks, burntOut);
    // The oldest ember is first, so most ticks need only look at that one.
    const auto cold = [tick](const Ember& ember) {
        return secondsBetween(ember.born, tick) >= emberSeconds;
    };
    embers.erase(embers.begin(), std::ranges::find_if_not(embers, cold));
    std::erase_if(pieces, [tick](const Piece& piece) {
        return secondsBetween(piece.born, tick) >= pieceSeconds;
    });
}

qsizetype Effects::bytes() const
{
    qsizetype total = (std::ssize(chips) + std::ssize(specks)) * qsizetype{sizeof(Speck)} +
                      std::ssize(embers) * qsizetype{sizeof(Ember)};
    for (const Piece& piece : pieces) {
        total += piece.sprite.image().sizeInBytes();
    }
    return total;
}

} // namespace pixelaula::crater
