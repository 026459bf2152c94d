#include "core/image_file.h"
#include "lessons/sheet/description.h"

namespace pixelaula::sheet {
namespace {

atlas::Animation walkerAnimation(const Settings& settings)
{
    checkImageSize(settings.frameSize, qint64{settings.frameSize} * settings.frames);
    atlas::Animation animation{.tags = {{.name = "walk"}}};
    Trace silent;
    for (int i = 0; i < settings.frames; ++i) {
        Bench bench(settings.frameSize);
        bakeWalker(bench, settings, i, silent);
        animation.frames.push_back(
            {bench.frame, walkerPivot(settings.frameSize), roundHalfUp(1000.0 / settings.fps)});
        animation.tags[0].frames.push_back(i);
    }
    return animation;
}

} // namespace

Art currentArt(const Sheet& world)
{
    if (world.imported && world.pivotShift().isNull()) {
        return world.art;
    }
    atlas::Animation animation =
        world.imported ? atlas::fromArt(world.art) : walkerAnimation(world.settings);
    for (atlas::Frame& frame : animation.frames) {
        frame.pivot += world.pivotShift();
    }
    return atlas::toArt(animation);
}

} // namespace pixelaula::sheet
