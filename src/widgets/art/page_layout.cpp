#include "widgets/art/page_layout.h"

#include <QJsonArray>

namespace pixelaula {

PageElements pageElementsOf(const QJsonObject& layout)
{
    PageElements elements;
    for (const auto& entry : layout["elements"].toArray()) {
        const QJsonObject object = entry.toObject();
        elements << PageElement{
            {object["x"].toInt(), object["y"].toInt(), object["w"].toInt(), object["h"].toInt()},
            object["image"].toBool()};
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

} // namespace pixelaula
