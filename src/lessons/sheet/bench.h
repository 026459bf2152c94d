// One frame of the walker in the making.
#pragma once

#include "lessons/sheet/materials.h"
#include "lessons/sheet/rules/pose.h"

#include <vector>

namespace pixelaula::sheet {

constexpr int samplesInCell = oversampling * oversampling;
using Samples = std::array<Rgba, samplesInCell>;

struct Bench {
    explicit Bench(int frameSize)
        : size(frameSize), smooth(QSize(size, size) * oversampling), frame(QSize(size, size)),
          materials(static_cast<size_t>(size) * size)
    {
    }

    /// Null for an empty cell, and outside the frame.
    [[nodiscard]] const Material* materialAt(QPoint cell) const
    {
        return frame.contains(cell) ? materials[pixelIndex(cell.x(), cell.y(), size)] : nullptr;
    }
    [[nodiscard]] bool isSolid(QPoint cell) const { return materialAt(cell) != nullptr; }
    [[nodiscard]] Samples samplesOf(QPoint cell) const;
    void makeSolid(QPoint cell, const Material* material);
    /// Turns the smooth drawing into cells: by `pixelize` for a listener, and otherwise faster.
    void makeCells(double threshold, Trace& trace);

    int size;
    PixelBuffer smooth;
    PixelBuffer frame;
    std::vector<const Material*> materials;
};

/// While a frame is on the bench, the canvas shows its smooth drawing at the top left, and its
/// cells in this place beside it.
constexpr QRect benchCells(int frameSize)
{
    return {oversampling * frameSize + 5, 3, 2 * frameSize, 2 * frameSize};
}

} // namespace pixelaula::sheet
