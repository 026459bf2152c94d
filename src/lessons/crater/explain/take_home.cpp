// What resources/pages/crater.js is given.
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

#include <QJsonArray>

namespace pixelaula::crater {

TakeHome takeHome(const Crater& world)
{
    QJsonArray rectangles;
    for (const Element& element : world.page.elements) {
        const QRect& rect = element.rect;
        rectangles << QJsonArray{rect.x(), rect.y(), rect.width(), rect.height(), element.isImage};
    }
    QJsonArray tunnel;
    for (const Bore& bore : bores) {
        tunnel << QJsonArray{bore.j, bore.size};
    }
    const Weapon bomb = world.settings.weapon(WeaponKind::Bomb);
    return {.script = "crater",
            .instructions =
                Text("Crater",
                     "Click the page to fire. Keys: 1 bullet, 2 rocket, 3 bomb, 0 a new page."),
            .values = {{"rectangles", rectangles},
                       {"bombRadius", bomb.radius},
                       {"bombDamage", bomb.damage},
                       {"bombSplash", bomb.splash},
                       {"gun", QJsonArray{gun.x(), gun.y()}},
                       {"bores", tunnel},
                       {"boreIrr", boreIrr},
                       {"weakestWave", weakestWave},
                       {"farthestEdge", farthestEdge},
                       {"hop", hop},
                       {"pieceSeconds", pieceSeconds}},
            .art = (world.art.isEmpty() ? ownArt() : world.art).image,
            .keys = {"1", "2", "3", "0"}};
}

} // namespace pixelaula::crater
