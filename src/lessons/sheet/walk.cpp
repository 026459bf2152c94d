// One tick of the walk. The position keeps its decimals, and the clock alone chooses the frame.
#include "lessons/sheet/walk.h"

#include "lessons/sheet/play_steps.h"

#include <algorithm>

namespace pixelaula::sheet {

double nextPosition(double x, double velocity)
{
    return x + velocity / ticksPerSecond;
}

int frameAt(double t, int fps, int frames)
{
    // The hair's breadth keeps 2.9999999999 from counting as 2.
    return static_cast<int>(std::floor(t * fps + 1e-9)) % frames;
}

namespace {

void chooseFrame(Sheet& world, Trace& trace)
{
    const int f = world.settings.fps;
    const int count = world.plan().count();
    if (world.held) {
        world.frame = std::min(*world.held, count - 1);
        trace.report(steps::held, world.frame, world.placeOf(world.frame).topLeft(),
                     world.placeOf(world.frame).width(), world.placeOf(world.frame).height());
    } else if (world.playlist) {
        const std::vector<double>& ends = world.playlist->ends;
        const double ms =
            std::fmod(1000.0 * world.clock * f / (usualFps * ticksPerSecond), ends.back());
        world.frame = world.playlist->frames[std::ranges::upper_bound(ends, ms) - ends.begin()];
        trace.report(steps::byDuration, world.frame, ms, ends.back(),
                     world.placeOf(world.frame).topLeft(), world.placeOf(world.frame).width(),
                     world.placeOf(world.frame).height());
    } else {
        world.frame = frameAt(world.seconds(), f, count);
        trace.report(steps::byRate, world.frame, world.seconds(), f, count,
                     world.placeOf(world.frame).topLeft(), world.settings.frameSize,
                     world.settings.frameSize);
    }
}

} // namespace

void walk(Sheet& world, Trace& trace)
{
    ++world.clock;
    world.airborne = std::max(0, world.airborne - 1);
    // Once it is wholly out of the view, it comes back in at the other side.
    const double half = world.plan().widestFrame * world.settings.scale / 2;
    const double lap = usualView.width() + 2 * half;
    world.x = nextPosition(world.x, world.heading() * world.settings.speed);
    world.x -= lap * std::floor((world.x + half) / lap);
    trace.report(steps::choose, world.seconds(), world.position(), world.stage().view.x());
    chooseFrame(world, trace);
}

} // namespace pixelaula::sheet
