#include "lessons/crater/page.h"

#include "lessons/crater/artwork.h"

#include <algorithm>
#include <cstring>

namespace pixelaula::crater {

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

int Page::holesFrom(QPoint cell, int most) const
{
    if (!isOnPage(cell)) {
        return 0;
    }
    const Fill* first = &m_fill[indexOf(cell)];
    const void* solid = std::memchr(first, static_cast<int>(Fill::Solid), most);
    return solid != nullptr ? static_cast<int>(static_cast<const Fill*>(solid) - first) : most;
}

void Page::remove(QPoint cell, int count)
{
    std::fill_n(&m_fill[indexOf(cell)], count, Fill::Hole);
    std::copy_n(&m_wall[indexOf(cell)], count, &m_colours[indexOf(cell)]);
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
