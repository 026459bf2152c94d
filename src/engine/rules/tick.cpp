// The game loop: take the input, move the world on, draw it, show it.
#include "engine/tick.h"

namespace pixelaula {

void runTick(const Lesson& lesson, std::unique_ptr<World>& world,
             std::span<const Event> events, Trace& trace)
{
    int actions = 0;
    for (const Event& event : events) {
        if (event.action == u"set") {
            const Parameter& parameter =
                parameterNamed(lesson, event.word("param"));
            parameter.store(*world, parameter.fromJson(event.fields["value"]));
            if (parameter.effect == Effect::Restart) {
                restartWorld(lesson, world);
            }
        } else if (event.action == u"reset") {
            restartWorld(lesson, world);
        } else {
            world->apply(event, world->randomFor("event").fork(actions++),
                         trace);
        }
    }
    world->advance(trace);
    ++world->tick;
    ++world->age;
}

void drawFrame(const World& world, PixelBuffer& canvas, Trace& trace)
{
    if (canvas.size() != world.canvasSize()) {
        canvas = PixelBuffer(world.canvasSize());
    }
    world.draw(canvas, trace);
    // Only now, once a frame, does the finished buffer go to the screen.
    trace.report(handOver, "tick", world.tick - 1, "w", canvas.width(), "h",
                 canvas.height());
}

} // namespace pixelaula
