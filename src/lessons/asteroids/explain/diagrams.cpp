#include "lessons/asteroids/explain/diagrams.h"

#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/explain/explain.h"

namespace pixelaula::asteroids {

QString formatDegrees(double rotation)
{
    return formatNumber(withinOneTurn(rotation)) + "°";
}

QString formatRotation(double rotation)
{
    const QString plain = formatNumber(rotation) + "°";
    return rotation >= 0 && rotation < 360 ? plain : plain + " → " + formatDegrees(rotation);
}

Mark labelBeyond(QPointF from, QPointF end, const QString& text, Ink ink)
{
    const QPointF way = end - from;
    const Qt::Alignment across = way.x() < 0 ? Qt::AlignLeft : Qt::AlignRight;
    const Qt::Alignment down = way.y() < 0 ? Qt::AlignTop : Qt::AlignBottom;
    return mark::label(end, text, ink, std::abs(way.x()) > std::abs(way.y()) ? across : down);
}

Marks headingArrow(QPointF from, double rotation, double reach, Ink ink)
{
    const QPointF end = from + headingOf(rotation) * reach;
    return {mark::arrow(from, end, ink), labelBeyond(from, end, formatDegrees(rotation), ink)};
}

Marks twoCircles(QPointF centre, QPointF offset, double r1, double r2, Ink secondInk)
{
    const QPointF other = centre + offset;
    return {mark::curve(QList<QPointF>{centre, {other.x(), centre.y()}, other}).dashed(),
            mark::circle(centre, r1, Ink::Orange), mark::circle(other, r2, secondInk),
            mark::line(centre, other, Ink::Blue)};
}

Marks dial(QPointF centre, double radius)
{
    Marks marks{mark::circle(centre, radius, Ink::Faint)};
    for (int rotation = 0; rotation < 360; rotation += 15) {
        const QPointF rim = headingOf(rotation) * radius;
        const QPointF outer = centre + rim * (rotation % 45 == 0 ? 1.12 : 1.06);
        marks.push_back(mark::line(centre + rim, outer));
        if (rotation % 90 == 0) {
            marks.push_back(labelBeyond(centre, outer, formatDegrees(rotation), Ink::Plain));
        }
    }
    return marks;
}

Marks sheetMarks(const Artwork& artwork, QPointF corner, double scale)
{
    // A larger sheet takes no more room than the built-in one.
    const QSizeF size = artwork.sheet.size();
    scale *= size.scaled(spriteSheet().size(), Qt::KeepAspectRatio).width() / size.width();
    const QTransform placed(scale, 0, 0, scale, corner.x(), corner.y());
    const QRectF whole = placed.mapRect(QRectF(artwork.sheet.rect()));
    Marks marks{mark::swatch(whole, QColor(22, 20, 48)),
                mark::picture(whole, artwork.sheet.image())};
    const auto outline = [&](std::span<const QRect> frames, Ink ink) {
        for (const QRect& frame : frames) {
            marks.push_back(mark::box(placed.mapRect(QRectF(frame)), ink));
        }
    };
    outline(artwork.asteroid, Ink::Orange);
    outline(artwork.ship, Ink::Green);
    outline(shotFrames, Ink::Yellow);
    return marks;
}

Marks treeMarks(const Settings& settings, const QRectF& room)
{
    // A row that is too long shows only the fragments of its first parents.
    constexpr int longestRow = 27;
    const int n = settings.fragments;
    constexpr size_t mostRows = 7;
    std::vector<Generation> generations = generationsOf(settings);
    const bool goesOn = generations.size() > mostRows;
    generations.resize(std::min(generations.size(), mostRows));
    const double rowHeight = room.height() / static_cast<double>(generations.size());
    const double width = room.width() * 0.7;
    const double scale = std::min(rowHeight * 0.4, width / 8) / settings.waveRadius;

    Marks marks;
    QPolygonF parents;
    double y = room.top() + rowHeight / 2;
    for (const Generation& generation : generations) {
        const int shown =
            static_cast<int>(std::min<double>(generation.count, longestRow - longestRow % n));
        const double radius = std::min(generation.radius * scale, 0.45 * width / shown);
        QPolygonF row;
        for (int k = 0; k < shown; ++k) {
            const QPointF centre(room.left() + width * (k + 0.5) / shown, y);
            if (!parents.isEmpty()) {
                marks.push_back(
                    mark::line(parents[k / n], centre - QPointF(0, radius), Ink::Faint));
            }
            marks.push_back(mark::circle(centre, radius, Ink::Orange).filled());
            row << centre + QPointF(0, radius);
        }
        const QString count = formatNumber(generation.count) + " × r " +
                              formatNumber(generation.radius) +
                              (goesOn && &generation == &generations.back() ? " …" : "");
        marks.push_back(mark::label({room.left() + width, y}, count, Ink::Plain, Qt::AlignRight));
        parents = row;
        y += rowHeight;
    }
    return marks;
}

} // namespace pixelaula::asteroids
