#include "lessons/snake/world.h"

#include "atlas/costumes.h"
#include "lessons/snake/drawing/apple.h"
#include "lessons/snake/layout.h"
#include "lessons/snake/quick_bite.h"
#include "lessons/snake/rules/rules.h"

#include <QJsonArray>

#include <array>
#include <utility>

namespace pixelaula::snake {
namespace {

/// A scene may drop apples of its own, but the board holds no more than this.
constexpr size_t mostApples = 1000;

QJsonObject pointToJson(QPointF point)
{
    return {{"x", point.x()}, {"y", point.y()}};
}

} // namespace

void Snake::advance(Trace& trace)
{
    if (isOver()) {
        return;
    }
    if (head().length != settings.segmentLength) {
        stretch(chain, settings.segmentLength);
    }
    aim(*this, trace);
    moveHead(*this, trace);
    dragBody(chain, settings.rules, seconds(), trace);

    testWall(*this, trace);
    if (!isOver() && (trace.isListening() || hasBite(chain))) {
        testBite(*this, trace);
    }
    // Collisions come before apples, so a snake cannot score on the tick in which it dies.
    if (isOver()) {
        return;
    }
    int eaten = eatWithBody(*this, trace);
    eaten += eatWithHead(*this, trace);
    grow(*this, eaten, trace);
    spawnApple(*this, randomFor("apple"), trace);
}

void Snake::start()
{
    appleFrames = atlas::costumePlaces(art, appleCostume().id);
    layOut(*this);
}

void Snake::apply(const Event& event, Random /*random*/, Trace& /*trace*/)
{
    if (isOver()) {
        return;
    }
    if (event.action == u"target") {
        setTarget(event.position());
    } else if (apples.size() < mostApples) {
        apples.push_back({event.position(), settings.appleLife});
    }
}

void Snake::setTarget(QPointF point)
{
    target = point;
    journey = distanceBetween(head().end(), point);
    arrived = false;
}

bool Snake::noteContact(Contact& contact, QPointF point)
{
    const Contact before = std::exchange(contact, {point, age});
    return !settings.practice || before.age != age - 1;
}

void Snake::crash(Status cause)
{
    status = settings.practice ? Status::Playing : cause;
}

void Snake::draw(PixelBuffer& canvas, Trace& trace) const
{
    drawBoard(canvas, *this, trace);
}

QJsonObject Snake::state(const PixelBuffer& /*canvas*/) const
{
    static constexpr std::array statusNames{"playing", "hitWall", "bitItself"};
    QJsonArray appleList;
    for (const Apple& apple : apples) {
        QJsonObject entry = pointToJson(apple.position);
        entry["life"] = apple.life;
        appleList << entry;
    }
    return {{"status", statusNames.at(static_cast<size_t>(status))},
            {"score", score},
            {"segments", static_cast<int>(chain.size())},
            {"head", pointToJson(head().end())},
            {"tail", pointToJson(chain.back().start)},
            {"apples", appleList}};
}

std::unique_ptr<World> Snake::clone() const
{
    return std::make_unique<Snake>(*this);
}

qsizetype Snake::bytes() const
{
    return qsizetype{sizeof(Snake)} + std::ssize(chain) * qsizetype{sizeof(Segment)} +
           std::ssize(apples) * qsizetype{sizeof(Apple)};
}

} // namespace pixelaula::snake
