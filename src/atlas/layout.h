// Where each frame lies in a sheet.
#pragma once

#include "atlas/rules/formulas.h"

#include <QRect>

#include <vector>

namespace pixelaula::atlas {

struct Spacing {
    [[nodiscard]] int margin() const { return marginOf(padding, extrude); }
    [[nodiscard]] int gap() const { return gapOf(padding, extrude); }

    int padding = 1;
    int extrude = 0;
};

struct Layout {
    [[nodiscard]] bool isOneEvenRow() const { return perRow == std::ssize(frames); }

    QSize size;
    std::vector<QRect> frames;
    Spacing spacing;
    int perRow = 0; ///< The frames in a full row; 0 if they differ in size.
};

Layout layOutEvenly(int count, int perRow, QSize size, Spacing spacing);
/// Left to right, wrapping into a new row before the sheet gets wider than 4096 pixels.
Layout layOut(const std::vector<QSize>& sizes, Spacing spacing);

} // namespace pixelaula::atlas
