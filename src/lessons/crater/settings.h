// What a learner can set, and the three weapons that follow from it.
#pragma once

#include "lessons/crater/rules/formulas.h"
#include "lessons/crater/rules/hole.h"

namespace pixelaula::crater {

constexpr int ticksPerSecond = 60;

enum class WeaponKind { Bullet, Rocket, Bomb };

struct Weapon {
    WeaponKind kind;
    double radius;
    double irr; ///< How irregular its hole is: 0 is a circle.
    double damage;
    double splash; ///< How far its blast is felt.
    double scorch; ///< The width of the burnt band.
};

/// The formulas that a student may replace.
struct Rules {
    EdgeRule edge;
    Rule<crater::hitPoints<double, double, double>> hitPoints;
    Rule<crater::splashDamage<double, double, double>> splashDamage;
    Rule<crater::fallen<double, double, double, double>> fallen;
};

struct Settings {
    [[nodiscard]] Weapon weapon(WeaponKind kind) const
    {
        switch (kind) {
        case WeaponKind::Bullet:
            return {kind, bulletRadius, bulletIrr, bulletDamage, 0, 2};
        case WeaponKind::Rocket:
            return {kind, rocketRadius, irr, rocketDamage, rocketSplash, scorch};
        default:
            return {kind, 20, irr, 170, 60, scorch};
        }
    }

    double baseHp = 20;
    double hardness = 0.4;
    double imageHardness = 0.32;

    double irr = 0.16;
    int lobes = 3;
    int teeth = 13;

    double rocketRadius = 11;
    double rocketDamage = 90;
    double rocketSplash = 34;

    double bulletRadius = 2.4;
    double bulletIrr = 0.42;
    double bulletDamage = 14;
    double reach = 2.2;

    double scorch = 7;
    double shadow = 0.55;

    double areaShare = 0.28;
    double lostShare = 0.38;
    double push = 2600;
    double gravity = 320; ///< Cells a second, each second.

    bool autoFire = false;

    Rules rules;
};

} // namespace pixelaula::crater
