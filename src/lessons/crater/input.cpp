#include "lessons/crater/input.h"
#include "core/maths.h"

namespace pixelaula::crater {

std::vector<EventKind> eventKinds()
{
    return {{"fire",
             {{.name = "weapon", .kind = Field::Kind::Word, .words = weaponIds()},
              {"x"},
              {"y"},
              {.name = "edge",
               .kind = Field::Kind::Numbers,
               .min = -1000,
               .max = 1000,
               .count = 5,
               .optional = true}}}};
}

std::vector<Choice> tools()
{
    std::vector<Choice> all;
    for (const WeaponKind kind : {WeaponKind::Rocket, WeaponKind::Bullet, WeaponKind::Bomb}) {
        all.push_back({weaponIds()[static_cast<int>(kind)], weaponName(kind)});
    }
    return all;
}

Events point(const Crater& /*world*/, const Pointer& pointer)
{
    const auto kind =
        static_cast<WeaponKind>(std::max<qsizetype>(0, weaponIds().indexOf(pointer.tool)));
    return pointer.dragging ? Events() : Events{fireEvent(kind, cellAt(pointer.position))};
}

Event fireEvent(WeaponKind kind, QPointF impact)
{
    return {
        "fire",
        {{"weapon", weaponIds()[static_cast<int>(kind)]}, {"x", impact.x()}, {"y", impact.y()}}};
}

} // namespace pixelaula::crater
