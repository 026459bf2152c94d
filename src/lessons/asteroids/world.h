// The asteroids lesson: what can be set, and what lasts from one tick to the next.
#pragma once

#include "lesson/world.h"
#include "lessons/asteroids/circle.h"

#include <array>

namespace pixelaula::asteroids {

/// Lengths are in pixels, angles in degrees, and times in ticks.
struct Settings {
    double turnRate = 10;
    double thrust = 1;
    double maxSpeed = 5;
    double shipRadius = 5;

    double shotSpeed = 10; ///< On top of the ship's.
    int shotLife = 15;
    double shotRadius = 2.5;

    int waveSize = 3;
    double waveRadius = 20;
    double asteroidSpeed = 2;
    bool headStart = false; ///< The first wave is already in view, and a shot is about to hit.

    int fragments = 3;
    double spread = 360;
    double minRadius = 5;

    int frameRate = 10; ///< Of the flame and the shots, in frames a second.
    bool shipCollides = false;
    int lives = 3;
};

constexpr int ticksPerSecond = 20;
constexpr QPointF shipHome(150, 100);

struct HeldKeys {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
};

/// The name that a `key` event gives to each key.
constexpr std::array<std::pair<const char*, bool HeldKeys::*>, 4> keyNames{{
    {"left", &HeldKeys::left},
    {"right", &HeldKeys::right},
    {"up", &HeldKeys::up},
    {"down", &HeldKeys::down},
}};

/// The flash where something broke. It is only for show.
struct Blast {
    QPointF position;
    double radius;
    int born;                    ///< The world's age at the time.
    std::vector<QPointF> trails; ///< The heading of each fragment.
};

constexpr int blastTicks = 14;

class Space : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& trace) override;
    [[nodiscard]] QSize canvasSize() const override { return field; }
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    [[nodiscard]] int livesLeft() const { return std::max(0, settings.lives - crashes); }
    [[nodiscard]] bool isOver() const { return settings.shipCollides && livesLeft() == 0; }
    [[nodiscard]] double seconds() const { return 1.0 * age / ticksPerSecond; }

    Circle ship{shipHome, 0, 0};
    std::vector<Circle> shots; ///< Oldest first.
    std::vector<Circle> asteroids;
    int score = 0;

    HeldKeys held;
    bool firePressed = false; ///< Apart from the other keys, so that none of them swallows a shot.

    int crashes = 0;
    int shield = 0; ///< Ticks for which a new ship cannot be hit.
    std::vector<Blast> blasts;
    double lastHitRotation = 0; ///< Of the shot, for the formula of the fragments.

private:
    void followSettings();
};

} // namespace pixelaula::asteroids
