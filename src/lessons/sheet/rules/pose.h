// The stick figure at one moment of its walk.
#pragma once

#include "core/trace.h"
#include "lessons/sheet/settings.h"

#include <array>

namespace pixelaula::sheet {

/// The smooth drawing has this many pixels along each side of a cell.
constexpr int oversampling = 4;

/// Two bones: hip, knee and ankle, or shoulder, elbow and hand.
struct Limb {
    QPointF root;
    QPointF joint;
    QPointF tip;
};

/// In pixels of the smooth drawing.
struct Pose {
    /// The radius of a part, never so thin that no cell would be solid.
    [[nodiscard]] double radius(double units) const
    {
        return std::max(units * unit, 0.65 * oversampling);
    }

    double unit = 1; ///< The figure is about 27 of these tall.
    double phase = 0;
    QPointF ankle; ///< Of a foot that stands straight below the hip.
    QPointF hip;
    QPointF shoulder;
    QPointF head;
    std::array<QPointF, 2> feet;
    std::array<Limb, 2> legs; ///< Near, then far.
    std::array<Limb, 2> arms;
};

Limb limbOf(QPointF root, QPointF goal, double a, double d, double turn);
double footPhase(double phi, int k);
Pose poseOf(const Recipe& recipe, int i, Trace& trace);

} // namespace pixelaula::sheet
