#include "lessons/crater/world.h"

#include "lessons/crater/layout.h"
#include "lessons/crater/quick_carve.h"
#include "lessons/crater/rules/rules.h"

#include <QJsonArray>

namespace pixelaula::crater {

Shot Crater::randomShot() const
{
    Random random = randomFor("autoFire");
    std::vector<QRectF> targets;
    for (const Element& element : page.elements) {
        if (element.attached) {
            targets.emplace_back(element.rect);
        }
    }
    const QRectF target = random.pick(targets);
    const double x = random.between(target.left(), target.right());
    const double y = random.between(target.top(), target.bottom());
    const auto kind = static_cast<WeaponKind>(random.whole(0, 2));
    return {settings.weapon(kind), {x, y}, random};
}

Text weaponName(WeaponKind kind)
{
    static constexpr std::array names{Text("Crater", "Bullet"), Text("Crater", "Rocket"),
                                      Text("Crater", "Bomb")};
    return names.at(static_cast<size_t>(kind));
}

Text kindOf(const Crater& world, int n)
{
    static constexpr std::array names{
        Text("Crater", "page"), Text("Crater", "navbar"), Text("Crater", "image"),
        Text("Crater", "card"), Text("Crater", "button"), Text("Crater", "button"),
        Text("Crater", "text"), Text("Crater", "icon"),   Text("Crater", "icon")};
    if (world.art.isEmpty() || n == Background) {
        return names.at(n);
    }
    return world.page.elements[n].isImage ? names[Image] : Text("Crater", "box");
}

const QStringList& weaponIds()
{
    static const QStringList ids{"bullet", "rocket", "bomb"};
    return ids;
}

std::unique_ptr<World> Crater::clone() const
{
    return std::make_unique<Crater>(*this);
}

void Crater::start()
{
    page = pageOf(art);
    effects = {};
    shot.reset();
    autoTicks = 0;
}

void Crater::apply(const Event& event, Random random, Trace& trace)
{
    const auto kind = static_cast<WeaponKind>(weaponIds().indexOf(event.word("weapon")));
    Shot next{settings.weapon(kind), event.position(), random};
    if (const QJsonArray edge = event.fields[u"edge"].toArray(); !edge.isEmpty()) {
        next.waves = Waves{edge[0].toDouble(), edge[1].toDouble(), edge[2].toDouble(),
                           edge[3].toDouble(), edge[4].toDouble()};
    }
    fire(*this, next, trace);
}

void Crater::land(const Shot& next)
{
    shot = next;
    shot->tick = tick;
    shot->carved.reserve(static_cast<size_t>(8 * squared(next.weapon.radius)));
    effects.spark(next.impact, next.weapon.kind == WeaponKind::Bullet ? 3 : 16, tick,
                  next.random.fork("sparks"));
}

void Crater::makeHole(QPointF centre, double r, double irr, Trace& trace)
{
    Hole& hole = shot->holes.emplace_back(Hole{centre, r, irr, settings.lobes, settings.teeth});
    hole.own = shot->waves ? *shot->waves : Waves::random(shot->randomOfLastHole().fork("edge"));
    hole.edge = settings.rules.edge;
    trace.isListening() || hole.edge.typed ? carve(*this, hole, trace) : carveQuickly(*this, hole);
}

void Crater::advance(Trace& trace)
{
    effects.expire(tick + 1);
    if (settings.autoFire) {
        fireByItself(*this, trace);
    }
}

void Crater::draw(PixelBuffer& canvas, Trace& trace) const
{
    drawCrater(canvas, *this, trace);
}

QJsonObject Crater::state(const PixelBuffer& /*canvas*/) const
{
    QJsonArray elements;
    for (const Element& element : page.elements) {
        elements << QJsonObject{{"hp", hitPointsOf(element, settings)},
                                {"damage", element.damage},
                                {"lost", element.lost},
                                {"cells", element.cells},
                                {"canDetach", canDetach(areaOf(element.rect), settings.areaShare)},
                                {"attached", element.attached}};
    }
    return {{"holes", page.holes()}, {"elements", elements}};
}

qsizetype Crater::bytes() const
{
    return qsizetype{sizeof(Crater)} + page.bytes() + effects.bytes() +
           (shot ? std::ssize(shot->carved) * qsizetype{sizeof(QPoint)} : 0);
}

} // namespace pixelaula::crater
