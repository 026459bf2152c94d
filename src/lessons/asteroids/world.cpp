#include "lessons/asteroids/world.h"

#include "lessons/asteroids/drawing.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/rules.h"

#include <QJsonArray>

namespace pixelaula::asteroids {
namespace {

QJsonObject placeOf(const Circle& circle)
{
    return {{"x", circle.position.x()},
            {"y", circle.position.y()},
            {"rotation", withinOneTurn(circle.rotation)},
            {"radius", circle.radius},
            {"speed", circle.speed}};
}

QJsonArray placesOf(const std::vector<Circle>& circles)
{
    QJsonArray places;
    std::ranges::transform(circles, std::back_inserter(places), placeOf);
    return places;
}

} // namespace

std::unique_ptr<World> Space::clone() const
{
    return std::make_unique<Space>(*this);
}

void Space::start()
{
    if (settings.headStart) {
        arrangeHeadStart(*this);
    }
    followSettings();
}

void Space::apply(const Event& event, Random /*random*/, Trace& trace)
{
    if (event.action == u"fire") {
        firePressed = true;
    } else if (event.action == u"aim") {
        aimShip(ship, event.position(), trace);
    } else if (event.action == u"asteroid") {
        asteroids.emplace_back(event.position(), event.number("radius"), event.number("rotation"));
    } else {
        for (const auto& [name, key] : keyNames) {
            if (event.word("key") == QLatin1String(name)) {
                held.*key = event.flag("held");
            }
        }
    }
}

void Space::advance(Trace& trace)
{
    followSettings();
    std::erase_if(blasts, [this](const Blast& blast) { return age - blast.born >= blastTicks; });
    shield = std::max(0, shield - 1);

    if (!isOver()) {
        flyShip(*this, trace);
        fireShot(*this, trace);
    }
    firePressed = false;
    moveShots(shots, trace);
    sendWave(*this, trace);
    moveAsteroids(*this, trace);
    if (settings.shipCollides && !isOver() && shield == 0) {
        testShip(*this, trace);
    }
}

/// A slider also changes what is already in flight.
void Space::followSettings()
{
    ship.radius = settings.shipRadius;
    for (Circle& shot : shots) {
        shot.radius = settings.shotRadius;
    }
}

void Space::draw(PixelBuffer& canvas, Trace& trace) const
{
    drawSpace(canvas, *this, trace);
}

QJsonObject Space::state(const PixelBuffer& /*canvas*/) const
{
    QJsonObject state{{"score", score},
                      {"ship", placeOf(ship)},
                      {"shots", placesOf(shots)},
                      {"asteroids", placesOf(asteroids)}};
    if (settings.shipCollides) {
        state["lives"] = livesLeft();
        state["status"] = isOver() ? "gameOver" : "playing";
    }
    return state;
}

qsizetype Space::bytes() const
{
    const size_t blastBytes = sizeof(Blast) + settings.fragments * sizeof(QPointF);
    const size_t circleBytes = (shots.size() + asteroids.size()) * sizeof(Circle);
    const size_t total = sizeof(Space) + circleBytes + blasts.size() * blastBytes;
    return static_cast<qsizetype>(total);
}

} // namespace pixelaula::asteroids
