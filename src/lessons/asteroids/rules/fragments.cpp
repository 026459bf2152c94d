// A big asteroid breaks into smaller ones, and those break by the very same
// rule.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

/// θ is the rotation of the shot.
void breakUp(Space& world, const Circle& asteroid, double theta, Trace& trace)
{
    const Rules& rules = world.settings.rules;
    const QPointF centre = asteroid.position;
    const double r = asteroid.radius;
    const double rmin = world.settings.minRadius;
    const double alpha = world.settings.spread;
    const int n = world.settings.fragments;
    const double t = world.seconds();

    world.explode(asteroid);
    if (splits(r, rmin)) {
        world.lastSplit = {centre, theta, t};
        const double radius = rules.fragmentRadius(r, n);
        trace.report(steps::split, "centre", centre, "r", r, "r_min", rmin,
                     "r′", radius, "θ", theta, "α", alpha, "n", n, "t", t);
        for (int k = 0; k < n && world.hasRoom(); ++k) {
            world.addFragment(
                {.kind = Kind::Asteroid,
                 .position = centre,
                 .radius = radius,
                 .rotation = rules.fragmentRotation(theta, k, alpha, n, t)});
            trace.report(steps::fragment, "k", k, "θ_k",
                         world.asteroids.back().rotation);
        }
    } else {
        trace.report(steps::crumble, "centre", centre, "r", r, "r_min", rmin);
    }
}

} // namespace pixelaula::asteroids
