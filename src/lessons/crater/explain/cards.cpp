// The formulas' cards, and the things on the canvas that their numbers are about.
#include "core/patterns.h"
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

namespace {

WeaponKind lastWeapon(const Crater& world)
{
    return world.shot ? world.shot->weapon.kind : WeaponKind::Rocket;
}

/// Those sliders shape only that weapon's shots.
OfWorld<QStringList> onlyFor(WeaponKind kind, const QStringList& sliders)
{
    return [=](const Crater& world) { return lastWeapon(world) == kind ? QStringList() : sliders; };
}

QStringList idleAtEdge(const Crater& world)
{
    switch (lastWeapon(world)) {
    case WeaponKind::Bullet:
        return {"rocketRadius", "irr"};
    case WeaponKind::Rocket:
        return {"bulletRadius", "bulletIrr"};
    default:
        return {"rocketRadius", "bulletRadius", "bulletIrr"};
    }
}

/// The hole's edge, straight below its centre.
std::optional<Situation> pointOfEdge(const Crater& world)
{
    constexpr double theta = pi / 2;
    const Hole hole = currentHole(world);
    const QPointF point = hole.centre + hole.edgeAt(theta) * direction(theta);
    return Situation{{{"θ", theta},
                      {"r", hole.r},
                      {"irr", hole.irr},
                      {"s", hole.wavesAt(theta)},
                      {"n_1", hole.n1},
                      {"n_3", hole.n3},
                      {"K_1", hole.own.K1},
                      {"K_2", hole.own.K2},
                      {"φ_1", hole.own.phi1},
                      {"φ_2", hole.own.phi2},
                      {"φ_3", hole.own.phi3}},
                     {mark::line(hole.centre, point, Ink::Pink),
                      mark::label(point, "R", Ink::Pink, Qt::AlignBottom)}};
}

std::optional<Situation> onlyAtItsStep(const Crater& /*world*/)
{
    return std::nullopt;
}

/// The element that the last shot landed on, or else the last one that it hurt. Before any, the
/// button or whatever is in its place.
int watchedElement(const Crater& world)
{
    if (!world.shot || !world.shot->lastHurt) {
        return std::min<int>(Button, static_cast<int>(world.page.elements.size()) - 1);
    }
    const QPoint cell = cellAt(world.shot->impact);
    const int target = isOnPage(cell) ? world.page.owner(cell) : Background;
    return target != Background && world.shot->hit[target] ? target : *world.shot->lastHurt;
}

Situation elementAt(const Crater& world, int n)
{
    const Element& element = world.page.elements[n];
    return {{{"W", element.rect.width()},
             {"H", element.rect.height()},
             {"A", areaOf(element.rect)},
             {"k", hardnessOf(element, world.settings)},
             {"hp", hitPointsOf(element, world.settings)},
             {"lost", element.lost},
             {"cells", element.cells}},
            {mark::box(element.rect, Ink::Green).dashed()},
            elementName(world, n)};
}

std::optional<Situation> watched(const Crater& world)
{
    return elementAt(world, watchedElement(world));
}

QStringList idleHardness(const Crater& world)
{
    return {world.page.elements[watchedElement(world)].isImage ? "hardness" : "imageHardness"};
}

/// A step about hit points is about the element that was hurt last.
QStringList hpSlidersAtStep(const Crater& world, const StepAddress& /*step*/)
{
    const int n = world.shot ? world.shot->lastHurt.value_or(Background) : Background;
    return {"baseHp", world.page.elements[n].isImage ? "imageHardness" : "hardness"};
}

std::optional<Situation> firstImage(const Crater& world)
{
    const std::vector<Element>& elements = world.page.elements;
    const auto image = std::ranges::find(elements, true, &Element::isImage);
    return image == elements.end()
               ? std::nullopt
               : std::optional(elementAt(world, static_cast<int>(image - elements.begin())));
}

OfWorld<Variables> examplePart(Part part)
{
    return [part](const Crater& world) {
        const QRect rect = partRects[part];
        return Variables{
            {"W", rect.width()}, {"H", rect.height()},
            {"A", areaOf(rect)}, {"hp", hitPointsOf({rect, part == Image}, world.settings)},
            {"lost", 0},         {"cells", rect.width() * rect.height()}};
    };
}

std::optional<Situation> firstBore(const Crater& world)
{
    if (lastWeapon(world) != WeaponKind::Bullet) {
        return std::nullopt;
    }
    const Shot& shot = *world.shot;
    const double length = boreDistance(bores[0].j, shot.weapon.radius, world.settings.reach);
    const QLineF way(shot.impact, shot.impact + length * unitOf(shot.impact - gun));
    return Situation{
        {{"j", bores[0].j}, {"r_b", shot.weapon.radius}},
        {mark::arrow(way.p1(), way.p2(), Ink::Green),
         mark::label(way.center(), "L", Ink::Green, Qt::AlignRight | Qt::AlignBottom)}};
}

/// The nearest element that the last blast missed.
std::optional<Situation> nearestMiss(const Crater& world)
{
    const Weapon weapon =
        world.shot ? world.shot->weapon : world.settings.weapon(WeaponKind::Rocket);
    const QPointF impact = currentHole(world).centre;
    std::optional<Situation> found;
    for (int n = 1; n < std::ssize(world.page.elements) && weapon.splash > 0; ++n) {
        const QRect rect = world.page.elements[n].rect;
        const QPointF nearest = nearestPoint(rect, impact);
        const double d = distanceBetween(impact, nearest);
        if (d > 0 && !(world.shot && world.shot->hit[n]) && (!found || d < found->values["d"])) {
            found = {{{"D", weapon.damage}, {"S", weapon.splash}, {"d", d}},
                     steps::missMarks({{"impact", impact},
                                       {"S", weapon.splash},
                                       {"nearest", nearest},
                                       {"rect", rect},
                                       {"n", n}}),
                     elementName(world, n)};
        }
    }
    return found;
}

std::optional<Situation> lastPiece(const Crater& world)
{
    if (world.effects.pieces.empty()) {
        return std::nullopt;
    }
    const Piece& piece = world.effects.pieces.back();
    const double t = secondsBetween(piece.born, world.tick);
    const QPointF centre(piece.start.x() + piece.velocity.x() * t,
                         world.settings.rules.fallen(piece.start.y(), piece.velocity.y(),
                                                     world.settings.gravity, t));
    return Situation{{{"y_0", piece.start.y()}, {"v_y", piece.velocity.y()}, {"t", t}},
                     {mark::dot(centre, Ink::Green)},
                     elementName(world, piece.element)};
}

Marks cellPointedOut(QPoint cell, Ink ink)
{
    return {mark::circle(centreOf(cell), 2.5, ink), mark::cell(cell, ink)};
}

/// The first solid cell to the right of the last hole that lies beyond its black rim.
std::optional<Situation> cellInSoot(const Crater& world)
{
    if (!world.shot || world.shot->carved.empty()) {
        return std::nullopt;
    }
    const Shot& shot = *world.shot;
    for (QPoint cell = shot.carved[shot.carved.size() / 2]; isOnPage(cell); ++cell.rx()) {
        const auto distance = [cell](QPoint other) { return distanceBetween(cell, other); };
        const double d = distance(std::ranges::min(shot.carved, {}, distance));
        if (world.page.isSolid(cell) && d > charredWidth && d <= shot.weapon.scorch) {
            return Situation{
                {{"d", d}, {"w", shot.weapon.scorch}, {"bayer", bayer(cell.x(), cell.y())}},
                cellPointedOut(cell, Ink::Yellow)};
        }
    }
    return std::nullopt;
}

std::optional<Situation> cellInShadow(const Crater& world)
{
    for (const QPoint cell : world.shot ? world.shot->carved : std::vector<QPoint>()) {
        if (rowsToLip(world.page, cell) == nearestLip) {
            return Situation{{{"c", world.page.wall(cell).red}}, cellPointedOut(cell, Ink::Blue)};
        }
    }
    return std::nullopt;
}

Equation hpEquation(const char* hardness)
{
    return {{"hp"}, {"b", hardness, "A"}, [](auto... in) { return hitPoints(in...); }};
}

} // namespace

