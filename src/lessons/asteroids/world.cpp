#include "lessons/asteroids/world.h"

#include "lessons/asteroids/quick_move.h"
#include "lessons/asteroids/rules/rules.h"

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
    artwork = std::make_shared<const Artwork>(art);
    if (settings.headStart) {
        arrangeHeadStart();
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
        asteroids.push_back(
            {Kind::Asteroid, event.position(), event.number("radius"), event.number("rotation")});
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

    isPlayersTurn = true;
    if (!isOver()) {
        flyShip(*this, trace);
        fireShot(*this, trace);
    }
    firePressed = false;
    moveShots(*this, trace);
    isPlayersTurn = false;
    sendWave(*this, trace);
    if (trace.isListening() || settings.rules.oneMove.typed) {
        moveAsteroids(*this, trace);
    } else {
        moveAsteroidsQuickly(*this, trace);
    }
    if (settings.shipCollides && !isOver() && shield == 0) {
        testShip(*this, trace);
    }
}

int Space::livesLeft() const
{
    return static_cast<int>(livesAfter(settings.lives, crashes));
}

void Space::explode(const Circle& circle)
{
    blasts.push_back({circle.position, circle.radius * (circle.kind == Kind::Ship ? 3 : 1), age});
}

void Space::addFragment(const Circle& fragment)
{
    asteroids.push_back(fragment);
    blasts.back().trails.push_back(headingOf(fragment.rotation));
}

/// Skips the wait for a first hit: the wave is round the ship, and a shot is on its way.
void Space::arrangeHeadStart()
{
    Random random = randomFor("headStart");
    for (int i = 0; i < settings.waveSize; ++i) {
        const QPointF way = headingOf(360.0 * i / settings.waveSize);
        const double spacing = i == 0 ? 1 : random.between(1, 1.5);
        const QPointF position = shipHome + QPointF(90 * way.x(), 52 * way.y()) * spacing;
        const double rotation = random.whole(0, lastRotation);
        asteroids.push_back({Kind::Asteroid, position, settings.waveRadius, rotation});
    }
    const QPointF start = asteroids.front().position - headingOf(0) * settings.shotSpeed;
    shots.push_back(
        {Kind::Shot, start, settings.shotRadius, 0, settings.shotSpeed, settings.shotLife});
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
