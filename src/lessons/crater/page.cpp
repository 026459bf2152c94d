#include "lessons/crater/page.h"

#include "lessons/crater/artwork.h"

#include <algorithm>

namespace pixelaula::crater {

Page::Page(const PixelBuffer& picture, const std::vector<Element>& onTop)
    : elements{{pageRect}},
      m_colours(picture.pixels(), picture.pixels() + pageRect.width() * pageRect.height()),
      m_solid(m_colours.size(), true), m_owners(m_colours.size(), 0), m_wall(backWall().pixels())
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
    return static_cast<int>(m_solid.count(false));
}

void Page::copyTo(PixelBuffer& canvas) const
{
    std::ranges::copy(m_colours, canvas.pixels());
}

qsizetype Page::bytes() const
{
    return m_colours.size() * qsizetype{sizeof(Rgba)} + m_solid.size() + m_owners.size();
}

} // namespace pixelaula::crater
