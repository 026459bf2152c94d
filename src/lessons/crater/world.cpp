#include "lessons/crater/world.h"

#include "lessons/crater/layout.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <QJsonArray>

namespace pixelaula::crater {
namespace {

constexpr int ticksBetweenShots = ticksPerSecond * 14 / 10;
constexpr int ticksBetweenPages = ticksPerSecond * 22;

/// Any weapon, at some point of an element that is still there.
Shot randomShot(const Crater& world)
{
    Random random = world.randomFor("autoFire");
    std::vector<QRectF> targets;
    for (const Element& element : world.page.elements) {
        if (element.attached) {
            targets.emplace_back(element.rect);
        }
    }
    const QRectF target = random.pick(targets);
    const double x = random.between(target.left(), target.right());
    const double y = random.between(target.top(), target.bottom());
    const auto kind = static_cast<WeaponKind>(random.whole(0, 2));
    return {world.settings.weapon(kind), {x, y}, random};
}

} // namespace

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
        next.edge = Edge{edge[0].toDouble(), edge[1].toDouble(), edge[2].toDouble(),
                         edge[3].toDouble(), edge[4].toDouble()};
    }
    fire(*this, next, trace);
}

void Crater::advance(Trace& trace)
{
    effects.expire(tick + 1);
    if (!settings.autoFire) {
        return;
    }
    if (++autoTicks == ticksBetweenPages) {
        start();
        trace.announce(steps::newPage);
    } else if (autoTicks % ticksBetweenShots == 0) {
        fire(*this, randomShot(*this), trace);
    }
}

QJsonObject Crater::state(const PixelBuffer& /*canvas*/) const
{
    QJsonArray elements;
    for (const Element& element : page.elements) {
        elements << QJsonObject{{"hp", hitPoints(element, settings)},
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
    return qsizetype{sizeof(Crater)} + page.bytes() + effects.bytes();
}

} // namespace pixelaula::crater
