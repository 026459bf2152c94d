// Frames of one size lie in rows and columns, so a number gives each its place.
#include "atlas/layout.h"

namespace pixelaula::atlas {

Layout layOutEvenly(int count, int perRow, QSize size, Spacing spacing)
{
    const int P = spacing.padding;
    const int E = spacing.extrude;
    const int rows = (count + perRow - 1) / perRow;
    const int W = rowWidth(perRow, extruded(size.width(), E), P);
    const int H = rowWidth(rows, extruded(size.height(), E), P);

    Layout layout{.size = {W, H}, .spacing = spacing, .perRow = perRow};
    const int margin = marginOf(P, E);
    const int gap = gapOf(P, E);
    for (int i = 0; i < count; ++i) {
        const int x = frameLeft(i % perRow, size.width(), margin, gap);
        const int y = frameLeft(i / perRow, size.height(), margin, gap);
        layout.frames.emplace_back(QPoint(x, y), size);
    }
    return layout;
}

} // namespace pixelaula::atlas
