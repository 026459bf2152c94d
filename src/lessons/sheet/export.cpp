#include "core/image_file.h"
#include "core/slices.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/rules/rules.h"

#include <numeric>

namespace pixelaula::sheet {
namespace {

atlas::Animation walkerAnimation(const Settings& settings, const Progress& progress)
{
    checkImageSize(settings.frameSize, qint64{settings.frameSize} * settings.frames);
    Resumable<std::vector<atlas::Frame>> frames(progress);
    Trace silent;
    for (auto i = static_cast<int>(frames->size()); i < settings.frames; ++i, frames.pauseIfDue()) {
        progress.update(i, settings.frames);
        Bench bench(settings.frameSize);
        bakeWalker(bench, settings, i, silent);
        frames->push_back(
            {bench.frame, walkerPivot(settings.frameSize), roundHalfUp(1000.0 / settings.fps)});
    }
    atlas::Tag walk{.name = "walk", .frames = std::vector<int>(settings.frames)};
    std::iota(walk.frames.begin(), walk.frames.end(), 0);
    return {.frames = *frames, .tags = {walk}};
}

} // namespace

atlas::Animation animationOf(const Sheet& world, const Progress& progress)
{
    atlas::Animation animation = world.imported ? atlas::fromArt(world.art, progress)
                                                : walkerAnimation(world.settings, progress);
    for (atlas::Frame& frame : animation.frames) {
        frame.pivot += world.pivotShift();
    }
    return animation;
}

} // namespace pixelaula::sheet