std::vector<Formula> cards()
{
    return {
        {.id = "hp",
         .title = Text("Crater", "Hit points from the area"),
         .equation = hpEquation("k"),
         .decimals = 1,
         .sliders = {"hardness", "imageHardness", "baseHp"},
         .idleSliders = idleHardness,
         .slidersAtStep = hpSlidersAtStep,
         .situation = watched,
         .example = examplePart(Button),
         .legend = Text("Crater", "On the page: hp − the damage so far")},
        {.id = "area",
         .title = Text("Crater", "An element's area"),
         .equation = {{"A"}, {"W", "H"}, [](auto... in) { return area(in...); }},
         .situation = watched,
         .example = examplePart(Button),
         .legend = Text("Crater", "W, H: its width and height, in cells")},
        {.id = "rocket",
         .title = Text("Crater", "The rocket"),
         .sliders = {"rocketRadius", "rocketDamage"}},
        {.id = "edge",
         .title = Text("Crater", "How far the edge reaches"),
         .equation = {{"R"}, {"r", "irr", "s"}, [](auto... in) { return edge(in...); }},
         .sliders = {"rocketRadius", "irr", "bulletRadius", "bulletIrr"},
         .idleSliders = idleAtEdge,
         .situation = pointOfEdge,
         .example = [](const Crater&) { return Variables{{"s", exampleWaves}, {"θ", 1}}; },
         .legend = Text("Crater", "s: the sum of the waves in that direction")},
        {.id = "within",
         .title = Text("Crater", "Is the cell within the edge?"),
         .equation = {{}, {"dx", "dy", "R"}, [](auto... in) { return isWithin(in...); }},
         .situation = onlyAtItsStep,
         .legend = Text("Crater", "dx, dy: from the hole's centre to the cell's")},
        {.id = "waves",
         .title = Text("Crater", "Three waves round the hole"),
         .equation = {{"s"},
                      {"θ", "n_1", "n_3", "K_1", "K_2", "φ_1", "φ_2", "φ_3"},
                      [](auto... in) { return waves(in...); }},
         .sliders = {"lobes", "teeth"},
         .situation = pointOfEdge,
         .example =
             [](const Crater& world) {
                 Crater unshot;
                 unshot.settings = world.settings;
                 return pointOfEdge(unshot)->values;
             }},
        {.id = "imageHp",
         .title = Text("Crater", "Hit points of the image"),
         .equation = hpEquation("k_i"),
         .decimals = 1,
         .sliders = {"imageHardness", "baseHp"},
         .situation = firstImage,
         .example = examplePart(Image),
         .assumes = {"hp"}},
        {.id = "tunnel",
         .title = Text("Crater", "How far on the bullet carves"),
         .equation = {{"L"}, {"j", "r_b", "e"}, [](auto... in) { return boreDistance(in...); }},
         .sliders = {"reach", "bulletRadius"},
         .situation = firstBore,
         .example = [](const Crater&) { return Variables{{"j", bores[0].j}}; }},
        {.id = "bullets",
         .title = Text("Crater", "Bullets needed, rounded up"),
         .equation = {{"N"}, {"hp", "D_b"}, [](auto... in) { return bulletsNeeded(in...); }},
         .sliders = {"bulletDamage", "hardness", "imageHardness"},
         .idleSliders = idleHardness,
         .situation = watched,
         .example = examplePart(Button)},
        {.id = "splash",
         .title = Text("Crater", "Splash damage at a distance"),
         .equation = {{"D′"}, {"D", "d", "S"}, [](auto... in) { return splashDamage(in...); }},
         .decimals = 1,
         .sliders = {"rocketSplash", "rocketDamage"},
         .idleSliders = onlyFor(WeaponKind::Rocket, {"rocketSplash", "rocketDamage"}),
         .situation = nearestMiss,
         .example = [](const Crater&) { return Variables{{"d", exampleMiss}}; }},
        {.id = "size",
         .title = Text("Crater", "Is it small enough to detach?"),
         .equation = {{}, {"A", "a"}, [](auto... in) { return canDetach(in...); }},
         .sliders = {"areaShare"},
         .situation = watched,
         .example = examplePart(Image)},
        {.id = "riddled",
         .title = Text("Crater", "Has it lost too many cells?"),
         .equation = {{}, {"lost", "f", "cells"}, [](auto... in) { return lostTooMuch(in...); }},
         .sliders = {"lostShare"},
         .situation = watched,
         .example = examplePart(Button)},
        {.id = "launch",
         .title = Text("Crater", "How fast a piece is thrown"),
         .equation = {{"v"}, {"P", "A"}, [](auto... in) { return launchSpeed(in...); }},
         .decimals = 1,
         .sliders = {"push"},
         .situation = watched,
         .example = examplePart(Icon)},
        {.id = "fall",
         .title = Text("Crater", "Where a piece has fallen to"),
         .equation = {{"y"}, {"y_0", "v_y", "g", "t"}, [](auto... in) { return fallen(in...); }},
         .sliders = {"gravity"},
         .situation = lastPiece,
         .example =
             [](const Crater&) {
                 return Variables{
                     {"y_0", QRectF(partRects[Button]).center().y()}, {"v_y", -hop}, {"t", 0.5}};
             }},
        {.id = "scorch",
         .title = Text("Crater", "Does soot darken the cell?"),
         .equation = {{}, {"d", "w", "bayer"}, [](auto... in) { return isSooty(in...); }},
         .decimals = 3,
         .sliders = {"scorch"},
         .idleSliders =
             [](const Crater& world) {
                 return lastWeapon(world) == WeaponKind::Bullet ? QStringList("scorch")
                                                                : QStringList();
             },
         .situation = cellInSoot,
         .example =
             [](const Crater& world) {
                 return Variables{{"d", min(4, world.settings.scorch)}, {"bayer", bayer(3, 1)}};
             }},
        {.id = "shadow",
         .title = Text("Crater", "One channel of the wall, in shadow"),
         .equation = {{"c′"}, {"c", "m"}, [](auto... in) { return darker(in...); }},
         .sliders = {"shadow"},
         .situation = cellInShadow,
         .example =
             [](const Crater& world) { return Variables{{"c", world.page.wall({0, 0}).red}}; }},
    };
}

} // namespace pixelaula::crater
