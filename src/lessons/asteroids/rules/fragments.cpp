// A big asteroid breaks into smaller ones, and those break by the very same
// rule.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

/// θ is the rotation of the shot.
void breakUp(Space& world, const Circle& asteroid, double theta, Trace& trace)
{
    const QPointF centre = asteroid.position;
    const double r = asteroid.radius;
    const double rmin = world.settings.minRadius;
    const double alpha = world.settings.spread;
    const int n = world.settings.fragments;

    world.explode(asteroid);
    if (splits(r, rmin)) {
        world.lastSplit = {centre, theta};
        const double radius = fragmentRadius(r);
        trace.report(steps::split, "centre", centre, "r", r, "r_min", rmin,
                     "r′", radius, "θ", theta, "α", alpha, "n", n);
        for (int k = 0; k < n && world.hasRoom(); ++k) {
            world.addFragment(
                {.kind = Kind::Asteroid,
                 .position = centre,
                 .radius = radius,
                 .rotation = fragmentRotation(theta, k, alpha, n)});
            trace.report(steps::fragment, "k", k, "θ_k",
                         world.asteroids.back().rotation);
        }
    } else {
        trace.report(steps::crumble, "centre", centre, "r", r, "r_min", rmin);
    }
}

} // namespace pixelaula::asteroids
