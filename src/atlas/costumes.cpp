#include "atlas/costumes.h"

#include "atlas/pixels.h"
#include "core/json.h"

namespace pixelaula::atlas {
namespace {

Animation partOf(const Animation& all, const QString& id)
{
    Animation part;
    if (const auto tag = std::ranges::find(all.tags, id, &Tag::name); tag != all.tags.end()) {
        for (const int index : tag->frames) {
            part.frames.push_back(all.frames[index]);
        }
    }
    return part;
}

Frame inSquare(const Frame& frame, int side)
{
    const int kept = std::min(side, largestCostume);
    const QSize size = (frame.pixels.size() * (1.0 * kept / side)).expandedTo({1, 1});
    const PixelBuffer shrunk(frame.pixels.image().scaled(size));
    PixelBuffer square(QSize(kept, kept));
    square.copy(shrunk, shrunk.rect(), {(kept - size.width()) / 2, (kept - size.height()) / 2});
    return {square, bottomCentre(square.size()), frame.duration};
}

void add(Animation& all, const QString& id, const Animation& costume)
{
    int side = 1;
    for (const Frame& frame : costume.frames) {
        side = std::max({side, frame.pixels.width(), frame.pixels.height()});
    }
    all.tags.push_back({id});
    for (const Frame& frame : costume.frames) {
        all.tags.back().frames.push_back(static_cast<int>(all.frames.size()));
        all.frames.push_back(inSquare(frame, side));
    }
    checkFrameCount(std::ssize(all.frames));
}

} // namespace

std::vector<QRect> costumePlaces(const Art& art, const QString& id)
{
    if (art.isEmpty()) {
        return {};
    }
    const std::vector<Tag> tags = fromArt(art).tags;
    const auto tag = std::ranges::find(tags, id, &Tag::name);
    const QJsonArray frames = art.layout["frames"].toArray();
    std::vector<QRect> places;
    for (const int index : tag == tags.end() ? std::vector<int>() : tag->frames) {
        const QJsonValue frame = frames.at(index);
        const int side = json::whole(frame["w"], "w", 1, largestCostume);
        places.emplace_back(frame["x"].toInt(), frame["y"].toInt(), side,
                            json::whole(frame["h"], "h", side, side));
    }
    return places;
}

Animation cropped(Animation costume)
{
    QRect drawn;
    for (const Frame& frame : costume.frames) {
        forEachIn(frame.pixels.rect(), [&](QPoint pixel) {
            if (!isClear(frame.pixels.at(pixel))) {
                drawn |= QRect(pixel - frame.pixels.rect().center(), QSize(1, 1));
            }
        });
    }
    for (Frame& frame : costume.frames) {
        if (!drawn.isEmpty()) {
            frame.pixels = PixelBuffer(
                frame.pixels.image().copy(drawn.translated(frame.pixels.rect().center())));
        }
    }
    return costume;
}

Animation costumeOf(const Art& art, const QString& id)
{
    return art.isEmpty() ? Animation() : partOf(fromArt(art), id);
}

Art withCostume(const Art& art, const QString& id, const Animation& costume,
                const Progress& progress)
{
    const Animation before = art.isEmpty() ? Animation() : fromArt(art);
    Animation all;
    for (const Tag& tag : before.tags) {
        if (tag.name != id) {
            add(all, tag.name, partOf(before, tag.name));
        }
    }
    add(all, id, costume);
    return toArt(all, progress);
}

} // namespace pixelaula::atlas
