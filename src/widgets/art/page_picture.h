// Any picture, made into a small opaque one of a given size.
#pragma once

#include <QImage>

namespace pixelaula {

enum class PageFit {
    Fill,  ///< Its middle fills the page, and the rest is cut off.
    Whole, ///< All of it shows, with white margins.
};

/// It keeps its proportions. White shows through where it is transparent.
QImage reduceToPage(const QImage& picture, QSize size, PageFit fit);

} // namespace pixelaula
