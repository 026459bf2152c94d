// Frames and their timing, whatever file they came from.
#pragma once

#include "core/progress.h"
#include "core/scene.h"
#include "raster/pixel_buffer.h"

namespace pixelaula::atlas {

struct Frame {
    PixelBuffer pixels; ///< At its own untrimmed size, and unrotated.
    QPointF pivot;      ///< In pixels, from the top-left corner.
    int duration = 100; ///< In milliseconds.
    Qt::Edges touches;  ///< Where its drawing met another frame, in the sheet that it came from.
};

/// In pixels: a pivot may lie outside its frame, but not by more than this.
constexpr double farthestPivot = 1e6;
/// The pivot of a frame whose file gives none: where its feet would be.
QPointF bottomCentre(QSize size);

constexpr int mostRepeats = 65535;

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
/// As Aseprite writes them, in the order of the enum.
const QStringList& directionNames();

/// A named run of frames, such as "walk".
struct Tag {
    QString name;
    std::vector<int> frames;
    Direction direction = Direction::Forward;
    int repeat = 0; ///< How often it plays; 0 is for ever. Each way of a ping-pong counts.
};

/// One round of a tag, in the order that it is shown. A ping-pong shows each end once.
std::vector<int> playOrder(const Tag& tag);

struct Animation {
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    double scale = 1; ///< The resolution that the art was drawn for: `meta.scale`.
};

/// An animation as a scene carries it: one picture, and where each frame lies in it.
Art toArt(const Animation& animation, const Progress& progress = {});
/// Throws Error for a layout that does not fit its picture.
Animation fromArt(const Art& art, const Progress& progress = {});
/// Throws Error if a scene file that carried this art would be too large to open.
void checkFitsInScene(const Art& art, const Progress& progress = {});

/// Throws Error past limits::frames.
void checkFrameCount(qint64 count);
/// Of all the frames together. Throws Error past limits::imagePixels.
void checkPixelCount(qint64 count);

} // namespace pixelaula::atlas
