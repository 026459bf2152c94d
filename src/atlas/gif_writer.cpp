#include "atlas/gif_writer.h"

#include "atlas/palette.h"
#include "core/error.h"
#include "core/image_file.h"

#include <gif_lib.h>
#include <span>

namespace pixelaula::atlas {
namespace {

constexpr int gifColours = 256;
constexpr int mostMegabytes = 250;

int appendBytes(GifFileType* file, const GifByteType* bytes, int count)
{
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

QRect changedPart(const PixelBuffer& before, const PixelBuffer& after)
{
    if (before.size() != after.size()) {
        return after.rect();
    }
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const std::span old(before.pixels() + pixelIndex(0, y, after.width()), after.width());
        const Rgba* now = after.pixels() + pixelIndex(0, y, after.width());
        if (const auto first = std::mismatch(old.begin(), old.end(), now).first;
            first != old.end()) {
            const auto last =
                std::mismatch(old.rbegin(), old.rend(), std::reverse_iterator(now + old.size()))
                    .first;
            part |= QRect(static_cast<int>(first - old.begin()), y,
                          static_cast<int>(last.base() - first), 1);
        }
    }
    return part;
}

QImage withFewColours(PixelBuffer pixels)
{
    if (QImage exact = indexedIfPossible(pixels); exact.format() == QImage::Format_Indexed8) {
        return exact;
    }
    const Palette palette({.frames = {{pixels}}}, gifColours);
    for (Rgba& pixel : std::span(pixels.pixels(), pixelIndex(0, pixels.height(), pixels.width()))) {
        pixel = palette.nearest(pixel);
    }
    return indexedIfPossible(pixels);
}

} // namespace

GifWriter::GifWriter(QSize size, int scale) : m_scale(scale)
{
    constexpr int longestSide = 65535;
    checkImageSize(qint64{size.width()} * scale, qint64{size.height()} * scale);
    if (std::max(size.width(), size.height()) * scale > longestSide) {
        throw Error(Text("Files", "a GIF can be {most} pixels wide or high at most"),
                    {{"most", longestSide}});
    }
    m_file = EGifOpen(&m_bytes, appendBytes, nullptr);
    check(m_file != nullptr ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_file, true);
    EGifPutScreenDesc(m_file, size.width() * scale, size.height() * scale, 8, 0, nullptr);
    const QByteArray forEver("\x01\x00\x00", 3);
    EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE);
    for (const QByteArray& block : {QByteArray("NETSCAPE2.0"), forEver}) {
        EGifPutExtensionBlock(m_file, static_cast<int>(block.size()), block.constData());
    }
    EGifPutExtensionTrailer(m_file);
}

GifWriter::~GifWriter()
{
    EGifCloseFile(m_file, nullptr);
}

void GifWriter::check(int result) const
{
    if (result != GIF_OK) {
        throw outOfMemory();
    }
    if (m_bytes.size() > mostMegabytes * 1'000'000LL) {
        throw Error(
            Text("Files", "the GIF would be over {most} MB; record less, or at a smaller scale"),
            {{"most", mostMegabytes}});
    }
}

void GifWriter::add(const PixelBuffer& frame, int hundredths)
{
    if (m_hundredths > 0 && frame.image() != m_waiting.image()) {
        writeWaiting();
    }
    m_waiting = frame;
    m_hundredths += hundredths;
}

void GifWriter::writeWaiting()
{
    const QRect part = changedPart(m_shown, m_waiting);
    const QImage indexed = withFewColours(PixelBuffer(m_waiting.image().copy(part)));
    std::array<GifColorType, gifColours> colours{};
    for (size_t i = 0; const QRgb colour : indexed.colorTable()) {
        colours.at(i++) = {static_cast<GifByteType>(qRed(colour)),
                           static_cast<GifByteType>(qGreen(colour)),
                           static_cast<GifByteType>(qBlue(colour))};
    }
    const int bits = GifBitSize(indexed.colorCount());
    const ColorMapObject table{1 << bits, bits, false, colours.data()};

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, std::exchange(m_hundredths, 0),
                                      NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> control{};
    EGifGCBToExtension(&timing, control.data());
    check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, control.size(), control.data()));
    check(EGifPutImageDesc(m_file, part.x() * m_scale, part.y() * m_scale, part.width() * m_scale,
                           part.height() * m_scale, false, &table));
    std::vector<GifPixelType> row(static_cast<size_t>(part.width()) * m_scale);
    for (int y = 0; y < part.height(); ++y) {
        const uchar* source = indexed.constScanLine(y);
        for (ptrdiff_t x = 0; x < part.width(); ++x) {
            std::fill_n(row.begin() + x * m_scale, m_scale, source[x]);
        }
        for (int repeat = 0; repeat < m_scale; ++repeat) {
            check(EGifPutLine(m_file, row.data(), static_cast<int>(row.size())));
        }
    }
    m_shown = m_waiting;
}

QByteArray GifWriter::finish()
{
    writeWaiting();
    check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace pixelaula::atlas
