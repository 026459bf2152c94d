#include "lessons/crater/layout.h"

#include "core/error.h"
#include "core/json.h"
#include "lessons/crater/artwork.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

Element elementFromJson(const QJsonObject& object)
{
    const int x = json::whole(object["x"], "x", 0, pageRect.right());
    const int y = json::whole(object["y"], "y", 0, pageRect.bottom());
    const int w = json::whole(object["w"], "w", 1, pageRect.width() - x);
    const int h = json::whole(object["h"], "h", 1, pageRect.height() - y);
    return {{x, y, w, h}, json::flag(json::optional(object, "image", false), "image")};
}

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
    const QJsonArray list = json::array(art.layout["elements"], "elements");
    if (list.size() > mostElements) {
        throw Error(Text("Crater", "a page can have at most {most} elements, not {count}"),
                    {{"most", mostElements}, {"count", list.size()}});
    }
    std::vector<Element> elements;
    for (const auto& entry : list) {
        elements.push_back(
            within([&] { return Text("Crater", "element {n}").fill({{"n", elements.size() + 1}}); },
                   [&] { return elementFromJson(json::object(entry, "elements")); }));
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
    QJsonArray elements;
    for (int part = Navbar; part <= OtherIcon; ++part) {
        const QRect& rect = partRects[part];
        elements << QJsonObject{{"x", rect.x()},
                                {"y", rect.y()},
                                {"w", rect.width()},
                                {"h", rect.height()},
                                {"image", part == Image}};
    }
    return {webPage().image(), {{"elements", elements}}};
}

} // namespace pixelaula::crater
