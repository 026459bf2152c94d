// Frames and their timing, whatever file they came from.
#pragma once

#include "core/scene.h"
#include "raster/pixel_buffer.h"

namespace pixelaula::atlas {

struct Frame {
    PixelBuffer pixels; ///< At its own untrimmed size, and unrotated.
    QPointF pivot;      ///< In pixels, from the top-left corner.
    int duration = 100; ///< In milliseconds.
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
/// As Aseprite writes them, in the order of the enum.
const QStringList& directionNames();

/// A named run of frames, such as "walk".
struct Tag {
    QString name;
    std::vector<int> frames;
    Direction direction = Direction::Forward;
};

struct Animation {
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    double scale = 1; ///< The resolution that the art was drawn for: `meta.scale`.
};

/// An animation as a scene carries it: one picture, and where each frame lies in it.
Art toArt(const Animation& animation);
/// Throws Error for a layout that does not fit its picture.
Animation fromArt(const Art& art);

} // namespace pixelaula::atlas
