// Where each frame lies in a sheet.
#pragma once

#include <QRect>

#include <vector>

namespace pixelaula::atlas {

/// Two neighbours cannot both extrude into one shared pixel, so each brings its own.
struct Spacing {
    [[nodiscard]] int margin() const { return padding + extrude; }
    [[nodiscard]] int gap() const { return padding + 2 * extrude; }

    int padding = 1;
    int extrude = 0;
};

struct Layout {
    QSize size;
    std::vector<QRect> frames;
};

/// The x of frame `index` in a row of frames that are all `frameSize` wide.
int frameLeft(int index, int frameSize, Spacing spacing);
/// The width of a sheet with one such row.
int rowWidth(int frames, int frameSize, Spacing spacing);

/// Left to right, wrapping into a new row before the sheet gets wider than 4096 pixels.
Layout layOut(const std::vector<QSize>& sizes, Spacing spacing);

} // namespace pixelaula::atlas
