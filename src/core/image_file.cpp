#include "core/image_file.h"

#include "core/error.h"
#include "core/input_limits.h"
#include "core/quiet_errors.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

#include <algorithm>
#include <optional>

namespace pixelaula {
namespace {

constexpr int chunkFrameBytes = 12; ///< A PNG chunk's length, name and checksum.
constexpr int keyChunkBytes = chunkFrameBytes + 6;

/// Where a 16-bit RGB PNG names its transparent colour. Qt 6.4 garbles such a picture.
std::optional<qint64> findDeepColourKey(QIODevice& file)
{
    constexpr int signatureBytes = 8;
    constexpr int depthAndTypeAt = 24;
    const QByteArray header = file.peek(depthAndTypeAt + 2);
    if (!header.startsWith("\x89PNG") || header.mid(depthAndTypeAt) != "\x10\x02") {
        return {};
    }
    for (qint64 at = signatureBytes; file.seek(at);) {
        const QByteArray chunk = file.read(keyChunkBytes);
        if (chunk.size() < keyChunkBytes || chunk.mid(4, 4) == "IDAT") {
            break;
        }
        if (chunk.mid(4, 4) == "tRNS") {
            return at;
        }
        at += qint64{chunkFrameBytes} + qFromBigEndian<quint32>(chunk.data());
    }
    return {};
}

/// Decodes the PNG without that chunk, and then clears the colour that it names.
QImage readWithColourKey(QIODevice& file, qint64 at)
{
    file.seek(0);
    const QByteArray before = file.read(at);
    const QByteArray chunk = file.read(keyChunkBytes);
    QImage image = QImage::fromData(before + file.readAll(), "png");
    image.convertTo(QImage::Format_RGBA64);
    const auto key = [&](quint16 alpha) {
        const auto word = [&](int i) { return qFromBigEndian<quint16>(chunk.data() + i); };
        return qRgba64(word(8), word(10), word(12), alpha);
    };
    std::replace(reinterpret_cast<QRgba64*>(image.bits()),
                 reinterpret_cast<QRgba64*>(image.bits() + image.sizeInBytes()), key(0xFFFF),
                 key(0));
    return image;
}

/// With no `format`, the content decides it, whatever the file is called.
QImage decodeImage(QIODevice& file, const QByteArray& format)
{
    const QuietErrors quiet;
    const std::optional<qint64> keyAt = findDeepColourKey(file);
    file.seek(0);
    QImageReader reader(&file, format);
    reader.setAutoDetectImageFormat(format.isEmpty());
    reader.setDecideFormatFromContent(format.isEmpty());
    // Our own limit takes the place of Qt's, whose error does not say what is wrong.
    constexpr int megabytesAtSixteenBits = limits::imagePixels / 1'000'000 * 8;
    QImageReader::setAllocationLimit(megabytesAtSixteenBits);
    checkImageSize(reader.size().width(), reader.size().height());
    reader.setAutoTransform(true);
    QImage image = keyAt ? readWithColourKey(file, *keyAt) : reader.read();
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
    if (QFileInfo(path).isDir()) {
        throw Error(Text("Files", "this is a folder, not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text("Files", "it cannot be read ({cause})"), {{"cause", file.errorString()}});
    }
    return decodeImage(file, {});
}

QImage decodePng(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeImage(buffer, "png");
}

QByteArray encodePng(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    // For a photo, the usual effort takes several times as long and saves little.
    constexpr qsizetype photoBytes = 8'000'000;
    constexpr int quickest = 11; // Of 100. Any less would not compress at all.
    if (image.sizeInBytes() > photoBytes) {
        writer.setCompression(quickest);
    }
    if (!writer.write(image)) {
        throw Error(Text("Files", "it cannot be written ({cause})"),
                    {{"cause", writer.errorString()}});
    }
    return buffer.data();
}

} // namespace pixelaula
