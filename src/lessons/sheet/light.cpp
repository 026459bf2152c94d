// One light for every frame: it catches the upper edges and misses the lower ones.
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

namespace pixelaula::sheet {

void addLight(Bench& bench, Trace& trace)
{
    trace.report(steps::light, bench.size);
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            const Material* material = bench.materialAt({x, y});
            if (material == nullptr) {
                continue;
            }
            if (!bench.isSolid({x, y - 1})) {
                bench.frame.set({x, y}, material->highlight);
                trace.report(steps::highlight, x, y, bench.size);
            } else if (!bench.isSolid({x, y + 1})) {
                bench.frame.set({x, y}, material->shade);
                trace.report(steps::shade, x, y, bench.size);
            } else {
                bench.frame.set({x, y}, material->base);
                trace.report(steps::inner, x, y, bench.size);
            }
        }
    }
}

} // namespace pixelaula::sheet
