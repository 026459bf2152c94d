// What a learner can set, and the brushes that follow from it.
#pragma once

#include "lessons/buffer/rules/formulas.h"
#include "lessons/buffer/rules/picture.h"
#include "raster/blend.h"

namespace pixelaula::buffer {

constexpr int ticksPerSecond = 60;

enum class Demo { Glow, Fire, Smoke, Explosion, Edges, Dither, Mixing, None, Formula };

/// The formulas that a student may replace.
struct Rules : BrushRules {
    [[nodiscard]] bool hasOwnFire() const
    {
        return flamePath.typed || flameSize.typed || flameColour.typed;
    }

    Rule<buffer::picture<double, double, double, double>> picture;
    Rule<buffer::flamePath<double, double, double, double, double>> flamePath;
    Rule<buffer::flameSize<double, double>> flameSize;
    Rule<buffer::flameColour<double>> flameColour;
};

struct Settings {
    /// The learner's brush, which also draws the demos' main disc.
    [[nodiscard]] Brush brush() const
    {
        return {rgba(red, green, blue), alpha, additive ? Blend::Additive : Blend::Over};
    }
    [[nodiscard]] Brush light() const { return {{255, 200, 90}, glowAlpha, Blend::Additive}; }
    [[nodiscard]] bool compares() const { return demo == Demo::Edges || demo == Demo::Dither; }
    [[nodiscard]] bool hasParticles() const
    {
        return demo == Demo::Fire || demo == Demo::Smoke || demo == Demo::Explosion;
    }

    int width = 160;
    int height = 90;
    Demo demo = Demo::Glow;

    double radius = 6;
    double alpha = 1;
    int red = 255;
    int green = 138;
    int blue = 42;
    bool additive = false;

    double glowRadius = 12;
    double glowAlpha = 0.06;

    int count = 400;
    double particleRadius = 4;
    double particleAlpha = 0.25;
    double life = 1.2; ///< Seconds.
    double speed = 45; ///< Pixels a second.
    int blueShift = 0; ///< How much of the fire's red goes to its blue.

    Rules rules;
};

} // namespace pixelaula::buffer
