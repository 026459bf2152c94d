// One tick of the walk. The position keeps its decimals, and the clock alone
// chooses the frame.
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
    } else if (world.playlist) {
        // Imported frames each have a duration of their own.
        const double ms = world.playlist->timeAt(world.clock, f);
        world.frame = world.playlist->showing(ms);
        trace.report(steps::byDuration, "i", world.frame, "ms", ms, "loop",
                     world.playlist->ends.back(), "place",
                     world.placeOf(world.frame));
    } else {
        world.frame = static_cast<int>(atlas::frameAt(t, f, F));
        trace.report(steps::byRate, "i", world.frame, "t", t, "f", f, "F", F,
                     "place", world.placeOf(world.frame));
    }
}

} // namespace

void walk(Sheet& world, Trace& trace)
{
    ++world.clock;
    world.airborne = std::max(0, world.airborne - 1);
    const double width = world.plan().widestFrame * world.settings.scale;
    const double X = world.x;
    const int k = world.heading();
    const double v = world.settings.speed;
    world.x = wrapped(nextPosition(X, k, v), width);
    trace.report(steps::choose, "X", X, "k", k, "v", v, "Y_0",
                 world.stage().ground, "u", world.jumpLeft(), "onCanvas",
                 feetOf(world) + world.stage().view.topLeft());
    chooseFrame(world, trace);
}

QPointF feetOf(const Sheet& world)
{
    return {world.x, jumpY(world.stage().ground, world.jumpLeft())};
}

} // namespace pixelaula::sheet
