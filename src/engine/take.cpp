#include "engine/take.h"

#include "core/input_limits.h"

#include <algorithm>
#include <utility>

namespace pixelaula {

Take::Take(Scene scene)
    : outline(std::move(scene)), events(std::exchange(outline.events, {})),
      length(outline.target.loop)
{
}

Scene Take::scene() const
{
    Scene scene = outline;
    scene.events = events.all();
    scene.target = {};
    return scene;
}

bool Take::startsLike(const Take& other) const
{
    return outline.seed == other.outline.seed && outline.params == other.outline.params &&
           outline.art == other.outline.art && outline.rules == other.outline.rules;
}

bool Take::losesWorkTo(const Take& later) const
{
    const Art& art = outline.art;
    const bool losesArt =
        !art.isEmpty() && (art.image.cacheKey() != later.outline.art.image.cacheKey() ||
                           art.layout != later.outline.art.layout);
    // Input is only ever cut off at its end, so the last action speaks for them all.
    const Event* last = events.lastAction();
    return losesArt ||
           (last != nullptr && std::ranges::count(later.events.at(last->tick), *last) == 0);
}

std::optional<Take> withoutIdleTime(const Take& take, int ticksToSettle)
{
    constexpr int roomy = limits::ticks / 2;
    Scene scene = take.scene();
    // An event's tick chooses its random numbers, so events move only if they must.
    if (take.events.end() > roomy) {
        int moved = -1;
        int previous = -1;
        for (Event& event : scene.events) {
            moved += std::exchange(previous, event.tick) == event.tick ? 0 : 1;
            event.tick = moved;
        }
    }
    scene.ticks = (scene.events.empty() ? 0 : scene.events.back().tick) + ticksToSettle;
    scene.step.reset();
    return scene.ticks <= roomy + ticksToSettle ? std::optional(Take(scene)) : std::nullopt;
}

} // namespace pixelaula
