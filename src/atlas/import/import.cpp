#include "atlas/import/import.h"

#include "atlas/import/names.h"
#include "atlas/import/readers.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/json.h"
#include "core/platform/storage.h"

#include <QFileInfo>
#include <QImageReader>
#include <QTextStream>

namespace pixelaula::atlas {
namespace {

enum class Content { Atlas, XmlAtlas, Aseprite, Gif, Picture, Unknown };

Content contentOf(const QString& path)
{
    constexpr int enough = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return Content::Unknown;
    }
    const QByteArray start = file.peek(enough);
    if (start.startsWith("GIF8")) {
        return Content::Gif;
    }
    if (start.mid(4, 2) == "\xE0\xA5") {
        return Content::Aseprite;
    }
    // Decoding drops a byte order mark.
    const QString text = QTextStream(start).readAll().trimmed();
    if (text.startsWith('{') || text.startsWith('[')) {
        return Content::Atlas;
    }
    if (text.startsWith('<') && text.contains("<TextureAtlas")) {
        return Content::XmlAtlas;
    }
    return QImageReader::imageFormat(&file).isEmpty() ? Content::Unknown : Content::Picture;
}

bool isDescription(const QString& path)
{
    const Content content = contentOf(path);
    return content == Content::Atlas || content == Content::XmlAtlas;
}

std::vector<Frame> framesIn(const QString& path, const Progress& progress)
{
    const Content content = contentOf(path);
    if (content == Content::Aseprite) {
        throw Error(Text("Atlas", "this is Aseprite's own file. In Aseprite, choose File ▸ Export "
                                  "Sprite Sheet, tick Output File and JSON Data under Output, and "
                                  "then open the JSON here"));
    }
    if (content == Content::Gif) {
        return decodeGif(readFile(path), progress);
    }
    const PixelBuffer pixels(readImage(path, progress));
    return {{pixels, bottomCentre(pixels.size())}};
}

Import readPictures(QStringList paths, const Progress& progress)
{
    checkFrameCount(paths.size());
    sortByName(paths, [](const QString& path) { return path; });
    Import read{.files = paths};
    std::vector<Frame>& frames = read.animation.frames;
    qint64 pixels = 0;
    const auto count = static_cast<double>(paths.size());
    for (int i = 0; i < paths.size(); ++i) {
        within(
            [&] { return shownPath(paths[i]); },
            [&] {
                for (Frame& frame : framesIn(paths[i], progress.part(i / count, (i + 1) / count))) {
                    checkPixelCount(pixels += qint64{frame.pixels.width()} * frame.pixels.height());
                    frames.push_back(std::move(frame));
                }
                checkFrameCount(std::ssize(frames));
            });
    }
    if (frames.size() == 1) {
        read.sheet = std::exchange(frames, {}).front().pixels.image();
    }
    return read;
}

} // namespace

bool isDocument(const QString& path)
{
    if (contentOf(path) != Content::Atlas) {
        return false;
    }
    const QJsonObject document = json::parse(readFile(path));
    const bool hasFrames = document.contains("frames") || document.contains("textures");
    return document.contains("lesson") || (!hasFrames && !document.contains("meta"));
}

bool isArt(const QString& path)
{
    return contentOf(path) != Content::Unknown && !isDocument(path);
}

Import readArt(QStringList paths, const Progress& progress)
{
    const auto description = std::ranges::find_if(paths, isDescription);
    if (description == paths.end()) {
        return readPictures(paths, progress);
    }
    const QString path = paths.takeAt(description - paths.begin());
    Import read = within(shownPath(path), [&] {
        const auto parse = contentOf(path) == Content::Atlas ? parseJsonAtlas : parseXmlAtlas;
        return cutAtlas(parse(readFile(path)), path, progress);
    });
    paths.removeIf([&](const QString& given) {
        return std::ranges::any_of(read.files,
                                   [&](const QString& used) { return isSameFile(given, used); });
    });
    if (!paths.isEmpty()) {
        read.files += paths;
        read.notices << Text("Atlas", "Only {atlas} was opened. It does not use {other}.")
                            .fill({{"atlas", QFileInfo(path).fileName()},
                                   {"other", QFileInfo(paths.first()).fileName()}});
    }
    return read;
}

} // namespace pixelaula::atlas
