// A dark line, one pixel wide, lets the figure stand out from any background.
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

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
            const int n = bench.isSolid({x - 1, y}) + bench.isSolid({x + 1, y}) +
                          bench.isSolid({x, y - 1}) + bench.isSolid({x, y + 1});
            if (n > 0) {
                bench.frame.set(cell, outlineColour);
            }
            trace.report(n > 0 ? steps::edge : steps::clear, cell, bench.size, n);
        }
    }
}

} // namespace pixelaula::sheet
