// From smooth to pixels: each block of 4×4 samples becomes one cell, solid or empty.
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

#include <algorithm>

namespace pixelaula::sheet {
namespace {

constexpr int samplesInCell = oversampling * oversampling;

Rgba sampleOf(const PixelBuffer& smooth, QPoint cell, int k)
{
    return smooth.at(cell * oversampling + QPoint(k % oversampling, k / oversampling));
}

/// The mean of the samples' alphas, from 0 to 1.
double coverageOf(const PixelBuffer& smooth, QPoint cell)
{
    int sum = 0;
    for (int k = 0; k < samplesInCell; ++k) {
        sum += sampleOf(smooth, cell, k).alpha;
    }
    return sum / (255.0 * samplesInCell);
}

int difference(Rgba a, Rgba b)
{
    return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

/// A vote, not a mean: mixing the samples would make colours that are not in the palette.
const Material* commonestMaterial(const PixelBuffer& smooth, QPoint cell)
{
    std::array<int, material::all.size()> votes{};
    for (int k = 0; k < samplesInCell; ++k) {
        const Rgba sample = sampleOf(smooth, cell, k);
        const auto nearest = std::ranges::min_element(
            material::all, {}, [&](const Material& m) { return difference(m.base, sample); });
        votes[nearest - material::all.begin()] += sample.alpha;
    }
    return &material::all[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace

void pixelize(Bench& bench, double threshold, Trace& trace)
{
    trace.report(steps::coverage, bench.size, threshold);
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            const double c = coverageOf(bench.smooth, {x, y});
            if (isCovered(c, threshold)) {
                const Material* material = commonestMaterial(bench.smooth, {x, y});
                bench.materials[pixelIndex(x, y, bench.size)] = material;
                bench.frame.set({x, y}, material->base);
            }
            trace.report(isCovered(c, threshold) ? steps::solid : steps::empty, x, y, bench.size, c,
                         threshold);
        }
    }
}

} // namespace pixelaula::sheet
