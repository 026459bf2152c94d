// The pose: the feet and hands are placed first; the law of cosines then finds
// the knees and elbows.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

namespace {

void poseLegs(Pose& pose, const Recipe& recipe, Trace& trace)
{
    const double L = recipe.stride;
    const double H = recipe.lift;
    const double a = 4.8 * pose.unit;
    const double b = a;
    for (int k = 0; k < 2; ++k) {
        const double theta = footPhase(pose.phase, k);
        pose.feet[k] = recipe.rules.footAt(theta, L, H, k);
        const QPointF goal = pose.ankle + pose.unit * pose.feet[k];
        // A leg cannot stretch past its bones, nor fold away to nothing.
        const double d = clamp(distanceBetween(pose.hip, goal), a / 10, a + b);
        const double alpha = rootAngle(a, b, d);
        trace.report(steps::knee, "leg", k, "θ", theta, "foot", pose.feet[k],
                     "root", pose.hip, "goal", goal, "a", a, "b", b, "d", d,
                     "α", alpha);
        pose.legs[k] = limbOf(pose.hip, goal, a, d, -alpha);
    }
}

void poseArms(Pose& pose, Trace& trace)
{
    const double a = 3.5 * pose.unit;
    const double b = a;
    for (int k = 0; k < 2; ++k) {
        // Each arm swings against the leg on its side.
        const double swing = -pose.feet[k].x();
        const QPointF hand(0.6 + 1.1 * swing, 5.4 - 0.25 * abs(swing));
        const QPointF goal = pose.shoulder + pose.unit * hand;
        const double d = min(distanceBetween(pose.shoulder, goal), a + b);
        const double alpha = rootAngle(a, b, d);
        trace.report(steps::elbow, "limb", 2 + k, "root", pose.shoulder, "goal",
                     goal, "a", a, "b", b, "d", d, "α", alpha);
        pose.arms[k] = limbOf(pose.shoulder, goal, a, d, alpha);
    }
}

} // namespace

Pose poseOf(const Recipe& recipe, int i, Trace& trace)
{
    const QPointF ground = walkerPivot(recipe.frameSize) * oversampling;
    const double unit = (ground.y() - oversampling) / 28;
    const int F = recipe.frames;
    const double phi = phaseOf(i, F);
    const double h = recipe.rules.hipHeight(phi, recipe.stride, recipe.lift);
    trace.report(steps::pose, "i", i, "F", F, "φ", phi, "h", h, "L",
                 recipe.stride, "H", recipe.lift, "ground", ground);

    Pose pose{.unit = unit, .phase = phi};
    pose.ankle = ground - QPointF(0, pose.radius(1.2));
    pose.hip = pose.ankle - unit * QPointF(0, h);
    pose.shoulder = pose.hip + unit * QPointF(0.4, -5.4);
    pose.head = pose.shoulder + unit * QPointF(0.6, -5.6);
    poseLegs(pose, recipe, trace);
    poseArms(pose, trace);
    return pose;
}

/// Leg 0 is the near one. The far leg is half a turn behind it.
double footPhase(double phi, int k)
{
    const double theta = phi + k * pi;
    // Take off a whole turn, so that the angle stays below 2π.
    return theta - 2 * pi * floor(theta / (2 * pi));
}

/// The first bone turns away from the straight line to the goal.
Limb limbOf(QPointF root, QPointF goal, double a, double d, double turn)
{
    const double aim = angleOf(goal - root);
    return {root, root + a * direction(aim + turn), root + d * direction(aim)};
}

} // namespace pixelaula::sheet
