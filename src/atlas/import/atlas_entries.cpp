#include "atlas/import/atlas_entries.h"

#include "atlas/pixels.h"
#include "core/error.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "core/maths.h"
#include "core/numbers.h"

#include <QHash>
#include <QSet>

#include <map>

namespace pixelaula::atlas {
namespace {

constexpr int longestSide = limits::imagePixels;

QSize sizeField(const QJsonObject& parent, const QString& name, int least)
{
    const QJsonObject object = json::object(parent[name], name);
    return {json::whole(object["w"], name + ".w", least, longestSide),
            json::whole(object["h"], name + ".h", least, longestSide)};
}

QRect rectField(const QJsonObject& parent, const QString& name)
{
    const QJsonObject object = json::object(parent[name], name);
    return {QPoint(json::whole(object["x"], name + ".x", -longestSide, longestSide),
                   json::whole(object["y"], name + ".y", -longestSide, longestSide)),
            sizeField(parent, name, 0)};
}

QPointF pointField(const QJsonObject& parent, const QString& name)
{
    const QJsonObject object = json::object(parent[name], name);
    return {json::number(object["x"], name + ".x", -farthestPivot, farthestPivot),
            json::number(object["y"], name + ".y", -farthestPivot, farthestPivot)};
}

QPointF checkedPivot(QPointF pivot)
{
    return {json::number(pivot.x(), "pivot.x", -farthestPivot, farthestPivot),
            json::number(pivot.y(), "pivot.y", -farthestPivot, farthestPivot)};
}

Cut readCut(const QJsonObject& object)
{
    QRect upright = rectField(object, "frame");
    Cut cut{.rotated = json::flag(json::optional(object, "rotated", false), "rotated")};
    const bool hasPlace = object.contains("spriteSourceSize");
    const QRect kept = hasPlace ? rectField(object, "spriteSourceSize") : upright;
    // Aseprite counts its "inner padding" in `frame`, though it is no part of the drawing.
    const QSize extra = upright.size() - kept.size();
    const bool isPadded = extra.width() > 0 && extra.width() % 2 == 0 &&
                          extra.width() == extra.height() && !kept.isEmpty();
    upright = grown(upright, isPadded ? -extra.width() / 2 : 0);

    if (json::flag(json::optional(object, "trimmed", hasPlace), "trimmed")) {
        cut.size = sizeField(object, "sourceSize", 1);
        cut.offset = rectField(object, "spriteSourceSize").topLeft();
    } else {
        cut.size = isPadded ? upright.size() : sizeField(object, "frame", 1);
    }
    if (!upright.isEmpty() && !QRect({0, 0}, cut.size).contains({cut.offset, upright.size()})) {
        throw Error(Text("Atlas", "“spriteSourceSize” puts it outside its “sourceSize”"));
    }
    cut.stored = {upright.topLeft(), cut.rotated ? upright.size().transposed() : upright.size()};
    return cut;
}

Tag readFrameTag(const QJsonObject& object, const std::vector<int>& numbers, QStringList& notices)
{
    const int from = json::whole(object["from"], "from", 0, longestSide);
    const int to = json::whole(object["to"], "to", from, longestSide);
    Tag tag{.name = json::text(object["name"], "name"),
            .direction = static_cast<Direction>(json::choice(
                json::optional(object, "direction", "forward"), "direction", directionNames())),
            .repeat = json::whole(unquoted(json::optional(object, "repeat", 0)), "repeat", 0,
                                  mostRepeats)};
    for (auto it = std::ranges::lower_bound(numbers, from); it != numbers.end() && *it <= to;
         ++it) {
        tag.frames.push_back(static_cast<int>(it - numbers.begin()));
    }
    if (std::ssize(tag.frames) <= to - from) {
        const Text notice =
            tag.frames.empty()
                ? Text("Atlas",
                       "The tag “{name}” is left out, because its frames are not in this file.")
                : Text("Atlas", "The tag “{name}” is shorter, because some of its frames are not "
                                "in this file.");
        notices << notice.fill({{"name", tag.name}});
    }
    return tag;
}

Tag readFrameList(const JsonMember& animation, const QHash<QString, int>& indices)
{
    Tag tag{.name = animation.key};
    for (const QString& name : json::texts(valueFromText(animation.text), "animations")) {
        if (!indices.contains(name)) {
            throw Error(Text("Atlas", "there is no frame “{name}”"), {{"name", name}});
        }
        tag.frames.push_back(indices[name]);
    }
    return tag;
}

} // namespace

FrameEntry readFrameEntry(const QString& name, const QJsonObject& object)
{
    constexpr double longestDuration = 1e9;
    FrameEntry entry{
        .name = name,
        .cut = readCut(object),
        .duration = roundHalfUp(json::number(json::optional(object, "duration", Frame().duration),
                                             "duration", 0, longestDuration))};
    const QString field = object.contains("anchor") ? "anchor" : "pivot";
    if (object.contains(field)) {
        const QPointF part = pointField(object, field);
        entry.pivot =
            checkedPivot({part.x() * entry.cut.size.width(), part.y() * entry.cut.size.height()});
    }
    return entry;
}

void applySlicePivots(const QJsonArray& slices, const std::vector<int>& numbers,
                      std::vector<FrameEntry>& entries)
{
    std::map<int, QPointF> pivots;
    for (qsizetype i = 0; i < slices.size() && pivots.empty(); ++i) {
        for (const auto& value : json::array(slices.at(i)["keys"], "keys")) {
            const QJsonObject key = json::object(value, "keys");
            if (key.contains("pivot")) {
                pivots[json::whole(key["frame"], "frame", -longestSide, longestSide)] =
                    checkedPivot(rectField(key, "bounds").topLeft() + pointField(key, "pivot"));
            }
        }
    }
    // A key holds from its own frame until the next key.
    for (int frame = 0; frame < std::ssize(entries); ++frame) {
        const auto next = pivots.upper_bound(numbers[frame]);
        if (next != pivots.begin() && !entries[frame].pivot) {
            entries[frame].pivot = std::prev(next)->second;
        }
    }
}

std::vector<Tag> readTags(const QJsonArray& frameTags, const JsonMembers& animations,
                          const std::vector<FrameEntry>& entries, const std::vector<int>& numbers,
                          QStringList& notices)
{
    // A few bytes can name thousands of frames, so the tags together have a limit too.
    constexpr size_t mostUses = 16 * limits::frames;
    std::vector<Tag> tags;
    QSet<QString> names;
    size_t uses = 0;
    const auto add = [&](const QString& name, const auto& read) {
        Tag tag = within(Text("Atlas", "tag “{name}”").fill({{"name", name}}), read);
        uses += tag.frames.size();
        if (uses > mostUses) {
            throw Error(Text("Atlas", "the tags together list more than {limit} frames"),
                        {{"limit", mostUses}});
        }
        if (!tag.frames.empty()) {
            names << name;
            tags.push_back(std::move(tag));
        }
    };
    const int count = static_cast<int>(entries.size());
    for (const auto& value : frameTags) {
        const QJsonObject object = json::object(value, "frameTags");
        add(object["name"].toString("?"), [&] { return readFrameTag(object, numbers, notices); });
    }
    QHash<QString, int> indices;
    for (int i = 0; i < count; ++i) {
        indices[entries[i].name] = i;
    }
    for (const JsonMember& animation : animations) {
        if (!names.contains(animation.key)) {
            add(animation.key, [&] { return readFrameList(animation, indices); });
        }
    }
    return tags;
}

QJsonValue unquoted(const QJsonValue& number)
{
    const std::optional<double> inQuotes = parseNumber(number.toString());
    return inQuotes ? QJsonValue(*inQuotes) : number;
}

QString frameLabel(const QString& name)
{
    return Text("Atlas", "frame “{name}”").fill({{"name", name}});
}

} // namespace pixelaula::atlas
