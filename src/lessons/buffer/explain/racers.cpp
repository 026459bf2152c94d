// The race: every racer clears its own picture, and draws the same discs on it.
#include "lessons/buffer/drawing/racing_discs.h"
#include "lessons/buffer/explain/explain.h"

namespace pixelaula::buffer {
namespace {

constexpr QSize raceCanvas(160, 90);

/// A processor learns a frame that never changes, so the racers go round several.
template <class Picture>
Racer racerFor(Text label, Random random, Picture picture, void (*draw)(Picture&, const Discs&))
{
    std::vector<Discs> frames(16);
    for (size_t i = 0; i < frames.size(); ++i) {
        frames[i] = randomDiscs(random.fork(i), raceCanvas, 300, 2, 12, {.alpha = 0.3});
    }
    return {label, [frames, picture, draw, next = size_t{0}]() mutable {
                if constexpr (std::is_same_v<Picture, QImage>) {
                    picture.fill(0);
                } else {
                    picture.clear();
                }
                draw(picture, frames[next++ % frames.size()]);
            }};
}

} // namespace

std::vector<Racer> racers(const Buffer& world)
{
    const Random random = world.randomFor("race");
    const PixelBuffer blank(raceCanvas);
    return {racerFor(Text("Buffer", "A QPainter call for each pixel"), random, blank.image(),
                     drawByPixelCalls),
            racerFor(Text("Buffer", "A QPainter call for each disc"), random, blank.image(),
                     drawByShapeCalls),
            racerFor(Text("Buffer", "Writing into the buffer"), random, blank, drawByBuffer)};
}

} // namespace pixelaula::buffer
