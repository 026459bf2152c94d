// The rectangles of an ArtKind::Page, to and from the art's layout.
#pragma once

#include <QJsonObject>
#include <QList>
#include <QRect>

namespace pixelaula {

struct PageElement {
    bool operator==(const PageElement&) const = default;

    QRect rect;
    bool isImage = false;
};

using PageElements = QList<PageElement>;

/// For a layout that its lesson has accepted.
PageElements pageElementsOf(const QJsonObject& layout);
QJsonObject pageLayoutOf(const PageElements& elements);

} // namespace pixelaula
