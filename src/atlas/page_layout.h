// The rectangles of a page that a student has made from a picture, as a scene's art stores them.
#pragma once

#include <QJsonObject>
#include <QList>
#include <QRect>

namespace pixelaula::atlas {

struct PageElement {
    bool operator==(const PageElement&) const = default;

    QRect rect;
    bool isImage = false;
};

using PageElements = QList<PageElement>;

constexpr int mostPageElements = 60;

/// Throws Error if there are too many, or if one is not within a page of that size.
PageElements pageElementsOf(const QJsonObject& layout, QSize page);
QJsonObject pageLayoutOf(const PageElements& elements);

} // namespace pixelaula::atlas
