#include "lessons/sheet/bench.h"
#include "lessons/sheet/rules/rules.h"

#include <bit>
#include <cstring>

namespace pixelaula::sheet {

namespace {

Samples samplesFrom(const Rgba* corner, int width)
{
    Samples samples;
    for (int row = 0; row < oversampling; ++row) {
        std::memcpy(&samples[row * oversampling], corner + pixelIndex(0, row, width),
                    oversampling * sizeof(Rgba));
    }
    return samples;
}

bool areAlike(const Samples& samples)
{
    const auto words = std::bit_cast<std::array<std::uint32_t, samplesInCell>>(samples);
    std::uint32_t differences = 0;
    for (const std::uint32_t word : words) {
        differences |= word ^ words[0];
    }
    return differences == 0;
}

/// Most cells lie away from any edge, and there one sample speaks for them all.
void pixelizeQuickly(Bench& bench, double threshold)
{
    const Rgba* smooth = std::as_const(bench.smooth).pixels();
    const int width = bench.smooth.width();
    const auto materialOf = [threshold](std::span<const Rgba> samples) {
        return isCovered(coverageOf(samples), threshold) ? commonestMaterial(samples) : nullptr;
    };
    std::array last{transparent};
    const Material* lastMaterial = materialOf(last);
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            const Samples samples =
                samplesFrom(smooth + oversampling * pixelIndex(x, y, width), width);
            const bool alike = areAlike(samples);
            if (alike && samples[0] != last[0]) {
                last[0] = samples[0];
                lastMaterial = materialOf(last);
            }
            if (const Material* material = alike ? lastMaterial : materialOf(samples)) {
                bench.makeSolid({x, y}, material);
            }
        }
    }
}

} // namespace

Samples Bench::samplesOf(QPoint cell) const
{
    return samplesFrom(smooth.pixels() +
                           oversampling * pixelIndex(cell.x(), cell.y(), smooth.width()),
                       smooth.width());
}

void Bench::makeSolid(QPoint cell, const Material* material)
{
    materials[pixelIndex(cell.x(), cell.y(), size)] = material;
    frame.set(cell, material->base);
}

void Bench::makeCells(double threshold, Trace& trace)
{
    trace.isListening() ? pixelize(*this, threshold, trace) : pixelizeQuickly(*this, threshold);
}

} // namespace pixelaula::sheet
