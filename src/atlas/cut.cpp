#include "atlas/cut.h"

#include "atlas/pixels.h"

#include <QTransform>

#include <algorithm>

namespace pixelaula::atlas {
namespace {

bool showsAnything(const PixelBuffer& sheet, const QRect& area)
{
    bool shows = false;
    forEachIn(area, [&](QPoint p) { shows = shows || !isClear(sheet.at(p)); });
    return shows;
}

/// Whether the drawing in `place` lies right against another frame, which a filter would smear.
bool touchesAnother(const PixelBuffer& sheet, const QRect& place, const std::vector<Cut>& cuts)
{
    const QRect reach = grown(place, 1);
    return std::ranges::any_of(cuts, [&](const Cut& other) {
        // Equal frames often share one place, and that is no fault.
        return reach.intersects(other.stored) && !place.intersects(other.stored) &&
               showsAnything(sheet, place & grown(other.stored, 1));
    });
}

PixelBuffer restored(const QImage& sheet, const Cut& cut)
{
    PixelBuffer frame(cut.size);
    if (!cut.stored.isEmpty()) {
        const QImage stored = sheet.copy(cut.stored);
        const PixelBuffer kept(cut.rotated ? stored.transformed(QTransform().rotate(-90)) : stored);
        frame.copy(kept, kept.rect(), cut.offset);
    }
    return frame;
}

} // namespace

std::vector<Frame> cutFrames(const QImage& sheet, const std::vector<Cut>& cuts,
                             const Progress& progress)
{
    const PixelBuffer pixels(sheet);
    std::vector<Frame> frames;
    for (const Cut& cut : cuts) {
        progress.update(static_cast<double>(frames.size()), static_cast<double>(cuts.size()));
        frames.push_back({.pixels = restored(pixels.image(), cut),
                          .pivot = bottomCentre(cut.size),
                          .touches = touchesAnother(pixels, cut.stored, cuts)});
    }
    return frames;
}

} // namespace pixelaula::atlas
