// Pictures to and from bytes, with their pixel values unchanged.
#pragma once

#include <QImage>

namespace pixelaula {

/// Any picture that Qt reads, upright and as Format_RGBA8888. Refuses one past the limit.
QImage readImage(const QString& path);
QImage decodePng(const QByteArray& bytes);
QByteArray encodePng(const QImage& image);

/// Throws when a picture of that size would be past limits::imagePixels.
void checkImageSize(qint64 width, qint64 height);

} // namespace pixelaula
