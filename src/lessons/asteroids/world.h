// The asteroids lesson's state: what lasts from one tick to the next.
#pragma once

#include "engine/world.h"
#include "lessons/asteroids/circle.h"
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/settings.h"

#include <array>
#include <optional>

namespace pixelaula::asteroids {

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
constexpr int shieldTicks = 2 * ticksPerSecond;
/// Far more than can be seen; without a limit, a long run could fill the memory.
constexpr int mostAsteroids = 50'000;

struct Split {
    QPointF position;
    double shotRotation;
    double seconds;
};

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

    [[nodiscard]] int livesLeft() const;
    [[nodiscard]] bool isOver() const { return settings.shipCollides && livesLeft() == 0; }
    [[nodiscard]] double seconds() const { return 1.0 * age / ticksPerSecond; }
    [[nodiscard]] bool hasRoom() const { return std::ssize(asteroids) < mostAsteroids; }

    void explode(const Circle& circle);
    /// It leaves a trail in the latest explosion.
    void addFragment(const Circle& fragment);

    Circle ship{Kind::Ship, shipHome, 0};
    std::vector<Circle> shots; ///< Oldest first.
    std::vector<Circle> asteroids;
    int score = 0;

    HeldKeys held;
    bool firePressed = false; ///< Apart from the other keys, so that none of them swallows a shot.

    int crashes = 0;
    int shield = 0; ///< Ticks for which a new ship cannot be hit.
    std::vector<Blast> blasts;
    std::optional<Split> lastSplit;
    bool isPlayersTurn = false; ///< In the middle of a tick: the ship and the shots are moving.

    std::shared_ptr<const Artwork> artwork = std::make_shared<const Artwork>();

private:
    void arrangeHeadStart();
    void followSettings();
};

} // namespace pixelaula::asteroids
