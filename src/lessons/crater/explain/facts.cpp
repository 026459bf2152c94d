// The numbers that the articles quote: the rules' own constants, and worked examples.
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

Hole exampleHole(const Settings& settings)
{
    return {{58, 56},       settings.rocketRadius, settings.irr,       settings.lobes,
            settings.teeth, {0.9, 0.7, 1, 2, 0.5}, settings.rules.edge};
}

Hole currentHole(const Crater& world)
{
    return world.shot && !world.shot->holes.empty() ? world.shot->holes.front()
                                                    : exampleHole(world.settings);
}

namespace {

Variables constants(const Settings& settings)
{
    const Weapon bomb = settings.weapon(WeaponKind::Bomb);
    return {{"unitsInCell", unitsInCell},
            {"middleWaves", middleWaves},
            {"firstHeight", waveHeights[0]},
            {"secondHeight", waveHeights[1]},
            {"thirdHeight", waveHeights[2]},
            {"weakestWave", weakestWave},
            {"bombRadius", bomb.radius},
            {"bombDamage", bomb.damage},
            {"bombSplash", bomb.splash},
            {"bulletScorch", settings.weapon(WeaponKind::Bullet).scorch},
            {"firstSize", bores[0].size},
            {"secondSize", bores[1].size},
            {"firstAlong", bores[0].j},
            {"secondAlong", bores[1].j},
            {"splashShare", splashShare},
            {"firstCrack", 100 * crackShares[0]},
            {"secondCrack", 100 * crackShares[1]},
            {"thirdCrack", 100 * crackShares[2]},
            {"sharpestTurn", sharpestTurn},
            {"crackFactor", crackFactor},
            {"fewestCracks", fewestCracks},
            {"longestCrack", longestCrack},
            {"pieceSeconds", pieceSeconds},
            {"nearestLip", nearestLip},
            {"middleLip", nearestLip + 1},
            {"middleShade", 100 * shadeFrom(nearestLip + 1)},
            {"farthestLip", farthestLip},
            {"farthestShade", 100 * shadeFrom(farthestLip)},
            {"charredWidth", charredWidth},
            {"charredFactor", charredFactor},
            {"sootFactor", sootFactor},
            {"emberSeconds", emberSeconds},
            {"chipShare", 100 * chipShare},
            {"mostChips", mostChips},
            {"shotSeconds", secondsBetweenShots},
            {"pageSeconds", secondsBetweenPages}};
}

} // namespace

Variables facts(const Crater& world)
{
    const Settings& settings = world.settings;
    const auto hp = [&](Part part) {
        return hitPointsOf({partRects[part], part == Image}, settings);
    };
    const auto tenths = [](double value) { return round(10 * value) / 10; };
    const auto speed = [&](Part part) {
        return tenths(launchSpeed(settings.push, areaOf(partRects[part])));
    };
    const auto bore = [&](int i) {
        return boreDistance(bores[i].j, settings.bulletRadius, settings.reach);
    };
    Variables all = constants(settings);
    all.merge({{"buttonHp", tenths(hp(Button))},
               {"cardHp", tenths(hp(Card))},
               {"imageHp", tenths(hp(Image))},
               {"buttonBullets", bulletsNeeded(hp(Button), settings.bulletDamage)},
               {"cardBullets", bulletsNeeded(hp(Card), settings.bulletDamage)},
               {"edgeOut", edge(settings.rocketRadius, settings.irr, exampleWaves)},
               {"edgeIn", edge(settings.rocketRadius, settings.irr, -exampleWaves)},
               {"firstBore", bore(0)},
               {"secondBore", bore(1)},
               {"splashAt17",
                tenths(splashDamage(settings.rocketDamage, exampleMiss, settings.rocketSplash))},
               {"imageDetaches", canDetach(areaOf(partRects[Image]), settings.areaShare)},
               {"iconSpeed", speed(Icon)},
               {"cardSpeed", speed(Card)}});
    return all;
}

} // namespace pixelaula::crater
