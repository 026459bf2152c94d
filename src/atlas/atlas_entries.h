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
    int duration;
};

FrameEntry readFrameEntry(const QString& name, const QJsonObject& object);
/// Gives the frames that have no pivot that of the first of Aseprite's slices that has one.
void applySlicePivots(const QJsonArray& slices, std::vector<FrameEntry>& entries);
/// Aseprite's `frameTags`, then those of TexturePacker's `animations` that have other names.
std::vector<Tag> readTags(const QJsonArray& frameTags, const JsonMembers& animations,
                          const std::vector<FrameEntry>& entries);

/// "frame “walk 2”", for errors.
QString frameLabel(const QString& name);

} // namespace pixelaula::atlas
