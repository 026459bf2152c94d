// The burnt band round a hole: black at the rim, then ever fewer specks of soot.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "raster/bayer.h"
#include "raster/nearest.h"

namespace pixelaula::crater {
namespace {

/// For each cell of `area`, row by row, the nearest carved cell as an index into that area.
std::vector<int> nearestCarved(const Cells& carved, const QRect& area)
{
    std::vector<int> nearest(static_cast<size_t>(area.width()) * area.height(), -1);
    for (const QPoint cell : carved) {
        const int i = (cell.y() - area.y()) * area.width() + cell.x() - area.x();
        nearest[i] = i;
    }
    spreadNearest(area.size(), nearest);
    return nearest;
}

} // namespace

double sootDensity(double d, double width)
{
    // 0 where the black rim ends, 1 where the band ends.
    const double t = std::clamp((d - charredWidth) / (width - charredWidth), 0.0, 1.0);
    return 0.9 * portable(std::pow(1 - t, 1.15));
}

void scorch(Crater& world, const Cells& carved, const QRect& bounds, Trace& trace)
{
    Page& page = world.page;
    Random random = world.shot->random.fork("embers");
    const double w = world.shot->weapon.scorch;
    const int margin = static_cast<int>(w);
    const QRect area = bounds.adjusted(-margin, -margin, margin, margin) & pageRect;
    // Only this shot's cells count, so an older hole's rim is not burnt again.
    const std::vector<int> nearest = nearestCarved(carved, area);
    trace.report(steps::scorch, area.topLeft(), area.width(), area.height(), w);

    // A squared distance is a whole number, so a short table holds every density.
    QVarLengthArray<double> densities;
    for (int squared = 0; squared <= w * w; ++squared) {
        densities << sootDensity(std::sqrt(squared), w);
    }

    for (int y = area.top(), i = 0; y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x, ++i) {
            const QPoint cell(x, y);
            if (!page.isSolid(cell)) {
                continue;
            }
            const QPoint hole =
                area.topLeft() + QPoint(nearest[i] % area.width(), nearest[i] / area.width());
            const int squared = QPoint::dotProduct(cell - hole, cell - hole);
            const Rgba before = page.colour(cell);
            if (squared >= densities.size()) {
                continue;
            }
            if (squared <= charredWidth * charredWidth) {
                if (random.chance(0.5)) {
                    world.effects.embers.push_back({cell, world.tick});
                }
                page.paint(cell, darkened(before, charredFactor));
                trace.report(steps::charred, cell, hole, w, before.packed());
            } else {
                const bool sooty = densities[squared] > bayer(x, y);
                page.paint(cell, sooty ? darkened(before, sootFactor) : before);
                trace.report(sooty ? steps::sooty : steps::clean, cell, hole, w, before.packed());
            }
        }
    }
}

} // namespace pixelaula::crater
