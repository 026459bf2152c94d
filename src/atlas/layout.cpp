#include "atlas/layout.h"

#include "core/input_limits.h"

#include <algorithm>

namespace pixelaula::atlas {

int frameLeft(int index, int frameSize, Spacing spacing)
{
    return spacing.margin() + index * (frameSize + spacing.gap());
}

int rowWidth(int frames, int frameSize, Spacing spacing)
{
    return frameLeft(frames - 1, frameSize, spacing) + frameSize + spacing.margin();
}

Layout layOut(const std::vector<QSize>& sizes, Spacing spacing)
{
    const int margin = spacing.margin();
    Layout layout{.size = {0, 0}};
    QPoint corner(margin, margin);
    for (const QSize size : sizes) {
        if (corner.x() > margin && corner.x() + size.width() + margin > limits::canvasSide) {
            corner = {margin, layout.size.height() - margin + spacing.gap()};
        }
        layout.frames.emplace_back(corner, size);
        layout.size = layout.size.expandedTo(
            {corner.x() + size.width() + margin, corner.y() + size.height() + margin});
        corner.rx() += size.width() + spacing.gap();
    }
    return layout;
}

} // namespace pixelaula::atlas
