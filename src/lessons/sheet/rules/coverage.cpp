// From smooth to pixels: each block of samples becomes one cell, solid or
// empty.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

#include <algorithm>

namespace pixelaula::sheet {

void pixelize(Bench& bench, double T, Trace& trace)
{
    const int FR = bench.size;
    trace.report(steps::coverage, "FR", FR, "T", T, "perCell", samplesInCell);
    for (int y = 0; y < FR; ++y) {
        for (int x = 0; x < FR; ++x) {
            const QPoint cell(x, y);
            const Samples samples = bench.samplesOf(cell);
            const double c = coverageOf(samples);
            if (isCovered(c, T)) {
                bench.makeSolid(cell, commonestMaterial(samples));
                trace.report(steps::solid, "cell", cell, "c", c);
            } else {
                trace.report(steps::empty, "cell", cell, "c", c);
            }
        }
    }
}

/// The mean of the samples' alphas, from 0 to 1.
double coverageOf(std::span<const Rgba> samples)
{
    int sum = 0;
    for (const Rgba sample : samples) {
        sum += sample.alpha;
    }
    return sum / (255.0 * samples.size());
}

/// A vote, not a mean: mixing would make colours that are not in the palette.
const Material* commonestMaterial(std::span<const Rgba> samples)
{
    std::array<int, material::all.size()> votes{};
    for (const Rgba sample : samples) {
        votes[material::nearestTo(sample)] += sample.alpha;
    }
    return &material::all[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace pixelaula::sheet
