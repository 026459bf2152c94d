// The crater lesson's state: the page, what flies over it, and the last shot.
#pragma once

#include "engine/world.h"
#include "lessons/crater/effects.h"
#include "lessons/crater/page.h"
#include "lessons/crater/rules/hole.h"
#include "lessons/crater/settings.h"

#include <bitset>

namespace pixelaula::crater {

struct Shot {
    [[nodiscard]] Random randomOfLastHole() const { return random.fork(holes.size() - 1); }

    Weapon weapon;
    QPointF impact;
    Random random;
    std::optional<Waves> waves; ///< For all of its holes; without it, each gets random ones.

    // Filled in as it does its work.
    int tick = 0;
    std::vector<Hole> holes;
    std::vector<QPoint> carved;
    std::optional<int> lastHurt;
    std::bitset<atlas::mostPageElements + 1> hit; ///< The elements that lost a cell to it.
};

class Crater : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& trace) override;
    [[nodiscard]] bool isStill() const override { return !settings.autoFire && effects.areOver(); }
    [[nodiscard]] QSize canvasSize() const override { return pageRect.size(); }
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    /// Makes it the latest shot, with its sparks.
    void land(const Shot& next);
    /// Adds a hole to the latest shot, and carves it.
    void makeHole(QPointF centre, double r, double irr, Trace& trace);
    /// Any weapon, at some point of an element that is still there.
    [[nodiscard]] Shot randomShot() const;

    Page page;
    Effects effects;
    std::optional<Shot> shot; ///< The latest, which may still be under way.
    int autoTicks = 0;        ///< How long this page has been under automatic fire.
};

/// The weapons' names in a scene file, in the order of WeaponKind.
const QStringList& weaponIds();
Text weaponName(WeaponKind kind);
/// What the element with that number is, in a word.
Text kindOf(const Crater& world, int n);

} // namespace pixelaula::crater
