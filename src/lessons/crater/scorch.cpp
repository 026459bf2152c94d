// The burnt band round a hole: black at the rim, then ever fewer specks of soot.
#include "core/maths.h"
#include "lessons/crater/distances.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "raster/bayer.h"

#include <utility>

namespace pixelaula::crater {

double sootDensity(double d, double width)
{
    // 0 where the black rim ends, 1 where the band ends.
    const double t = std::clamp((d - charredWidth) / (width - charredWidth), 0.0, 1.0);
    return 0.9 * portable(std::pow(1 - t, 1.15));
}

namespace {

/// A squared distance is a whole number, so a short table holds every density.
const std::vector<double>& densitiesFor(double w)
{
    thread_local double known = -1;
    thread_local std::vector<double> densities;
    if (std::exchange(known, w) != w) {
        densities.clear();
        for (int squared = 0; squared <= w * w; ++squared) {
            densities.push_back(sootDensity(std::sqrt(squared), w));
        }
    }
    return densities;
}

} // namespace

void scorch(Crater& world, const Cells& carved, const QRect& bounds, Trace& trace)
{
    Page& page = world.page;
    Random random = world.shot->random.fork("embers");
    const double w = world.shot->weapon.scorch;
    // Only this shot's cells count, so an older hole's rim is not burnt again.
    const Distances distances(carved, bounds, static_cast<int>(w));
    const QRect area = distances.area() & pageRect;
    trace.report(steps::scorch, area.topLeft(), area.width(), area.height(), w);

    const std::vector<double>& densities = densitiesFor(w);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint cell(x, y);
            if (!page.isSolid(cell)) {
                continue;
            }
            const int squared = distances.squared(cell);
            if (squared >= std::ssize(densities)) {
                trace.report(steps::beyond, cell, w);
                continue;
            }
            const Rgba before = page.colour(cell);
            if (squared <= charredWidth * charredWidth) {
                if (random.chance(0.5)) {
                    world.effects.embers.push_back({cell, world.tick});
                }
                page.paint(cell, darkened(before, charredFactor));
                trace.report(steps::charred, cell, std::sqrt(squared), w, before.packed());
            } else {
                const bool sooty = densities[squared] > bayer(x, y);
                page.paint(cell, either(sooty, darkened(before, sootFactor), before));
                trace.report(sooty ? steps::sooty : steps::clean, cell, std::sqrt(squared), w,
                             before.packed());
            }
        }
    }
}

} // namespace pixelaula::crater
