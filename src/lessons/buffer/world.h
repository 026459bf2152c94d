// The pixel buffer lesson's state: what lasts from one frame to the next.
#pragma once

#include "engine/world.h"
#include "lessons/buffer/settings.h"

namespace pixelaula::buffer {

enum class Tool { Pixel, Disc, Dither };

struct Stroke {
    Tool tool;
    QPointF position;
    double radius;
    Brush brush;
};

class Buffer : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& /*trace*/) override {}
    [[nodiscard]] bool isStill() const override;
    [[nodiscard]] QSize canvasSize() const override { return {settings.width, settings.height}; }
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    [[nodiscard]] double seconds() const { return 1.0 * age / ticksPerSecond; }
    /// That brush, under this world's rules. It must not outlive the world.
    [[nodiscard]] Brush ruled(const Brush& brush) const
    {
        return {brush.colour, brush.alpha, brush.blend, &settings.rules, seconds()};
    }

    QPointF centre;    ///< Where the demo is drawn.
    PixelBuffer paint; ///< What the learner has painted, when there is no demo.
    std::optional<QPointF> lastStroke;
};

} // namespace pixelaula::buffer
