// One frame of the walker in the making, and the four jobs that are done on it.
#pragma once

#include "lessons/sheet/materials.h"
#include "lessons/sheet/pose.h"

#include <vector>

namespace pixelaula::sheet {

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

    int size;
    PixelBuffer smooth;
    PixelBuffer frame;
    std::vector<const Material*> materials;
};

constexpr bool isCovered(double coverage, double threshold)
{
    return coverage >= threshold;
}

void drawBody(Bench& bench, const Pose& pose, Trace& trace);
void pixelize(Bench& bench, double threshold, Trace& trace);
void addLight(Bench& bench, Trace& trace);
void addOutline(Bench& bench, Trace& trace);

/// While a frame is on the bench, the canvas shows its smooth drawing at the top left, and its
/// cells in this place beside it.
constexpr QRect benchCells(int frameSize)
{
    return {oversampling * frameSize + 5, 3, 2 * frameSize, 2 * frameSize};
}

} // namespace pixelaula::sheet
