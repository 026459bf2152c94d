// One tick of any lesson.
#pragma once

#include "engine/lesson.h"

#include <span>

namespace pixelaula {

/// The last step of every tick.
extern const Step handOver;

Event setEvent(const Parameter& parameter, double value);

/// Puts a new world, with the same settings and art, in the place of `world`.
void restartWorld(const Lesson& lesson, std::unique_ptr<World>& world);
/// A `reset` puts a new world in the place of `world`.
void runTick(const Lesson& lesson, std::unique_ptr<World>& world, std::span<const Event> events,
             Trace& trace);
void drawFrame(const World& world, PixelBuffer& canvas, Trace& trace);

} // namespace pixelaula
