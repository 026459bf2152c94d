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

/// The frames' places, each once, from the top down. Equal frames often share one place.
std::vector<QRect> distinctPlaces(const std::vector<Cut>& cuts)
{
    std::vector<QRect> places(cuts.size());
    std::ranges::transform(cuts, places.begin(), &Cut::stored);
    std::ranges::sort(places, {}, [](const QRect& place) {
        return std::array{place.top(), place.left(), place.bottom(), place.right()};
    });
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

/// The sides on which the drawing lies right against another frame, which a filter would smear.
Qt::Edges touchingSides(const PixelBuffer& sheet, const Cut& cut, const std::vector<QRect>& places)
{
    const QRect reach = grown(cut.stored, 1);
    Qt::Edges sides;
    for (const QRect& other : places) {
        if (other.top() > reach.bottom()) {
            break;
        }
        if (other.bottom() < reach.top() || !reach.intersects(other) ||
            cut.stored.intersects(other)) {
            continue;
        }
        for (size_t i = 0; i < fourEdges.size(); ++i) {
            const QRect shared = sideOf(reach, fourEdges[i]) & other;
            if (showsAnything(sheet, shared.translated(-fourWays[i]) & cut.stored)) {
                sides |= fourEdges[cut.rotated ? (i + 3) % 4 : i];
            }
        }
    }
    return sides;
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
    const std::vector<QRect> places = distinctPlaces(cuts);
    std::vector<Frame> frames;
    for (const Cut& cut : cuts) {
        progress.update(static_cast<double>(frames.size()), static_cast<double>(cuts.size()));
        frames.push_back({.pixels = restored(pixels.image(), cut),
                          .pivot = bottomCentre(cut.size),
                          .touches = touchingSides(pixels, cut, places)});
    }
    return frames;
}

} // namespace pixelaula::atlas
