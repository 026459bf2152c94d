// A blast also hurts the elements that it did not touch.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void splash(const Crater& world, std::vector<Blow>& blows, Trace& trace)
{
    const Shot& shot = *world.shot;
    const double D = shot.weapon.damage;
    const double S = shot.weapon.splash;
    trace.report(steps::splash, "impact", shot.impact, "D", D, "S", S);

    // Element 0 is the page itself, which feels no splash.
    for (int n = 1; n < std::ssize(world.page.elements); ++n) {
        const Element& element = world.page.elements[n];
        if (!element.attached || shot.hit[n]) {
            continue;
        }
        // To the nearest point of its rectangle, not to its centre.
        const QPointF nearest = nearestPoint(element.rect, shot.impact);
        const double d = distanceBetween(shot.impact, nearest);
        const double damage = world.settings.rules.splashDamage(D, d, S);
        if (damage > 0) {
            blows.push_back({n, damage});
            trace.report(steps::splashed, "n", n, "rect", element.rect,
                         "nearest", nearest, "d", d, "D′", damage, "damage",
                         damage);
        } else {
            trace.report(steps::outOfReach, "n", n, "rect", element.rect,
                         "nearest", nearest, "d", d, "damage", damage);
        }
    }
}

QPointF nearestPoint(const QRectF& rect, QPointF point)
{
    return {clamp(point.x(), rect.left(), rect.right()),
            clamp(point.y(), rect.top(), rect.bottom())};
}

} // namespace pixelaula::crater
