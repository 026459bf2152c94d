// A blast also hurts the elements that it did not touch: the nearer, the more.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <algorithm>

namespace pixelaula::crater {

QPointF nearestPoint(const QRectF& rect, QPointF point)
{
    return {std::clamp(point.x(), rect.left(), rect.right()),
            std::clamp(point.y(), rect.top(), rect.bottom())};
}

double splashDamage(double damage, double d, double splash)
{
    return d < splash ? 0.7 * damage * (1 - d / splash) : 0;
}

void splash(const Crater& world, std::vector<Blow>& blows, Trace& trace)
{
    const Shot& shot = *world.shot;
    const Weapon& weapon = shot.weapon;
    trace.report(steps::splash, shot.impact, weapon.damage, weapon.splash);

    // Element 0 is the page itself, which feels no splash.
    for (int n = 1; n < std::ssize(world.page.elements); ++n) {
        const Element& element = world.page.elements[n];
        if (!element.attached || shot.hit[n]) {
            continue;
        }
        // To the nearest point of its rectangle, not to its centre.
        const QPointF nearest = nearestPoint(element.rect, shot.impact);
        const double d = distanceBetween(shot.impact, nearest);
        if (d < weapon.splash) {
            blows.push_back({n, splashDamage(weapon.damage, d, weapon.splash)});
        }
        trace.report(d < weapon.splash ? steps::splashed : steps::outOfReach, n, shot.impact,
                     nearest, d, weapon.damage, weapon.splash);
    }
}

} // namespace pixelaula::crater
