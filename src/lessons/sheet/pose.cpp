// The pose: sine and cosine move the feet and hands; the law of cosines finds knees and elbows.
#include "lessons/sheet/pose.h"

#include "core/maths.h"
#include "lessons/sheet/bake_steps.h"

#include <algorithm>

namespace pixelaula::sheet {

double rootAngle(double a, double b, double d)
{
    const double cosA = std::clamp((a * a + d * d - b * b) / (2 * a * d), -1.0, 1.0);
    return angleOf({cosA, std::sqrt(1 - cosA * cosA)});
}

namespace {

/// Limb k has two bones of length a. A knee bends forwards (side −1), an elbow backwards (+1).
Limb reach(int k, QPointF root, QPointF goal, double a, int side, Trace& trace)
{
    const double d = std::min(distanceBetween(root, goal), 2 * a);
    const double aim = angleOf(goal - root);
    const double angle = rootAngle(a, a, d);
    const Limb limb{root, root + a * direction(aim + side * angle), root + d * direction(aim)};
    trace.report(k < 2 ? steps::knee : steps::elbow, k, root, limb.joint, limb.tip, a, d, angle);
    return limb;
}

} // namespace

Pose poseOf(const Recipe& recipe, int i, Trace& trace)
{
    const QPointF ground = walkerPivot(recipe.frameSize) * oversampling;
    const double u = (ground.y() - oversampling) / 28;
    // The frames share one whole turn, so the last one leads back into the first.
    Pose pose{.unit = u, .phase = 2 * pi * i / recipe.frames};
    trace.report(steps::pose, i, recipe.frames, pose.phase, ground);

    const QPointF ankle = ground - QPointF(0, pose.radius(1.2));
    const double bob = sine(pose.phase) * sine(pose.phase);
    pose.hip = ankle - u * QPointF(0, 8 + 1.3 * bob);
    pose.shoulder = pose.hip + u * QPointF(0.4, -5.4);
    pose.head = pose.shoulder + u * QPointF(0.6, -5.6);
    for (int k = 0; k < 2; ++k) {
        // The far leg is half a turn behind. A foot lifts only while it swings forwards.
        const QPointF turn = direction(pose.phase + k * pi);
        const QPointF foot(recipe.stride * turn.x(), recipe.lift * std::min(0.0, turn.y()));
        pose.legs[k] = reach(k, pose.hip, ankle + u * foot, 4.8 * u, -1, trace);
    }
    for (int k = 0; k < 2; ++k) {
        // Each arm swings against the leg on its side.
        const double swing = -recipe.stride * cosine(pose.phase + k * pi);
        const QPointF hand(0.6 + 1.1 * swing, 5.4 - 0.25 * std::abs(swing));
        pose.arms[k] = reach(2 + k, pose.shoulder, pose.shoulder + u * hand, 3.5 * u, 1, trace);
    }
    return pose;
}

} // namespace pixelaula::sheet
