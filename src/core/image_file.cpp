#include "core/image_file.h"

#include "core/error.h"
#include "core/input_limits.h"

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

/// Qt's codecs cannot be asked to stop, but they give up when their file fails.
template <class Device>
class Stoppable : public Device {
public:
    explicit Stoppable(const Progress& progress) : m_progress(progress) {}

protected:
    qint64 readData(char* data, qint64 most) override
    {
        return m_progress.goesOn(this->pos(), this->size() + 1) ? Device::readData(data, most) : -1;
    }
    qint64 writeData(const char* data, qint64 size) override
    {
        // Nobody knows how long the file will be, so the bar creeps towards its end.
        constexpr qint64 halfway = 1 << 20;
        return m_progress.goesOn(this->pos(), this->pos() + halfway) ? Device::writeData(data, size)
                                                                     : -1;
    }

private:
    const Progress& m_progress;
};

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
QImage decodeImage(QIODevice& file, const QByteArray& format, const Progress& progress)
{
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
    progress.update(1, 1);
    if (image.isNull()) {
        throw damagedPicture();
    }
    image.setColorSpace({});
    image.setDevicePixelRatio(1);
    return std::move(image).convertToFormat(QImage::Format_RGBA8888);
}

QImage decodeBytes(const QByteArray& bytes, const QByteArray& format, const Progress& progress)
{
    Stoppable<QBuffer> buffer(progress);
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeImage(buffer, format, progress);
}

} // namespace

Error damagedPicture()
{
    return Error(Text("Files", "the picture is damaged, or in a format that cannot be read"));
}

void checkImageSize(qint64 width, qint64 height)
{
    if (width * height > limits::imagePixels) {
        throw Error(
            Text("Files", "a picture of {width}×{height} is past the limit of {limit} megapixels"),
            {{"width", width}, {"height", height}, {"limit", limits::imagePixels / 1'000'000}});
    }
}

QImage readImage(const QString& path, const Progress& progress)
{
    if (!QFileInfo::exists(path)) {
        throw Error(Text("Files", "the file does not exist"));
    }
    if (QFileInfo(path).isDir()) {
        throw Error(Text("Files", "this is a folder, not a file"));
    }
    Stoppable<QFile> file(progress);
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text("Files", "it cannot be read ({cause})"), {{"cause", file.errorString()}});
    }
    return decodeImage(file, {}, progress);
}

QImage decodePicture(const QByteArray& bytes, const Progress& progress)
{
    return decodeBytes(bytes, {}, progress);
}

QImage decodePng(const QByteArray& bytes, const Progress& progress)
{
    return decodeBytes(bytes, "png", progress);
}

QByteArray encodePng(const QImage& image, const Progress& progress)
{
    Stoppable<QBuffer> buffer(progress);
    QImageWriter writer(&buffer, "png");
    // For a photo, the usual effort takes several times as long and saves little.
    constexpr qsizetype photoBytes = 8'000'000;
    constexpr int quickest = 11; // Of 100. Any less would not compress at all.
    if (image.sizeInBytes() > photoBytes) {
        writer.setCompression(quickest);
    }
    const bool written = writer.write(image);
    progress.update(1, 1);
    if (!written) {
        throw Error(Text("Files", "it cannot be written ({cause})"),
                    {{"cause", writer.errorString()}});
    }
    return buffer.data();
}

} // namespace pixelaula
