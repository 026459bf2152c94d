#include "core/image_file.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {
namespace {

atlas::Animation walkerAnimation(const Settings& settings, const Progress& progress)
{
    checkImageSize(settings.frameSize, qint64{settings.frameSize} * settings.frames);
    atlas::Animation animation{.tags = {{.name = "walk"}}};
    Trace silent;
    for (int i = 0; i < settings.frames; ++i) {
        progress.update(i, settings.frames);
        Bench bench(settings.frameSize);
        bakeWalker(bench, settings, i, silent);
        animation.frames.push_back(
            {bench.frame, walkerPivot(settings.frameSize), roundHalfUp(1000.0 / settings.fps)});
        animation.tags[0].frames.push_back(i);
    }
    return animation;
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
