#include "lessons/sheet/css.h"

namespace pixelaula::sheet {

int cssEndOf(const atlas::Layout& layout, Css rule)
{
    const QRect first = layout.frames[0];
    const int gap = rule == Css::NoPadding ? 0 : layout.spacing.gap();
    return atlas::cssEnd(first.x(), static_cast<int>(layout.frames.size()), first.width() + gap);
}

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
    const atlas::Layout& layout = world.plan().trueLayout;
    const QRect first = layout.frames[0];
    const auto px = [](int value) { return QString::number(value) + "px"; };
    std::vector<QStringList> rule{{"width, height", px(first.width()) + ", " + px(first.height())},
                                  {"background-position", px(-first.x()) + " " + px(-first.y())}};
    // Even jumps can only follow one row of frames that are alike.
    if (layout.isOneEvenRow()) {
        // CSS writes its decimals with a point in every language.
        const QString seconds = QString::number(1.0 * layout.perRow / settings.fps, 'g', 4) + "s ";
        rule.push_back({"animation", seconds + (settings.css == Css::NoSteps
                                                    ? QString("linear")
                                                    : QString("steps(%1)").arg(layout.perRow))});
        rule.push_back({"@keyframes to", px(cssEndOf(layout, settings.css))});
    }
    return rule;
}

} // namespace pixelaula::sheet
