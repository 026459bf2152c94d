// The worked examples that formulas, figures and articles share.
#include "core/maths.h"
#include "lessons/crater/description.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules.h"

namespace pixelaula::crater {

Hole exampleHole(const Settings& settings)
{
    return {{58, 56},       settings.rocketRadius, settings.irr, {0.9, 0.7, 1, 2, 0.5},
            settings.lobes, settings.teeth};
}

Hole currentHole(const Crater& world)
{
    const Hole example = exampleHole(world.settings);
    if (!world.shot) {
        return example;
    }
    const Edge edge = world.shot->holes.empty() ? example.edge : world.shot->holes.front().edge;
    return {world.shot->impact, example.r, example.irr, edge, example.n1, example.n3};
}

int bulletsNeeded(double hp, double damage)
{
    return std::max(1, static_cast<int>(std::ceil(hp / damage)));
}

Variables facts(const Crater& world)
{
    const Settings& settings = world.settings;
    const auto hp = [&](Part part) {
        return hitPoints({partRects[part], part == Image}, settings);
    };
    const auto tenths = [](double value) { return roundHalfUp(10 * value) / 10.0; };
    const auto speed = [&](Part part) {
        return tenths(launchSpeed(settings.push, areaOf(partRects[part])));
    };
    const auto bore = [&](int i) {
        return boreDistance(bores[i].along, settings.bulletRadius, settings.reach);
    };
    return {{"buttonHp", tenths(hp(Button))},
            {"cardHp", tenths(hp(Card))},
            {"imageHp", tenths(hp(Image))},
            {"buttonBullets", bulletsNeeded(hp(Button), settings.bulletDamage)},
            {"cardBullets", bulletsNeeded(hp(Card), settings.bulletDamage)},
            {"edgeOut", roughRadius(settings.rocketRadius, settings.irr, 0.5)},
            {"edgeIn", roughRadius(settings.rocketRadius, settings.irr, -0.5)},
            {"firstBore", bore(0)},
            {"secondBore", bore(1)},
            {"splashAt17", tenths(splashDamage(settings.rocketDamage, 17, settings.rocketSplash))},
            {"imageDetaches", yesOrNo(canDetach(areaOf(partRects[Image]), settings.areaShare))},
            {"iconSpeed", speed(Icon)},
            {"cardSpeed", speed(Card)}};
}

} // namespace pixelaula::crater
