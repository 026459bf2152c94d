// Through giflib, because Qt's reader makes the ground round a cropped frame opaque.
#include "atlas/import/readers.h"
#include "core/image_file.h"

#include <QBuffer>

#include <gif_lib.h>
#include <memory>

namespace pixelaula::atlas {
namespace {

void require(bool isSound)
{
    if (!isSound) {
        throw damagedPicture();
    }
}

int readSome(GifFileType* file, GifByteType* data, int most)
{
    return static_cast<int>(
        static_cast<QBuffer*>(file->UserData)->read(reinterpret_cast<char*>(data), most));
}

constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

void readExtension(GifFileType& file, GraphicsControlBlock& control)
{
    int code = 0;
    GifByteType* block = nullptr;
    require(DGifGetExtension(&file, &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
        DGifExtensionToGCB(block[0], block + 1, &control);
    }
    while (block != nullptr) {
        require(DGifGetExtensionNext(&file, &block) == GIF_OK);
    }
}

/// An interlaced picture comes as every eighth row first, and the gaps after.
std::vector<int> rowOrder(const GifImageDesc& image)
{
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, stride] :
         image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < image.Height; y += stride) {
            rows.push_back(y);
        }
    }
    return rows;
}

void paintImage(GifFileType& file, int clearIndex, PixelBuffer& screen)
{
    const GifImageDesc& image = file.Image;
    const ColorMapObject* colours = image.ColorMap != nullptr ? image.ColorMap : file.SColorMap;
    require(colours != nullptr);
    std::vector<GifPixelType> line(image.Width);
    for (const int y : rowOrder(image)) {
        require(DGifGetLine(&file, line.data(), image.Width) == GIF_OK);
        for (int x = 0; x < image.Width; ++x) {
            if (line[x] != clearIndex && line[x] < colours->ColorCount) {
                const auto [red, green, blue] = colours->Colors[line[x]];
                screen.set({image.Left + x, image.Top + y}, {red, green, blue});
            }
        }
    }
}

} // namespace

std::vector<Frame> decodeGif(const QByteArray& bytes, const Progress& progress)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    const auto close = [](GifFileType* opened) { DGifCloseFile(opened, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&buffer, readSome, nullptr));
    require(file != nullptr && file->SWidth > 0 && file->SHeight > 0);
    checkImageSize(file->SWidth, file->SHeight);

    PixelBuffer screen(QSize(file->SWidth, file->SHeight));
    std::vector<Frame> frames;
    GraphicsControlBlock control = noControl;
    qint64 pixels = 0;
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    // Some programs leave the closing byte out.
    while (record != TERMINATE_RECORD_TYPE && !buffer.atEnd()) {
        progress.update(static_cast<double>(buffer.pos()), static_cast<double>(bytes.size()));
        require(DGifGetRecordType(file.get(), &record) == GIF_OK);
        if (record == EXTENSION_RECORD_TYPE) {
            readExtension(*file, control);
        } else if (record == IMAGE_DESC_RECORD_TYPE) {
            require(DGifGetImageDesc(file.get()) == GIF_OK);
            const QRect area(file->Image.Left, file->Image.Top, file->Image.Width,
                             file->Image.Height);
            const QSize work = area.size().expandedTo(screen.size());
            require(!area.isEmpty());
            checkPixelCount(pixels += qint64{work.width()} * work.height());
            checkFrameCount(std::ssize(frames) + 1);

            const PixelBuffer before = screen;
            paintImage(*file, control.TransparentColor, screen);
            // Browsers take a delay under two hundredths as none given.
            frames.push_back({screen, bottomCentre(screen.size()),
                              control.DelayTime < 2 ? Frame().duration : 10 * control.DelayTime});
            if (control.DisposalMode == DISPOSE_BACKGROUND) {
                screen.fill(area & screen.rect(), transparent);
            } else if (control.DisposalMode == DISPOSE_PREVIOUS) {
                screen = before;
            }
            control = noControl;
        }
    }
    require(!frames.empty());
    return frames;
}

} // namespace pixelaula::atlas
