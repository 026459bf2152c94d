// How a circle moves, and how far it is from another.
#include "lessons/asteroids/circle.h"

#include "core/maths.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

Circle::Circle(QPointF position, double radius, double rotation)
    : position(position), radius(radius)
{
    turnTo(rotation);
}

void Circle::turnTo(double degrees)
{
    rotation = degrees;
    heading = headingOf(degrees); // (cos, sin) of degrees − 90°
}

double wrap(double value, double size)
{
    if (value > size) {
        return 0;
    }
    return value < 0 ? size : value;
}

QPointF wrapped(QPointF point)
{
    return {wrap(point.x(), field.width()), wrap(point.y(), field.height())};
}

void moveCircle(Circle& circle, size_t i, Trace& trace)
{
    const QPointF next = circle.position + circle.heading * circle.speed;
    circle.position = wrapped(next);
    trace.report(steps::forMove(next, circle.position), i, circle.position, circle.radius,
                 circle.rotation, circle.speed, next);
}

double gapBetween(QPointF offset, double r1, double r2)
{
    const double d = length(offset); // √(dx² + dy²)
    return d - (r1 + r2);
}

double gapBetween(const Circle& a, const Circle& b)
{
    return gapBetween(b.position - a.position, a.radius, b.radius);
}

} // namespace pixelaula::asteroids
