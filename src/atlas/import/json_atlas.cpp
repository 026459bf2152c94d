#include "atlas/import/aseprite.h"
#include "atlas/import/names.h"
#include "atlas/import/readers.h"
#include "core/error.h"
#include "core/json.h"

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

/// `sheet` is the object that names the picture.
void addEntries(std::vector<FrameEntry>& entries, const QJsonArray& list, const QJsonObject& sheet)
{
    checkFrameCount(std::ssize(entries) + list.size());
    const QString picture = json::text(json::optional(sheet, "image", ""), "image");
    for (const auto& value : list) {
        const QJsonObject object = json::object(value, "frames");
        const QString name = object["filename"].toString(QString::number(entries.size()));
        entries.push_back(
            within([&] { return frameLabel(name); }, [&] { return readFrameEntry(name, object); }));
        entries.back().picture = picture;
    }
}

} // namespace

Atlas parseJsonAtlas(const QByteArray& bytes)
{
    const QJsonObject document = json::parse(bytes);
    QJsonObject meta = json::object(json::optional(document, "meta", QJsonObject()), "meta");
    const auto metaList = [&](const QString& name) {
        return json::array(json::optional(meta, name, QJsonArray()), name);
    };
    Atlas atlas;
    if (document.contains("textures") && !document.contains("frames")) {
        // Phaser 3: a list of pictures, each with its frames in the order that they were packed.
        for (const auto& value : json::array(document["textures"], "textures")) {
            meta = json::object(value, "textures");
            addEntries(atlas.entries, json::array(meta["frames"], "frames"), meta);
        }
        sortByName(atlas.entries, [](const FrameEntry& entry) { return entry.name; });
    } else {
        addEntries(atlas.entries, frameList(document, bytes), meta);
        atlas.entries = withLayersJoined(atlas.entries, meta.value("layers").toArray());
    }
    if (atlas.entries.empty()) {
        return atlas;
    }
    const std::vector<int> numbers = spriteNumbers(atlas.entries, metaList("frameTags"));
    within("slices", [&] { applySlicePivots(metaList("slices"), numbers, atlas.entries); });
    atlas.tags = readTags(metaList("frameTags"), membersOf(document, bytes, "animations"),
                          atlas.entries, numbers, atlas.notices);
    atlas.scale = json::number(unquoted(json::optional(meta, "scale", 1)), "scale", 0.001, 1000);
    return atlas;
}

} // namespace pixelaula::atlas
