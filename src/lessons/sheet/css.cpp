#include "lessons/sheet/css.h"

namespace pixelaula::sheet {

double cssDrift(const Sheet& world)
{
    const Settings& settings = world.settings;
    const int gap = settings.spacing().gap();
    if (settings.css == Css::NoPadding) {
        // Every jump falls short by one gap, and the errors add up.
        return -gap * (world.frame - world.plan().pageOf(world.frame).first);
    }
    if (settings.css == Css::NoSteps) {
        const int part = world.clock * settings.fps % ticksPerSecond;
        return 1.0 * part / ticksPerSecond * (world.placeOf(world.frame).width() + gap);
    }
    return 0;
}

std::vector<QStringList> cssRule(const Sheet& world)
{
    const Settings& settings = world.settings;
    const int frames = world.plan().count();
    const QRect first = world.plan().trueLayout.frames[0];
    const int end = settings.css == Css::NoPadding
                        ? -first.x() - frames * first.width()
                        : cssEnd(frames, first.width(), settings.spacing());
    // CSS writes its decimals with a point in every language.
    const QString seconds = QString::number(1.0 * frames / settings.fps, 'g', 4) + "s ";
    const auto px = [](int value) { return QString::number(value) + "px"; };
    return {
        {"width, height", px(first.width()) + ", " + px(first.height())},
        {"background-position", px(-first.x()) + " " + px(-first.y())},
        {"animation", seconds + (settings.css == Css::NoSteps ? QString("linear")
                                                              : QString("steps(%1)").arg(frames))},
        {"@keyframes to", px(end)}};
}

} // namespace pixelaula::sheet
