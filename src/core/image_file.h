// Pictures to and from bytes, with their pixel values unchanged.
#pragma once

#include "core/error.h"
#include "core/progress.h"

#include <QImage>

namespace pixelaula {

/// Any picture that Qt reads, upright and as Format_RGBA8888. Refuses one past the limit.
QImage readImage(const QString& path, const Progress& progress = {});
QImage decodePicture(const QByteArray& bytes, const Progress& progress = {});
QImage decodePng(const QByteArray& bytes, const Progress& progress = {});
QByteArray encodePng(const QImage& image, const Progress& progress = {});

Error damagedPicture();
/// Throws when a picture of that size would be past limits::imagePixels.
void checkImageSize(qint64 width, qint64 height);

} // namespace pixelaula
