// The game loop: take the input, move the world on, draw it, show it.
#include "engine/tick.h"

namespace pixelaula {

void runTick(const Lesson& lesson, std::unique_ptr<World>& world,
             std::span<const Event> events, Trace& trace)
{
    TickRules rules(lesson, world, trace);
    int actions = 0;
    for (const Event& event : events) {
        if (event.isAction()) {
            const Random random = world->randomFor("event").fork(actions++);
            world->apply(event, random, trace);
        } else {
            changeSetting(lesson, world, event);
            rules.follow();
        }
    }
    world->advance(trace);
    ++world->tick;
    ++world->age;
}

std::optional<RuleTrouble> drawFrame(const World& world, PixelBuffer& canvas,
                                     Trace& trace)
{
    if (canvas.size() != world.canvasSize()) {
        canvas = PixelBuffer(world.canvasSize());
    }
    std::optional<RuleTrouble> trouble;
    const RuleMeter meter(world.tick - 1, trouble);
    world.draw(canvas, trace);
    // Only now, once a frame, does the finished buffer go to the screen.
    trace.report(handOver, "tick", world.tick - 1, "w", canvas.width(), "h",
                 canvas.height());
    return trouble;
}

} // namespace pixelaula
