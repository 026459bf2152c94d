// One tick of the walk: move on, keeping the decimals, and choose the frame.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

namespace {

/// Once it is wholly out of the view, it comes back in at the other side.
double wrapped(double X, double width)
{
    const double lap = usualView.width() + width;
    return X - lap * std::floor((X + width / 2) / lap);
}

void chooseFrame(Sheet& world, Trace& trace)
{
    const double t = world.seconds();
    const int f = world.settings.fps;
    const int F = world.plan().count();
    if (world.held) {
        world.frame = std::min(*world.held, F - 1);
        trace.report(steps::held, "i", world.frame, "place",
                     world.placeOf(world.frame));
    } else if (world.followsPlaylist()) {
        // Imported frames each have a duration of their own.
        const double ms = world.playlist->timeAt(world.clock, f);
        world.frame = world.playlist->showing(ms);
        trace.report(steps::byDuration, "i", world.frame, "ms", ms, "loop",
                     world.playlist->ends.back(), "place",
                     world.placeOf(world.frame));
    } else {
        const double X = world.x;
        const int k = world.heading();
        const double u = world.jumpLeft();
        const Rules& rules = world.settings.rules;
        world.frame = static_cast<int>(rules.frameAt(t, f, F, X, k, u));
        trace.report(steps::byRate, "i", world.frame, "f", f, "F", F, "X", X,
                     "place", world.placeOf(world.frame));
    }
}

} // namespace

void walk(Sheet& world, Trace& trace)
{
    ++world.clock;
    world.sinceJump = std::min(world.sinceJump + 1, longestJump);
    const double width = world.plan().widestFrame * world.settings.scale;
    const double X = world.x;
    const int k = world.heading();
    const double v = world.settings.speed;
    const double t = world.seconds();
    const double u = world.jumpLeft();
    const Rules& rules = world.settings.rules;
    world.x = wrapped(rules.nextPosition(X, k, v, t, u), width);
    trace.report(steps::choose, "X", X, "k", k, "v", v, "Y_0",
                 world.stage().ground, "u", u, "t", t, "t_j",
                 world.jumpSeconds(), "onCanvas",
                 feetOf(world) + world.stage().view.topLeft());
    chooseFrame(world, trace);
}

QPointF feetOf(const Sheet& world)
{
    const Rules& rules = world.settings.rules;
    const double Y = rules.jumpY(world.stage().ground, world.jumpLeft(),
                                 world.jumpSeconds(), world.seconds());
    return {world.x, Y};
}

} // namespace pixelaula::sheet
