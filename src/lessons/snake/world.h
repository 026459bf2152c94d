// The snake lesson: what can be set, and what lasts from one tick to the next.
#pragma once

#include "lesson/world.h"
#include "lessons/snake/segment.h"

namespace pixelaula::snake {

constexpr int ticksPerSecond = 60;
constexpr int boardSide = 512;

struct Settings {
    int segments = 20; ///< At the start.
    double segmentLength = 10;
    double speedDivisor = 5;
    double bodyWidth = 5;
    double wallMargin = 2;

    double appleRadius = 5;
    int appleLife = 500; ///< Ticks.
    double appleChance = 0.1;
    int maxApples = 5;
    int growth = 3; ///< Segments for each apple.

    bool practice = false;
};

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
    int applesEaten = 0;
    qint64 score = 0;

    Status status = Status::Playing;
    Contact wall;
    Contact bite;
};

} // namespace pixelaula::snake
