// The crater lesson, as data for the window.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/crater/description.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <span>

namespace pixelaula::crater {
namespace {

Choice toolFor(WeaponKind kind)
{
    return {weaponIds()[static_cast<int>(kind)], weaponName(kind)};
}

Events pointAndFire(const Crater& /*world*/, const Pointer& pointer)
{
    const auto kind =
        static_cast<WeaponKind>(std::max<qsizetype>(0, weaponIds().indexOf(pointer.tool)));
    return pointer.dragging ? Events() : Events{fireEvent(kind, cellAt(pointer.position))};
}

/// It sits that far from the impact, and only where the last shot was a rocket's.
Handle ringHandle(const QString& parameter, double Settings::* radius, double angle)
{
    return {parameter,
            [radius, angle](const Crater& world) -> std::optional<QPointF> {
                const bool isRocket = !world.shot || world.shot->weapon.kind == WeaponKind::Rocket;
                const QPointF rim =
                    currentHole(world).centre + direction(angle) * (world.settings.*radius);
                return isRocket ? std::optional(rim) : std::nullopt;
            },
            [](const Crater& world, QPointF point) {
                return distanceBetween(currentHole(world).centre, point);
            }};
}

QString describe(const Crater& world)
{
    return Text("Crater", "A web page to shoot at. Empty cells: {holes}. Elements still attached: "
                          "{attached} of {count}.")
        .fill({{"holes", world.page.holes()},
               {"attached", std::ranges::count(world.page.elements, true, &Element::attached) - 1},
               {"count", world.page.elements.size() - 1}});
}

QStringList hpLabels(const Crater& world)
{
    QStringList labels;
    for (const Element& element : std::span(world.page.elements).subspan(1)) {
        const QString hp = "hp " + formatFixed(hitPoints(element, world.settings), 1);
        labels << (canDetach(areaOf(element.rect), world.settings.areaShare)
                       ? hp
                       : Text("Crater", "{hp}, never detaches").fill({{"hp", hp}}));
    }
    return labels;
}

} // namespace

Text weaponName(WeaponKind kind)
{
    static constexpr std::array names{Text("Crater", "Bullet"), Text("Crater", "Rocket"),
                                      Text("Crater", "Bomb")};
    return names.at(static_cast<size_t>(kind));
}

Event fireEvent(WeaponKind kind, QPointF impact)
{
    return {"fire", {{"weapon", toolFor(kind).id}, {"x", impact.x()}, {"y", impact.y()}}};
}

const Lesson& lesson()
{
    static const Lesson description{
        .id = "crater",
        .title = Text("Crater", "Crater"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Crater>(); },
        .parameters = parameters(),
        .toolbar = {"autoFire"},
        .events = {{"fire",
                    {{.name = "weapon", .kind = Field::Kind::Word, .words = weaponIds()},
                     {"x"},
                     {"y"},
                     {.name = "edge",
                      .kind = Field::Kind::Numbers,
                      .min = -1000,
                      .max = 1000,
                      .count = 5,
                      .optional = true}}}},
        .formulas = formulas(),
        .operations = {&steps::fire, &steps::carve, &steps::tunnel, &steps::scorch, &steps::shadow,
                       &steps::splash, &steps::damage, &steps::crack, &steps::tooLarge,
                       &steps::check, &steps::detach, &steps::newPage, &steps::show},
        .howToPlay =
            Text("Crater", "Pick a weapon and click the page. Keys: arrows to aim, Space to fire."),
        .tools = {toolFor(WeaponKind::Rocket), toolFor(WeaponKind::Bullet),
                  toolFor(WeaponKind::Bomb)},
        .point = pointAndFire,
        .overlays = overlays(),
        .handles = {ringHandle("rocketRadius", &Settings::rocketRadius, 0),
                    ringHandle("rocketSplash", &Settings::rocketSplash, pi)},
        .captions = captions,
        .describe = describe,
        .facts = facts,
        .illustrations = illustrations(),
        .exercises = exercises(),
        .artKind = ArtKind::Page,
        .page = [](const Crater& world) { return world.art.isEmpty() ? ownArt() : world.art; },
        .artLabels = hpLabels,
    };
    return description;
}

} // namespace pixelaula::crater
