// The articles' figures, made by the same rules as the canvas.
#include "core/maths.h"
#include "core/numbers.h"
#include "core/plot.h"
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {
namespace {

Crater unshotWorld(const Settings& settings)
{
    Crater world;
    world.settings = settings;
    world.start();
    return world;
}

/// That part of the page after one shot, with nothing flying over it.
QImage afterShot(const Settings& settings, WeaponKind kind, QPointF impact, const QRect& part)
{
    Crater world = unshotWorld(settings);
    Weapon weapon = settings.weapon(kind);
    weapon.damage = 0;
    Trace silent;
    fire(world, {weapon, impact, Random(), exampleHole(settings).own}, silent);
    PixelBuffer canvas(pageRect.size());
    world.page.copyTo(canvas);
    return canvas.image().copy(part);
}

Figure ownersFigure(const Crater& world)
{
    const Crater own = unshotWorld(world.settings);
    Marks marks{mark::box(pageRect, Ink::Faint).filled(), mark::label({163, 129}, "0")};
    for (int n = Navbar; n <= OtherIcon; ++n) {
        const QRectF rect = partRects[n];
        marks += {mark::box(rect, n == Image ? Ink::Green : Ink::Blue).filled(),
                  mark::label(rect.center(),
                              rect.width() > 50 ? elementName(own, n) : QString::number(n))};
    }
    return {{-2, -2, 244, 139}, marks};
}

Figure hpFigure(const Crater& world)
{
    const Settings& settings = world.settings;
    constexpr double largestArea = 40'000;
    const double most = hitPoints(settings.baseHp,
                                  std::max(settings.hardness, settings.imageHardness), largestArea);
    const Plot plot({Text("Crater", "Area").toString(), 0, largestArea},
                    {"hp", 0, 20 * std::floor(most / 20 + 1)});
    const auto curve = [&](double k, Ink ink) {
        return plot.curve([&](double area) { return hitPoints(settings.baseHp, k, area); }, ink);
    };
    Marks marks{curve(settings.hardness, Ink::Green),
                curve(settings.imageHardness, Ink::Violet).dashed()};
    const Crater own = unshotWorld(settings);
    for (const Part part : {Button, Card, Image}) {
        const Element& element = own.page.elements[part];
        const QPointF point = plot.at(areaOf(element.rect), hitPointsOf(element, settings));
        const Qt::Alignment side =
            part == Card ? Qt::AlignTop | Qt::AlignLeft
                         : (part == Button ? Qt::AlignBottom | Qt::AlignRight : Qt::AlignBottom);
        marks += {mark::dot(point), mark::label(point, elementName(own, part), Ink::Plain, side)};
    }
    return plot.figure(marks);
}

/// Each of the three waves, and their sum. With a strength of 0, a wave drops out.
std::array<double, 4> heightsAt(Hole hole, double theta)
{
    const double all = hole.wavesAt(theta);
    hole.own.K1 = 0;
    const double lastTwo = hole.wavesAt(theta);
    hole.own.K2 = 0;
    const double last = hole.wavesAt(theta);
    return {all - lastTwo, lastTwo - last, last, all};
}

Figure wavesFigure(const Crater& world)
{
    const Hole hole = exampleHole(world.settings);
    const std::array<QString, 4> names{QString::number(hole.n1) + "θ",
                                       QString::number(middleWaves) + "θ",
                                       QString::number(hole.n3) + "θ", "s"};
    constexpr std::array inks{Ink::Blue, Ink::Green, Ink::Violet, Ink::Pink};
    constexpr std::array<double, 4> rows{22, 58, 88, 140};
    Marks marks;
    for (int row = 0; row < 4; ++row) {
        QPolygonF points;
        for (int x = 0; x <= 240; ++x) {
            points << QPointF(45 + x, rows[row] - 28 * heightsAt(hole, 2 * pi * x / 240)[row]);
        }
        marks += {mark::line({45, rows[row]}, {285, rows[row]}, Ink::Faint),
                  mark::curve(points, inks[row]),
                  mark::label({42, rows[row]}, names[row], inks[row], Qt::AlignLeft)};
    }
    marks += {mark::line({8, 104}, {292, 104}), mark::label({45, 186}, "θ = 0", Ink::Faint),
              mark::label({165, 186}, "π", Ink::Faint), mark::label({285, 186}, "2π", Ink::Faint)};
    return {{0, 0, 300, 200}, marks};
}

Figure tunnelFigure(const Crater& world)
{
    Settings settings = world.settings;
    Marks marks;
    for (const int side : {0, 1}) {
        settings.reach = side == 0 ? 1 : world.settings.reach;
        const QRectF frame(side * 152, 0, 148, 111);
        marks += {mark::picture(
                      frame, afterShot(settings, WeaponKind::Bullet, {46, 50}, {34, 33, 32, 24})),
                  mark::label({frame.center().x(), 123}, "e = " + formatNumber(settings.reach),
                              Ink::Green)};
    }
    return {{0, 0, 300, 135}, marks};
}

Figure rimFigure(const Crater& world)
{
    // The window onto the page grows with the hole.
    const Hole hole = exampleHole(world.settings);
    const int half = std::min(45, roundHalfUp(hole.r + hole.swing() + world.settings.scorch));
    const QPoint centre(58, 56);
    const auto at = [&](double theta, double beyond) {
        return QPointF(90, 90) + direction(theta) *
                                     std::clamp(hole.edgeAt(theta) + beyond, 0.0, 1.0 * half) * 90 /
                                     half;
    };
    Marks marks{mark::picture({0, 0, 180, 180},
                              afterShot(world.settings, WeaponKind::Rocket, centre,
                                        {centre - QPoint(half, half), QSize(2 * half, 2 * half)}))};
    const auto point = [&](Text name, double y, QPointF target) {
        marks += {mark::swatch({target - QPointF(3, 3), QSizeF(6, 6)}, Qt::white),
                  mark::arrow({196, y}, target, Ink::Orange),
                  mark::label({196, y}, name.toString(), Ink::Plain, Qt::AlignRight)};
    };
    point(Text("Crater", "shadow"), 30, at(-1.7, -1.5));
    point(Text("Crater", "back wall"), 75, {90, 90});
    point(Text("Crater", "charred rim"), 120, at(0.5, 0.7));
    point(Text("Crater", "soot"), 160, at(1.1, 3.5));
    return {{0, 0, 300, 180}, marks};
}

} // namespace

std::vector<Illustration> figures()
{
    return {{"owners", 244.0 / 139, ownersFigure},
            {"hp", Plot::aspect, hpFigure},
            {"waves", 1.5, wavesFigure},
            {"tunnel", 300.0 / 135, tunnelFigure},
            {"rim", 300.0 / 180, rimFigure}};
}

} // namespace pixelaula::crater
