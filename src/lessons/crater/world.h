// The crater lesson's state: the page, what flies over it, and the last shot.
#pragma once

#include "lesson/world.h"
#include "lessons/crater/effects.h"
#include "lessons/crater/hole.h"
#include "lessons/crater/page.h"
#include "lessons/crater/settings.h"

#include <bitset>

namespace pixelaula::crater {

struct Shot {
    Weapon weapon;
    QPointF impact;
    Random random;
    std::optional<Edge> edge; ///< For all of its holes; without it, each gets a random one.

    // Filled in as it does its work.
    int tick = 0;
    std::vector<Hole> holes;
    std::bitset<mostElements + 1> hit; ///< The elements that lost a cell to it.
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

    Page page;
    Effects effects;
    std::optional<Shot> shot; ///< The latest, which may still be under way.
    int autoTicks = 0;        ///< How long this page has been under automatic fire.
};

/// The weapons' names in a scene file, in the order of WeaponKind.
const QStringList& weaponIds();

} // namespace pixelaula::crater
