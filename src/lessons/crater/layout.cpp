#include "lessons/crater/layout.h"

#include "core/error.h"
#include "lessons/crater/drawing/artwork.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

Page readPage(const Art& art)
{
    const PixelBuffer picture(art.image);
    if (picture.rect() != pageRect) {
        throw Error(Text("Crater", "the page's picture is {w}×{h}, but must be {width}×{height}"),
                    {{"w", picture.width()},
                     {"h", picture.height()},
                     {"width", pageRect.width()},
                     {"height", pageRect.height()}});
    }
    if (std::any_of(picture.pixels(), picture.pixels() + picture.width() * picture.height(),
                    [](Rgba pixel) { return pixel.alpha < 255; })) {
        throw Error(
            Text("Crater", "the page's picture has transparent pixels, but must be opaque"));
    }
    std::vector<Element> elements;
    for (const auto& [rect, isImage] : atlas::pageElementsOf(art.layout, pageRect.size())) {
        elements.push_back({rect, isImage});
    }
    return {picture, elements};
}

} // namespace

Page pageOf(const Art& art)
{
    if (!art.isEmpty()) {
        return readPage(art);
    }
    static const Page own = readPage(ownArt());
    return own;
}

Art ownArt()
{
    atlas::PageElements elements;
    for (int part = Navbar; part <= OtherIcon; ++part) {
        elements << atlas::PageElement{partRects[part], part == Image};
    }
    return {webPage().image(), atlas::pageLayoutOf(elements)};
}

} // namespace pixelaula::crater
