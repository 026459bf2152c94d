// What the window draws over the page: labels, the owner map, the edge, the splash and the table.
#include "core/mark_painter.h"
#include "core/numbers.h"
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {
namespace {

Ink ownerInk(int n)
{
    constexpr std::array inks{Ink::Blue,   Ink::Green,  Ink::Pink,
                              Ink::Orange, Ink::Violet, Ink::Yellow};
    return n == 0 ? Ink::Faint : inks[(n - 1) % inks.size()];
}

Marks ownerMarks(const Crater& world)
{
    const Page& page = world.page;
    std::vector<Rgba> tints;
    Marks labels;
    for (int n = 0; n < std::ssize(page.elements); ++n) {
        const QColor ink = inkColour(ownerInk(n), Ground::Canvas);
        tints.push_back(rgba(ink.red(), ink.green(), ink.blue(), 225));
        const QRectF rect = page.elements[n].rect;
        if (n > 0 && page.elements[n].attached) {
            labels +=
                {mark::box(rect, ownerInk(n)), mark::label(rect.center(), QString::number(n))};
        }
    }
    PixelBuffer map(pageRect.size());
    Rgba* pixel = map.pixels();
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            *pixel++ = page.isSolid({x, y}) ? tints[page.owner({x, y})] : transparent;
        }
    }
    Marks marks{mark::picture(pageRect, map.image())};
    return marks += labels;
}

Marks edgeMarks(const Crater& world)
{
    Marks marks;
    for (const Hole& hole : world.shot ? world.shot->holes : std::vector{currentHole(world)}) {
        marks += {mark::circle(hole.centre, hole.r, Ink::Orange).dashed(),
                  mark::curve(outlineOf(hole), Ink::Pink)};
    }
    return marks;
}

Marks splashMarks(const Crater& world)
{
    const Weapon weapon =
        world.shot ? world.shot->weapon : world.settings.weapon(WeaponKind::Rocket);
    const QPointF impact = currentHole(world).centre;
    Marks marks{mark::circle(impact, weapon.splash, Ink::Violet).dashed(),
                mark::dot(impact, Ink::Violet)};
    for (size_t n = 1; n < world.page.elements.size(); ++n) {
        const QLineF gap(impact, nearestPoint(world.page.elements[n].rect, impact));
        if (weapon.splash > 0 &&
            world.settings.rules.splashDamage(weapon.damage, gap.length(), weapon.splash) > 0 &&
            !(world.shot && world.shot->hit[n])) {
            marks.push_back(mark::arrow(gap.p1(), gap.p2(), Ink::Yellow));
        }
    }
    return marks;
}

Table elementTable(const Crater& world, bool live)
{
    Table table{{Text("Crater", "Element").toString(), "hp"}};
    table[0] +=
        live ? QStringList{Text("Crater", "Damage").toString(), Text("Crater", "Lost").toString()}
             : QStringList{Text("Crater", "Area").toString(),
                           Text("Crater", "Can detach").toString()};
    for (int n = 0; n < std::ssize(world.page.elements); ++n) {
        const Element& element = world.page.elements[n];
        const double area = areaOf(element.rect);
        QStringList row{elementName(world, n),
                        formatFixed(hitPointsOf(element, world.settings), 1)};
        const QString lost = element.attached
                                 ? QString("%1/%2").arg(element.lost).arg(element.cells)
                                 : Text("Crater", "detached").toString();
        table.push_back(row +
                        (live ? QStringList{formatNumber(element.damage, 1), lost}
                              : QStringList{formatNumber(area),
                                            yesOrNo(canDetach(area, world.settings.areaShare))}));
    }
    return table;
}

Mark hpLabel(const Element& element, double hp)
{
    const QString damage = element.damage > 0 ? " − " + formatNumber(element.damage, 1) : QString();
    // On the lower edge, where it hides little of a small element.
    const bool isSmall = element.rect.height() < 30;
    return mark::label(QRectF(element.rect).bottomRight() + QPointF(0, isSmall ? -2 : 0),
                       "hp " + formatFixed(hp, 1) + damage,
                       element.damage < hp ? Ink::Green : Ink::Pink,
                       Qt::AlignLeft | (isSmall ? Qt::AlignBottom : Qt::AlignTop))
        .sized(0.85);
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

} // namespace

QPolygonF outlineOf(const Hole& hole)
{
    constexpr int pieces = 240;
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i) {
        const double theta = 2 * pi * i / pieces;
        points << hole.centre + max(0, hole.edgeAt(theta)) * direction(theta);
    }
    return points;
}

std::vector<Handle> handles()
{
    return {ringHandle("rocketRadius", &Settings::rocketRadius, 0),
            ringHandle("rocketSplash", &Settings::rocketSplash, pi)};
}

QString describe(const Crater& world)
{
    return Text("Crater", "A web page to shoot at. Empty cells: {holes}. Elements still attached: "
                          "{attached} of {count}.")
        .fill({{"holes", world.page.holes()},
               {"attached", std::ranges::count(world.page.elements, true, &Element::attached) - 1},
               {"count", world.page.elements.size() - 1}});
}

QString elementName(const Crater& world, int n)
{
    return QString::number(n) + " " + kindOf(world, n).toString();
}

Marks captions(const Crater& world, std::optional<Cursor> /*cursor*/)
{
    // Until the first shot, a ring shows the hole that a rocket would make.
    Marks marks = world.shot ? Marks() : edgeMarks(world);
    for (int n = 1; n < std::ssize(world.page.elements); ++n) {
        // While a piece flies, its label stays behind to say why it came off.
        const Element& element = world.page.elements[n];
        if (element.attached || std::ranges::count(world.effects.pieces, n, &Piece::element) > 0) {
            marks.push_back(hpLabel(element, hitPointsOf(element, world.settings)));
        }
    }
    return marks;
}

std::vector<Overlay> overlays()
{
    return {{.id = "owners", .label = Text("Crater", "Owner of each cell"), .marks = ownerMarks},
            {.id = "edge", .label = Text("Crater", "Edge curve"), .marks = edgeMarks},
            {.id = "splash", .label = Text("Crater", "Splash radius"), .marks = splashMarks},
            {.id = "elements",
             .label = Text("Crater", "Table of elements"),
             .table = [](const Crater& world) { return elementTable(world, false); }},
            {.id = "damage",
             .label = Text("Crater", "Table of damage"),
             .table = [](const Crater& world) { return elementTable(world, true); }}};
}

} // namespace pixelaula::crater
