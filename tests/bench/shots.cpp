// One shot at the crater's page, with all that follows from it.
#include "bench/measure.h"
#include "bench/sections.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::bench {

void measureShots()
{
    constexpr int pages = 1001;
    constexpr int shotsOnAPage = 10;
    printHeading("A crater shot", {"Weapon", "µs"});
    for (const QString& id : crater::weaponIds()) {
        const auto kind = static_cast<crater::WeaponKind>(crater::weaponIds().indexOf(id));
        Random random(3);
        crater::Crater world;
        Times times;
        for (int page = 0; page < pages; ++page) {
            world.start();
            times.push_back(millisecondsOf([&] {
                for (int i = 0; i < shotsOnAPage; ++i) {
                    const double x = random.between(0, crater::pageRect.width());
                    const double y = random.between(0, crater::pageRect.height());
                    Trace silent;
                    crater::fire(world, {world.settings.weapon(kind), {x, y}, random.fork(i)},
                                 silent);
                }
            }));
        }
        printRow({id, figure(1000 * medianOf(times) / shotsOnAPage)});
    }
}

} // namespace pixelaula::bench
