#include "atlas/layout.h"

#include "core/input_limits.h"

#include <algorithm>

namespace pixelaula::atlas {

Layout layOut(const std::vector<QSize>& sizes, Spacing spacing)
{
    const int margin = spacing.margin();
    if (!sizes.empty() && std::ranges::count(sizes, sizes[0]) == std::ssize(sizes)) {
        const int count = static_cast<int>(sizes.size());
        const int fitting =
            (limits::canvasSide - spacing.padding) / (sizes[0].width() + spacing.gap());
        return layOutEvenly(count, std::clamp(fitting, 1, count), sizes[0], spacing);
    }
    Layout layout{.size = {0, 0}, .spacing = spacing};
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
