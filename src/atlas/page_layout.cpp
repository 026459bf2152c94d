#include "atlas/page_layout.h"

#include "core/error.h"
#include "core/json.h"

#include <QJsonArray>

namespace pixelaula::atlas {

PageElements pageElementsOf(const QJsonObject& layout, QSize page)
{
    const QJsonArray list = json::array(layout["elements"], "elements");
    if (list.size() > mostPageElements) {
        throw Error(Text("Atlas", "a page can have at most {most} elements, not {count}"),
                    {{"most", mostPageElements}, {"count", list.size()}});
    }
    PageElements elements;
    for (const auto& entry : list) {
        within([&] { return Text("Atlas", "element {n}").fill({{"n", elements.size() + 1}}); },
               [&] {
                   const QJsonObject object = json::object(entry, "elements");
                   const int x = json::whole(object["x"], "x", 0, page.width() - 1);
                   const int y = json::whole(object["y"], "y", 0, page.height() - 1);
                   const int w = json::whole(object["w"], "w", 1, page.width() - x);
                   const int h = json::whole(object["h"], "h", 1, page.height() - y);
                   elements << PageElement{
                       {x, y, w, h}, json::flag(json::optional(object, "image", false), "image")};
               });
    }
    return elements;
}

QJsonObject pageLayoutOf(const PageElements& elements)
{
    QJsonArray list;
    for (const auto& [rect, isImage] : elements) {
        list << QJsonObject{{"x", rect.x()},
                            {"y", rect.y()},
                            {"w", rect.width()},
                            {"h", rect.height()},
                            {"image", isImage}};
    }
    return {{"elements", list}};
}

} // namespace pixelaula::atlas
