// The pixel buffer lesson: what can be set, and what lasts from one frame to the next.
#pragma once

#include "lesson/world.h"
#include "raster/blend.h"

namespace pixelaula::buffer {

enum class Demo { Glow, Fire, Smoke, Explosion, Edges, Dither, Mixing, None };

struct Settings {
    /// The learner's brush, which also draws the demos' main disc.
    [[nodiscard]] Brush brush() const
    {
        return {rgba(red, green, blue), alpha, additive ? Blend::Additive : Blend::Over};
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
};

constexpr int ticksPerSecond = 60;
constexpr Rgba glowColour{255, 200, 90};

class Buffer : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& /*trace*/) override {}
    [[nodiscard]] bool isStill() const override { return settings.demo == Demo::None; }
    [[nodiscard]] QSize canvasSize() const override { return {settings.width, settings.height}; }
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    QPointF centre;    ///< Where the demo is drawn.
    PixelBuffer paint; ///< What the learner has painted, when there is no demo.
};

} // namespace pixelaula::buffer
