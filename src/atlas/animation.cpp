#include "atlas/animation.h"

#include "atlas/sheet.h"
#include "core/error.h"
#include "core/image_file.h"
#include "core/input_limits.h"
#include "core/json.h"

#include <QJsonDocument>

#include <algorithm>
#include <climits>

namespace pixelaula::atlas {

const QStringList& directionNames()
{
    static const QStringList names{"forward", "reverse", "pingpong", "pingpong_reverse"};
    return names;
}

QPointF bottomCentre(QSize size)
{
    return QPoint(size.width() / 2, size.height());
}

std::vector<int> playOrder(const Tag& tag)
{
    using enum Direction;
    std::vector<int> order = tag.frames;
    if (tag.direction == Reverse || tag.direction == PingPongReverse) {
        std::ranges::reverse(order);
    }
    if (tag.direction == PingPong || tag.direction == PingPongReverse) {
        for (auto i = std::ssize(order) - 2; i > 0; --i) {
            order.push_back(order[i]);
        }
    }
    return order;
}

Art toArt(const Animation& animation, const Progress& progress)
{
    const Sheet sheet = pack(animation, {.padding = 0}, false, progress);
    QJsonArray frames;
    for (const Frame& frame : animation.frames) {
        const QRect place = sheet.layout.frames[frames.size()];
        frames << QJsonObject{{"x", place.x()},
                              {"y", place.y()},
                              {"w", place.width()},
                              {"h", place.height()},
                              {"pivotX", frame.pivot.x()},
                              {"pivotY", frame.pivot.y()},
                              {"duration", frame.duration},
                              {"touches", static_cast<int>(frame.touches.toInt())}};
    }
    QJsonArray tags;
    for (const Tag& tag : animation.tags) {
        QJsonArray indices;
        std::copy(tag.frames.begin(), tag.frames.end(), std::back_inserter(indices));
        tags << QJsonObject{{"name", tag.name},
                            {"frames", indices},
                            {"direction", directionNames()[static_cast<int>(tag.direction)]},
                            {"repeat", tag.repeat}};
    }
    return {sheet.pixels.image(), {{"frames", frames}, {"tags", tags}, {"scale", animation.scale}}};
}

Animation fromArt(const Art& art, const Progress& progress)
{
    const QJsonArray frames = json::array(art.layout["frames"], "frames");
    const int count = json::whole(frames.size(), "frames", 1, limits::frames);
    Animation animation{.scale = json::number(art.layout["scale"], "scale", 0.001, 1000)};
    qint64 pixels = 0;
    for (const auto& entry : frames) {
        progress.update(static_cast<double>(animation.frames.size()), count);
        const QJsonObject frame = json::object(entry, "frames");
        const int x = json::whole(frame["x"], "x", 0, art.image.width() - 1);
        const int y = json::whole(frame["y"], "y", 0, art.image.height() - 1);
        const int w = json::whole(frame["w"], "w", 1, art.image.width() - x);
        const int h = json::whole(frame["h"], "h", 1, art.image.height() - y);
        pixels += qint64{w} * h;
        checkImageSize(w, pixels / w);
        animation.frames.push_back(
            {PixelBuffer(art.image.copy(x, y, w, h)),
             {json::number(frame["pivotX"], "pivotX", -farthestPivot, farthestPivot),
              json::number(frame["pivotY"], "pivotY", -farthestPivot, farthestPivot)},
             json::whole(frame["duration"], "duration", 0, INT_MAX),
             Qt::Edges::fromInt(
                 json::whole(json::optional(frame, "touches", 0), "touches", 0, 15))});
    }
    for (const auto& entry : json::array(art.layout["tags"], "tags")) {
        const QJsonObject object = json::object(entry, "tags");
        Tag tag{.name = json::text(object["name"], "name"),
                .direction = static_cast<Direction>(
                    json::choice(object["direction"], "direction", directionNames())),
                .repeat =
                    json::whole(json::optional(object, "repeat", 0), "repeat", 0, mostRepeats)};
        for (const auto& index : json::array(object["frames"], "frames")) {
            tag.frames.push_back(json::whole(index, "frames", 0, count - 1));
        }
        animation.tags.push_back(std::move(tag));
    }
    return animation;
}

void checkFitsInScene(const Art& art, const Progress& progress)
{
    constexpr qint64 roomForEvents = 1 << 20;
    const qint64 layoutBytes = QJsonDocument(art.layout).toJson(QJsonDocument::Compact).size();
    // Base64 writes four letters for three bytes.
    const qint64 room = (limits::fileBytes - roomForEvents - layoutBytes) / 4 * 3;
    // A PNG is never much larger than its pixels, so most art need not be encoded to know.
    if (art.image.sizeInBytes() * 3 / 2 > room && encodePng(art.image, progress).size() > room) {
        throw Error(Text("Atlas", "this art would not fit in a scene file, whose limit is {limit} "
                                  "MiB; make the picture smaller, or use fewer frames"),
                    {{"limit", limits::fileBytes >> 20}});
    }
}

void checkPixelCount(qint64 count)
{
    if (count > limits::imagePixels) {
        throw Error(Text("Atlas", "the frames together are past the limit of {limit} megapixels"),
                    {{"limit", limits::imagePixels / 1'000'000}});
    }
}

void checkFrameCount(qint64 count)
{
    if (count > limits::frames) {
        throw Error(Text("Atlas", "{count} frames are past the limit of {limit} frames"),
                    {{"count", count}, {"limit", limits::frames}});
    }
}

} // namespace pixelaula::atlas
