// A dark line, one pixel wide, lets the figure stand out from any background.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void addOutline(Bench& bench, Trace& trace)
{
    const int FR = bench.size;
    trace.report(steps::outline, "FR", FR);
    for (int y = 0; y < FR; ++y) {
        for (int x = 0; x < FR; ++x) {
            const QPoint cell(x, y);
            if (bench.isSolid(cell)) {
                continue;
            }
            // Corners do not count: they would thicken the line on every slope.
            const int n = bench.isSolid({x - 1, y}) +
                          bench.isSolid({x + 1, y}) +
                          bench.isSolid({x, y - 1}) + bench.isSolid({x, y + 1});
            if (n > 0) {
                bench.frame.set(cell, outlineColour);
                trace.report(steps::edge, "cell", cell, "n", n);
            } else {
                trace.report(steps::clear, "cell", cell, "n", n);
            }
        }
    }
}

} // namespace pixelaula::sheet
