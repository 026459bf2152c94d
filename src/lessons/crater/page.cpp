#include "lessons/crater/page.h"

#include "lessons/crater/drawing/artwork.h"

#include <algorithm>

namespace pixelaula::crater {

QRect boundsOf(const std::vector<QPoint>& cells)
{
    QPoint low = pageRect.bottomRight();
    QPoint high(-1, -1);
    for (const QPoint cell : cells) {
        low = {std::min(low.x(), cell.x()), std::min(low.y(), cell.y())};
        high = {std::max(high.x(), cell.x()), std::max(high.y(), cell.y())};
    }
    return {low, high};
}

Page::Page(const PixelBuffer& picture, const std::vector<Element>& onTop)
    : elements{{pageRect}},
      m_colours(picture.pixels(), picture.pixels() + pageRect.width() * pageRect.height()),
      m_fill(m_colours.size(), Fill::Solid), m_owners(m_colours.size(), 0),
      m_wall(backWall().pixels())
{
    for (const Element& element : onTop) {
        const QRect& rect = element.rect;
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            std::fill_n(m_owners.begin() + indexOf({rect.x(), y}), rect.width(),
                        static_cast<std::uint8_t>(elements.size()));
        }
        elements.push_back(element);
    }
    for (const int owner : m_owners) {
        ++elements[owner].cells;
    }
}

int Page::holes() const
{
    return static_cast<int>(std::ranges::count(m_fill, Fill::Hole));
}

void Page::copyTo(PixelBuffer& canvas) const
{
    std::ranges::copy(m_colours, canvas.pixels());
}

qsizetype Page::bytes() const
{
    return std::ssize(m_colours) * qsizetype{sizeof(Rgba) + sizeof(Fill) + sizeof(m_owners[0])};
}

} // namespace pixelaula::crater
