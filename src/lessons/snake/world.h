// The snake lesson: what lasts from one tick to the next.
#pragma once

#include "engine/world.h"
#include "lessons/snake/rules/segment.h"
#include "lessons/snake/settings.h"

namespace pixelaula::snake {

/// To nine decimals, so that dividing by a quotient gives back the very divisor.
inline double tidied(double value)
{
    return round(value * 1e9) / 1e9;
}

enum class Status { Playing, HitWall, BitItself };

struct Apple {
    QPointF position;
    int life;
};

/// The latest collision of one kind. In practice, one can last for many ticks.
struct Contact {
    QPointF point;
    int age = -1000; ///< The world's age when it was last seen.
};

class Snake : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& trace) override;
    [[nodiscard]] QSize canvasSize() const override { return {boardSide, boardSide}; }
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    [[nodiscard]] const Segment& head() const { return chain.front(); }
    [[nodiscard]] bool isOver() const { return status != Status::Playing; }
    [[nodiscard]] double seconds() const { return age / (1.0 * ticksPerSecond); }
    /// From the head's start.
    [[nodiscard]] QPointF wayToTarget() const { return target - head().start; }
    void setTarget(QPointF point);
    /// Marks a collision. Returns false if it is only the last tick's going on, in practice.
    bool noteContact(Contact& contact, QPointF point);
    /// Ends the game, unless this is practice.
    void crash(Status cause);

    Chain chain;
    QPointF target;
    double journey = 0; ///< How far away the target was when it was set.
    bool arrived = false;

    std::vector<Apple> apples;
    std::vector<QRect> appleFrames; ///< In `art`, if a student has drawn the apples.
    qint64 score = 0;

    Status status = Status::Playing;
    Contact wall;
    Contact bite;
};

} // namespace pixelaula::snake
