// Damage adds up. An element cracks as it nears its hit points, and then comes off.
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <cmath>

namespace pixelaula::crater {

double hitPoints(double base, double k, double area)
{
    // Four times the area adds only twice as much.
    return base + k * std::sqrt(area);
}

double hardnessOf(const Element& element, const Settings& settings)
{
    return element.isImage ? settings.imageHardness : settings.hardness;
}

double hitPoints(const Element& element, const Settings& settings)
{
    return hitPoints(settings.baseHp, hardnessOf(element, settings), areaOf(element.rect));
}

bool canDetach(double area, double areaShare)
{
    return area < areaShare * areaOf(pageRect);
}

bool lostTooMuch(double lost, double cells, double lostShare)
{
    return lost >= lostShare * cells;
}

void takeDamage(Crater& world, const Blow& blow, Trace& trace)
{
    const Settings& settings = world.settings;
    const int n = blow.element;
    Element& element = world.page.elements[n];
    const QRect& rect = element.rect;
    const double hp = hitPoints(element, settings);
    const double before = element.damage;
    element.damage += blow.damage;
    trace.report(steps::damage, n, rect.topLeft(), rect.width(), rect.height(),
                 hardnessOf(element, settings), hp, before, blow.damage);

    for (int level = 0; level < std::ssize(crackShares); ++level) {
        const double threshold = crackShares[level] * hp;
        if (before < threshold && element.damage >= threshold) {
            crack(world, n, level, trace);
        }
    }

    const bool light = canDetach(areaOf(rect), settings.areaShare);
    trace.report(light ? steps::check : steps::tooLarge, n, rect.topLeft(), rect.width(),
                 rect.height(), settings.areaShare);
    if (!light) {
        return;
    }
    const bool broken = element.damage >= hp;
    const bool riddled = lostTooMuch(element.lost, element.cells, settings.lostShare);
    trace.report(broken ? steps::broken : (riddled ? steps::riddled : steps::holds), n,
                 rect.topLeft(), rect.width(), rect.height(), element.damage, hp, element.lost,
                 element.cells, settings.lostShare);
    if (broken || riddled) {
        detach(world, n, trace);
    }
}

} // namespace pixelaula::crater
