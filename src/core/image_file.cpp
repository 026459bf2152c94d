#include "core/image_file.h"

#include "core/error.h"
#include "core/input_limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>

namespace pixelaula {
namespace {

QImage decodeImage(QImageReader& reader)
{
    // Our own limit takes the place of Qt's, whose error does not say what is wrong.
    constexpr int megabytesAtSixteenBits = limits::imagePixels / 1'000'000 * 8;
    QImageReader::setAllocationLimit(megabytesAtSixteenBits);
    checkImageSize(reader.size().width(), reader.size().height());
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error(Text("Files", "the picture is damaged, or in a format that cannot be read"));
    }
    image.setColorSpace({});
    image.setDevicePixelRatio(1);
    return std::move(image).convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

void checkImageSize(qint64 width, qint64 height)
{
    if (width * height > limits::imagePixels) {
        throw Error(
            Text("Files", "a picture of {width}×{height} is past the limit of {limit} megapixels"),
            {{"width", width}, {"height", height}, {"limit", limits::imagePixels / 1'000'000}});
    }
}

QImage readImage(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        throw Error(Text("Files", "the file does not exist"));
    }
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    return decodeImage(reader);
}

QImage decodePng(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    return decodeImage(reader);
}

QByteArray encodePng(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace pixelaula
