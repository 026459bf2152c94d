#include "atlas/import/readers.h"
#include "core/image_file.h"
#include "core/platform/storage.h"
#include "raster/sprite.h"

#include <QDir>
#include <QFileInfo>

namespace pixelaula::atlas {
namespace {

QString picturePath(const QFileInfo& atlas, QString named)
{
    named.replace('\\', '/');
    if (named.isEmpty()) {
        named = atlas.completeBaseName() + ".png";
    }
    // Aseprite may write the whole path that the picture had on the artist's own computer.
    const QString asWritten = atlas.dir().filePath(named);
    const QString beside = atlas.dir().filePath(named.section('/', -1));
    const bool isWholePath = named.startsWith('/') || named.mid(1, 2) == ":/";
    const bool useBeside = isWholePath ? QFileInfo::exists(beside) : !QFileInfo::exists(asWritten);
    return useBeside ? beside : asWritten;
}

QImage readPicture(const QString& atlas, const QString& named, QStringList& files,
                   const Progress& progress)
{
    if (named.startsWith("data:")) {
        const QByteArray data = QByteArray::fromPercentEncoding(named.section(',', 1).toLatin1());
        return within("image",
                      [&] { return decodePicture(QByteArray::fromBase64(data), progress); });
    }
    const QString path = picturePath(QFileInfo(atlas), named);
    files << path;
    return within(shownPath(path), [&] { return readImage(path, progress); });
}

Cut checkedCut(const Cut& cut, const QString& name, const QImage& picture)
{
    const QRect& place = cut.stored;
    if (!place.isEmpty() && !picture.rect().contains(place)) {
        throw Error(Text("Atlas", "{frame}, of {w}×{h} at ({x}, {y}), lies outside the picture of "
                                  "{width}×{height}"),
                    {{"frame", frameLabel(name)},
                     {"w", place.width()},
                     {"h", place.height()},
                     {"x", place.x()},
                     {"y", place.y()},
                     {"width", picture.width()},
                     {"height", picture.height()}});
    }
    return cut;
}

/// Fills in those of `frames` that lie in this picture.
void cutFrom(const QImage& picture, const std::vector<FrameEntry>& entries,
             const std::vector<size_t>& indices, std::vector<Frame>& frames,
             const Progress& progress)
{
    std::vector<Cut> cuts;
    for (const size_t i : indices) {
        cuts.push_back(checkedCut(entries[i].cut, entries[i].name, picture));
        for (const Cut& layer : entries[i].over) {
            cuts.push_back(checkedCut(layer, entries[i].name, picture));
        }
    }
    std::vector<Frame> pieces = cutFrames(picture, cuts, progress);
    auto piece = pieces.begin();
    for (const size_t i : indices) {
        Frame& frame = frames[i] = std::move(*piece++);
        frame.pivot = entries[i].pivot.value_or(frame.pivot);
        frame.duration = entries[i].duration;
        const QRect area = frame.pixels.rect();
        for (size_t layer = 0; layer < entries[i].over.size(); ++layer) {
            drawSprite(frame.pixels, piece++->pixels, {area, QRectF(area).center(), area.size()});
        }
    }
}

} // namespace

Import cutAtlas(const Atlas& atlas, const QString& path, const Progress& progress)
{
    if (atlas.entries.empty()) {
        throw Error(Text("Atlas", "the atlas has no frames"));
    }
    std::vector<std::pair<QString, std::vector<size_t>>> pictures;
    qint64 pixels = 0;
    for (size_t i = 0; i < atlas.entries.size(); ++i) {
        const FrameEntry& entry = atlas.entries[i];
        const qint64 area = qint64{entry.cut.size.width()} * entry.cut.size.height();
        checkPixelCount(area);
        checkPixelCount(pixels += area * (1 + std::ssize(entry.over)));
        // A data URI is long, and every entry shares the one copy of it.
        auto picture = std::ranges::find_if(pictures, [&](const auto& known) {
            return known.first.isSharedWith(entry.picture) || known.first == entry.picture;
        });
        if (picture == pictures.end()) {
            picture = pictures.insert(picture, {entry.picture, {}});
        }
        picture->second.push_back(i);
    }
    Import read{.animation = {std::vector<Frame>(atlas.entries.size()), atlas.tags, atlas.scale},
                .files = {path},
                .notices = atlas.notices};
    const double share = 1.0 / static_cast<double>(pictures.size());
    double done = 0;
    for (const auto& [named, indices] : pictures) {
        const Progress part = progress.part(done, done + share);
        cutFrom(readPicture(path, named, read.files, part.part(0, 0.7)), atlas.entries, indices,
                read.animation.frames, part.part(0.7, 1));
        done += share;
    }
    return read;
}

} // namespace pixelaula::atlas
