// From smooth to pixels: each block of 4×4 samples becomes one cell, solid or empty.
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace pixelaula::sheet {
namespace {

constexpr int samplesInCell = oversampling * oversampling;

using Samples = std::array<Rgba, samplesInCell>;

Samples samplesOf(const Rgba* smooth, int width, QPoint cell)
{
    Samples samples;
    const QPoint corner = cell * oversampling;
    for (int row = 0; row < oversampling; ++row) {
        std::memcpy(&samples[row * oversampling],
                    smooth + pixelIndex(corner.x(), corner.y() + row, width),
                    oversampling * sizeof(Rgba));
    }
    return samples;
}

/// Most cells lie away from any edge, and there one sample speaks for them all.
std::span<const Rgba> thoseThatMatter(const Samples& samples)
{
    const auto words = std::bit_cast<std::array<std::uint32_t, samplesInCell>>(samples);
    std::uint32_t differences = 0;
    for (const std::uint32_t word : words) {
        differences |= word ^ words[0];
    }
    return std::span(samples).first(differences == 0 ? 1 : samples.size());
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

int difference(Rgba a, Rgba b)
{
    return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

const Material* nearestMaterial(Rgba sample)
{
    for (const Material& material : material::all) {
        if (material.base == sample) {
            return &material;
        }
    }
    return &*std::ranges::min_element(material::all, {}, [&](const Material& material) {
        return difference(material.base, sample);
    });
}

/// A vote, not a mean: mixing the samples would make colours that are not in the palette.
const Material* commonestMaterial(std::span<const Rgba> samples)
{
    std::array<int, material::all.size()> votes{};
    for (const Rgba sample : samples) {
        const Material* nearest = nearestMaterial(sample);
        votes[nearest - material::all.data()] += sample.alpha;
    }
    return &material::all[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace

void pixelize(Bench& bench, double threshold, Trace& trace)
{
    trace.report(steps::coverage, bench.size, threshold);
    const Rgba* smooth = bench.smooth.pixels();
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            const Samples all = samplesOf(smooth, bench.smooth.width(), {x, y});
            const std::span<const Rgba> samples = thoseThatMatter(all);
            const double c = coverageOf(samples);
            if (isCovered(c, threshold)) {
                const Material* material = commonestMaterial(samples);
                bench.materials[pixelIndex(x, y, bench.size)] = material;
                bench.frame.set({x, y}, material->base);
            }
            trace.report(isCovered(c, threshold) ? steps::solid : steps::empty, x, y, bench.size, c,
                         threshold);
        }
    }
}

} // namespace pixelaula::sheet
