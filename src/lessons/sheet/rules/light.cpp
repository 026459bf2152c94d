// One light for every frame: it catches the upper edges and misses the lower
// ones.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void addLight(Bench& bench, Trace& trace)
{
    const int FR = bench.size;
    trace.report(steps::light, "FR", FR);
    for (int y = 0; y < FR; ++y) {
        for (int x = 0; x < FR; ++x) {
            const QPoint cell(x, y);
            if (!bench.isSolid(cell)) {
                continue;
            }
            const Material& material = *bench.materialAt(cell);
            if (!bench.isSolid({x, y - 1})) {
                bench.frame.set(cell, material.highlight);
                trace.report(steps::highlight, "cell", cell);
            } else if (!bench.isSolid({x, y + 1})) {
                bench.frame.set(cell, material.shade);
                trace.report(steps::shade, "cell", cell);
            } else {
                trace.report(steps::inner, "cell", cell);
            }
        }
    }
}

} // namespace pixelaula::sheet
