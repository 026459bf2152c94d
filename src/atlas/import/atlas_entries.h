// The parts of an atlas's JSON. Each throws an Error that names the faulty field.
#pragma once

#include "atlas/cut.h"
#include "atlas/ordered_json.h"

#include <QJsonArray>

#include <optional>

namespace pixelaula::atlas {

/// One entry of `frames`.
struct FrameEntry {
    QString name;
    Cut cut;
    std::optional<QPointF> pivot; ///< In pixels.
    int duration = Frame().duration;
    QString picture;       ///< As the atlas writes it: a path, a data URI, or nothing.
    std::vector<Cut> over; ///< Further layers of this frame, from the bottom up.
};

FrameEntry readFrameEntry(const QString& name, const QJsonObject& object);
/// Gives the frames that have no pivot that of the first of Aseprite's slices that has one.
/// `numbers` are the frames' own, in the sprite.
void applySlicePivots(const QJsonArray& slices, const std::vector<int>& numbers,
                      std::vector<FrameEntry>& entries);
/// Aseprite's `frameTags`, then those of TexturePacker's `animations` that have other names.
/// A tag whose frames are not all there gets a notice.
std::vector<Tag> readTags(const QJsonArray& frameTags, const JsonMembers& animations,
                          const std::vector<FrameEntry>& entries, const std::vector<int>& numbers,
                          QStringList& notices);
/// Both tools write some numbers in quotes.
QJsonValue unquoted(const QJsonValue& number);

/// "frame “walk 2”", for errors.
QString frameLabel(const QString& name);

} // namespace pixelaula::atlas
