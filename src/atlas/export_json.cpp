// One JSON for two engines: PixiJS plays `animations`, and Phaser plays `meta.frameTags`.
#include "atlas/export_formats.h"
#include "atlas/ordered_json.h"

#include <QJsonArray>

#include <algorithm>

namespace pixelaula::atlas {
namespace {

QJsonObject sizeJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject rectJson(const QRect& rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

QJsonObject frameJson(const Frame& frame, const QRect& place)
{
    return {{"frame", rectJson(place)},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", rectJson(frame.pixels.rect())},
            {"sourceSize", sizeJson(place.size())},
            {"anchor", QJsonObject{{"x", frame.pivot.x() / place.width()},
                                   {"y", frame.pivot.y() / place.height()}}},
            {"duration", frame.duration}};
}

/// Only such a tag can be written as `from` and `to`.
bool isUnbrokenRun(const std::vector<int>& frames)
{
    return !frames.empty() && std::ranges::adjacent_find(
                                  frames, [](int a, int b) { return b != a + 1; }) == frames.end();
}

} // namespace

QByteArray atlasJson(const Exported& sheet)
{
    JsonMembers frames;
    for (const Frame& frame : sheet.animation.frames) {
        frames.push_back({QString::number(frames.size()),
                          valueToText(frameJson(frame, sheet.layout.frames[frames.size()]))});
    }
    JsonMembers animations;
    QJsonArray frameTags;
    for (const Tag& tag : sheet.animation.tags) {
        QJsonArray keys;
        for (const int frame : playOrder(tag)) {
            keys << QString::number(frame);
        }
        animations.push_back({tag.name, valueToText(keys)});
        if (isUnbrokenRun(tag.frames)) {
            QJsonObject frameTag{{"name", tag.name},
                                 {"from", tag.frames.front()},
                                 {"to", tag.frames.back()},
                                 {"direction", directionNames()[static_cast<int>(tag.direction)]}};
            if (tag.repeat > 0) {
                frameTag["repeat"] = QString::number(tag.repeat); // In quotes, as Aseprite has it.
            }
            frameTags << frameTag;
        }
    }
    const JsonMembers meta{{"app", valueToText("Pixelaula")},
                           {"image", valueToText(sheet.name + ".png")},
                           {"size", valueToText(sizeJson(sheet.layout.size))},
                           {"scale", valueToText(QString::number(sheet.animation.scale))},
                           {"frameTags", valueToText(frameTags)}};
    const JsonMembers document{{"frames", joinObject(frames, 1)},
                               {"animations", joinObject(animations, 1)},
                               {"meta", joinObject(meta, 1)}};
    return joinObject(document, 0) + '\n';
}

} // namespace pixelaula::atlas
