#include "lessons/snake/drawing/shapes.h"

#include "lessons/snake/drawing/apple.h"
#include "lessons/snake/drawing/reach_edge.h"
#include "lessons/snake/rules/rules.h"

#include <algorithm>

namespace pixelaula::snake {
namespace {

constexpr Rgba jade{40, 205, 140};
constexpr Rgba lagoon{40, 175, 200};
constexpr Rgba pupil{8, 20, 24};

Shape spot(QPointF centre, double radius, Brush brush, Text name)
{
    return {{centre, centre, radius}, brush, name};
}

/// Dots ahead of the head, so that a resting snake still shows its speed.
void addPace(Shapes& shapes, const Snake& snake)
{
    const QPointF gap = ticksBetweenDots * stride(snake.head(), speedOf(snake));
    for (int i = 1; i <= 5; ++i) {
        shapes.push_back(spot(snake.head().end() + i * gap, 2, {{205, 180, 255}, 1 - 0.13 * i},
                              Text("Snake", "A dot that shows the speed")));
    }
}

void addApple(Shapes& shapes, const Snake& snake, const Apple& apple)
{
    const double r = snake.settings.appleRadius;
    if (snake.appleFrames.empty()) {
        addFruit(shapes, apple.position, r);
    }
    if (!snake.isOver()) {
        const double spent = std::max(0.0, 1 - 1.0 * apple.life / snake.settings.appleLife);
        addCrosshair(shapes,
                     spot(apple.position, 0.8, {mix(chalk, alarm, spent)},
                          Text("Snake", "An apple's crosshair")),
                     reachOf(r) + 3, -apple.life);
    }
}

void addCollision(Shapes& shapes, QPointF point, double alpha)
{
    constexpr int rays = 8;
    for (int i = 0; i < rays && alpha > 0; ++i) {
        const QPointF ray = direction(2 * pi * (i + 0.5) / rays);
        shapes.push_back({{point + 11 * ray, point + 19 * ray, 1.5},
                          {i % 2 == 0 ? alarm : beadColour, alpha},
                          Text("Snake", "The mark of a collision")});
    }
}

} // namespace

void addCrosshair(Shapes& shapes, const Shape& hub, double radius, int age)
{
    constexpr double spin = 0.075;
    const QPointF centre = hub.capsule.from;
    for (int i = 0; i < 4; ++i) {
        const QPointF spoke = radius * direction(spin * age + i * pi / 2);
        shapes.push_back(
            {{centre + 0.62 * spoke, centre + spoke, hub.capsule.radius}, hub.brush, hub.name});
    }
}

double closeness(const Snake& snake)
{
    const double left = distanceBetween(snake.head().end(), snake.target);
    return snake.arrived ? 1 : std::clamp(1 - left / std::max(1.0, snake.journey), 0.0, 1.0);
}

double freshness(const Snake& snake, const Contact& contact)
{
    constexpr double ticksToFade = 90;
    const int ticksAgo = snake.age - contact.age;
    return std::clamp(2 - 2 * ticksAgo / ticksToFade, 0.0, 1.0);
}

Rgba stripeOf(const Chain& chain, int i)
{
    return mix(i % 2 == 0 ? lime : jade, lagoon, 0.6 * i / static_cast<int>(chain.size()));
}

bool hasRoomForBeads(const Chain& chain)
{
    return chain.front().length >= 6;
}

Shapes guideShapes(const Snake& snake)
{
    Shapes shapes;
    if (snake.settings.practice && !snake.isOver()) {
        addPace(shapes, snake);
    }
    if (snake.settings.rules.isWithinReach.typed && !snake.isOver()) {
        for (const QPointF point : reachEdge(snake)) {
            shapes.push_back(spot(point, 1.2, {{255, 170, 90}},
                                  Text("Snake", "A dot on the edge of the head's reach")));
        }
    }
    if (!snake.arrived && !snake.isOver()) {
        const Shape hub =
            spot(snake.target, 1.4, {mix({110, 190, 255}, {255, 96, 96}, closeness(snake))},
                 Text("Snake", "The target"));
        shapes.push_back(hub);
        addCrosshair(shapes, hub, 12, snake.age);
    }
    return shapes;
}

Shapes headShapes(const Snake& snake)
{
    const double radius = 2.5 + 0.7 * snake.settings.bodyWidth;
    const QPointF end = snake.head().end();
    const QPointF forward = radius * direction(snake.head().angle);
    const auto at = [&](double ahead, double aside) {
        return end + ahead * forward + aside * QPointF(-forward.y(), forward.x());
    };
    Shapes shapes;
    const auto add = [&](QPointF from, QPointF to, double size, Rgba colour, Text name) {
        shapes.push_back({{from, to, size * radius}, {colour}, name});
    };
    if (snake.age % 90 < 24 || snake.isOver()) {
        const Text tongue = Text("Snake", "The tongue");
        add(at(0.8, 0), at(1.6, 0), 0.13, alarm, tongue);
        add(at(1.6, 0), at(2, 0.3), 0.1, alarm, tongue);
        add(at(1.6, 0), at(2, -0.3), 0.1, alarm, tongue);
    }
    add(at(-0.2, 0), at(0, 0), 1, lime, Text("Snake", "The head"));
    for (const double side : {-0.55, 0.55}) {
        add(at(0.1, side), at(0.1, side), 0.46, chalk, Text("Snake", "An eye"));
        if (snake.isOver()) {
            add(at(-0.15, side), at(0.35, side), 0.11, pupil, Text("Snake", "A pupil"));
        } else {
            add(at(0.22, side), at(0.22, side), 0.27, pupil, Text("Snake", "A pupil"));
        }
    }
    return shapes;
}

Shapes appleShapes(const Snake& snake)
{
    Shapes shapes;
    for (const Apple& apple : snake.apples) {
        addApple(shapes, snake, apple);
    }
    return shapes;
}

Shapes collisionShapes(const Snake& snake)
{
    Shapes shapes;
    // The collision that ended the game stays marked.
    addCollision(shapes, snake.wall.point,
                 snake.status == Status::HitWall ? 1 : freshness(snake, snake.wall));
    addCollision(shapes, snake.bite.point,
                 snake.status == Status::BitItself ? 1 : freshness(snake, snake.bite));
    return shapes;
}

} // namespace pixelaula::snake
