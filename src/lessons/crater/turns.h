// An angle θ can be kept as its direction (cos θ, sin θ). Then no sine needs working out again.
#pragma once

#include <QPointF>

namespace pixelaula::crater {

/// The direction at α + β, from those at α and β: the angle-sum formulas of trigonometry.
constexpr QPointF addAngles(QPointF a, QPointF b)
{
    return {a.x() * b.x() - a.y() * b.y(), a.y() * b.x() + a.x() * b.y()};
}

/// sin(n·θ + φ), from the directions at θ and φ.
constexpr double sineOf(int n, QPointF theta, QPointF phi)
{
    // 13θ is θ + 4θ + 8θ: keep doubling, and add the doubles that n is made of.
    for (; n > 1; n /= 2) {
        phi = n % 2 == 1 ? addAngles(phi, theta) : phi;
        theta = addAngles(theta, theta);
    }
    return addAngles(phi, theta).y();
}

} // namespace pixelaula::crater
