// A dark line, one pixel wide, lets the figure stand out from any background.
#include "atlas/pixels.h"
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

#include <algorithm>

namespace pixelaula::sheet {

void addOutline(Bench& bench, Trace& trace)
{
    trace.report(steps::outline, bench.size);
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            const QPoint cell(x, y);
            if (bench.isSolid(cell)) {
                continue;
            }
            // Corners do not count: with them the line would be thicker on every slope.
            const auto n = std::ranges::count_if(
                atlas::fourWays, [&](QPoint side) { return bench.isSolid(cell + side); });
            bench.frame.set(cell, n > 0 ? outlineColour : transparent);
            trace.report(n > 0 ? steps::edge : steps::clear, cell, bench.size, n);
        }
    }
}

} // namespace pixelaula::sheet
