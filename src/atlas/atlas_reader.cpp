#include "atlas/atlas_reader.h"

#include "atlas/atlas_entries.h"
#include "core/error.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/platform/storage.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace pixelaula::atlas {
namespace {

/// The members of the object `name`, in the order of the file; none if it is not an object.
JsonMembers membersOf(const QJsonObject& document, const QByteArray& bytes, const QString& name)
{
    JsonMembers members;
    if (document[name].isObject()) {
        for (const JsonMember& member : splitObject(bytes)) {
            if (member.key == name) {
                members = splitObject(member.text);
            }
        }
    }
    return members;
}

/// `frames` in its array form, where each entry holds its own name.
QJsonArray frameList(const QJsonObject& document, const QByteArray& bytes)
{
    if (!document["frames"].isObject()) {
        return json::array(document["frames"], "frames");
    }
    const JsonMembers members = membersOf(document, bytes, "frames");
    checkFrameCount(std::ssize(members));
    QJsonArray list;
    for (const JsonMember& member : members) {
        QJsonObject entry = json::object(valueFromText(member.text), member.key);
        entry["filename"] = member.key;
        list << entry;
    }
    return list;
}

std::vector<FrameEntry> readEntries(const QJsonArray& list)
{
    if (list.isEmpty()) {
        throw Error(Text("Atlas", "the atlas has no frames"));
    }
    checkFrameCount(list.size());
    std::vector<FrameEntry> entries;
    qint64 pixels = 0;
    for (const auto& value : list) {
        const QJsonObject object = json::object(value, "frames");
        const QString name = object["filename"].toString(QString::number(entries.size()));
        entries.push_back(
            within([&] { return frameLabel(name); }, [&] { return readFrameEntry(name, object); }));
        pixels += qint64{entries.back().cut.size.width()} * entries.back().cut.size.height();
        if (pixels > limits::imagePixels) {
            throw Error(
                Text("Atlas", "the frames together are past the limit of {limit} megapixels"),
                {{"limit", limits::imagePixels / 1'000'000}});
        }
    }
    return entries;
}

QString picturePath(const QFileInfo& atlas, const QJsonObject& meta)
{
    QString named = json::text(json::optional(meta, "image", ""), "image").replace('\\', '/');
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

Cut checkedCut(const FrameEntry& entry, const QImage& picture)
{
    const QRect& place = entry.cut.stored;
    if (!place.isEmpty() && !picture.rect().contains(place)) {
        throw Error(Text("Atlas", "{frame}, of {w}×{h} at ({x}, {y}), lies outside the picture of "
                                  "{width}×{height}"),
                    {{"frame", frameLabel(entry.name)},
                     {"w", place.width()},
                     {"h", place.height()},
                     {"x", place.x()},
                     {"y", place.y()},
                     {"width", picture.width()},
                     {"height", picture.height()}});
    }
    return entry.cut;
}

/// Both tools write the number in quotes.
double readScale(const QJsonObject& meta)
{
    const QJsonValue scale = json::optional(meta, "scale", 1);
    const std::optional<double> inQuotes = parseNumber(scale.toString());
    return json::number(inQuotes ? QJsonValue(*inQuotes) : scale, "scale", 0.001, 1000);
}

} // namespace

bool isAtlasFile(const QString& path)
{
    constexpr int enough = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    // Decoding drops a byte order mark.
    const QString start = QTextStream(file.read(enough)).readAll().trimmed();
    return start.startsWith('{') || start.startsWith('[');
}

bool isAtlas(const QJsonObject& document)
{
    return (document.contains("frames") || document.contains("textures")) &&
           !document.contains("lesson");
}

Animation readAtlas(const QString& path, QStringList& inputFiles, const Progress& progress)
{
    const QByteArray bytes = readFile(path);
    QJsonObject document = json::parse(bytes);
    if (document.contains("textures") && !document.contains("frames")) {
        // TexturePacker's form for Phaser 3: a list of pictures, each with its frames and name.
        const QJsonArray textures = json::array(document["textures"], "textures");
        if (textures.size() != 1) {
            throw Error(
                Text("Atlas", "the atlas must have one picture; pack it without Multipack"));
        }
        document = {{"frames", textures[0]["frames"]}, {"meta", textures[0]}};
    }
    const QJsonObject meta = json::object(json::optional(document, "meta", QJsonObject()), "meta");
    const auto metaList = [&](const QString& name) {
        return json::array(json::optional(meta, name, QJsonArray()), name);
    };
    std::vector<FrameEntry> entries = readEntries(frameList(document, bytes));
    within("slices", [&] { applySlicePivots(metaList("slices"), entries); });
    Animation animation{
        .tags = readTags(metaList("frameTags"), membersOf(document, bytes, "animations"), entries),
        .scale = readScale(meta)};

    const QString pictureFile = picturePath(QFileInfo(path), meta);
    const QImage picture = within(shownPath(pictureFile),
                                  [&] { return readImage(pictureFile, progress.part(0, 0.7)); });
    std::vector<Cut> cuts;
    cuts.reserve(entries.size());
    for (const FrameEntry& entry : entries) {
        cuts.push_back(checkedCut(entry, picture));
    }
    animation.frames = cutFrames(picture, cuts, progress.part(0.7, 1));
    for (size_t i = 0; i < entries.size(); ++i) {
        animation.frames[i].pivot = entries[i].pivot.value_or(animation.frames[i].pivot);
        animation.frames[i].duration = entries[i].duration;
    }
    inputFiles << path << pictureFile;
    return animation;
}

} // namespace pixelaula::atlas
