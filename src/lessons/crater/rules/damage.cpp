// Damage adds up. An element cracks as it nears its hit points, then comes off.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void takeDamage(Crater& world, const Blow& blow, Trace& trace)
{
    const Settings& settings = world.settings;
    const int n = blow.element;
    Element& element = world.page.elements[n];
    world.shot->lastHurt = n;

    const double A = areaOf(element.rect);
    const double k = hardnessOf(element, settings);
    const double hp = settings.rules.hitPoints(settings.baseHp, k, A);
    const double before = element.damage;
    element.damage += blow.damage;
    trace.report(steps::damage, "n", n, "rect", element.rect, "W",
                 element.rect.width(), "H", element.rect.height(), "A", A, "b",
                 settings.baseHp, "k", k, "hp", hp, "before", before, "blow",
                 blow.damage, "damage", element.damage);

    for (int level = 0; level < std::ssize(crackShares); ++level) {
        const double threshold = crackShares[level] * hp;
        if (before < threshold && element.damage >= threshold) {
            crack(world, n, level, trace);
        }
    }

    if (!canDetach(A, settings.areaShare)) {
        trace.report(steps::tooLarge, "n", n, "rect", element.rect, "A", A, "a",
                     settings.areaShare);
        return;
    }
    trace.report(steps::check, "n", n, "rect", element.rect, "A", A, "a",
                 settings.areaShare, "b", settings.baseHp, "k", k, "hp", hp);
    const double f = settings.lostShare;
    if (element.damage >= hp) {
        trace.report(steps::broken, "n", n, "damage", element.damage);
        detach(world, n, trace);
    } else if (lostTooMuch(element.lost, f, element.cells)) {
        trace.report(steps::riddled, "n", n, "lost", element.lost, "f", f,
                     "cells", element.cells);
        detach(world, n, trace);
    } else {
        trace.report(steps::holds, "n", n, "damage", element.damage, "lost",
                     element.lost, "f", f, "cells", element.cells);
    }
}

double hardnessOf(const Element& element, const Settings& settings)
{
    return element.isImage ? settings.imageHardness : settings.hardness;
}

double hitPointsOf(const Element& element, const Settings& settings)
{
    const double k = hardnessOf(element, settings);
    return settings.rules.hitPoints(settings.baseHp, k, areaOf(element.rect));
}

} // namespace pixelaula::crater
