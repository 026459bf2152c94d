#include "lessons/asteroids/drawing/crowd.h"

#include "core/maths.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <set>

namespace pixelaula::asteroids {
namespace {

/// One bit for each pixel of the canvas: whether something solid is known to lie there.
class Cover {
public:
    [[nodiscard]] bool hides(const QRect& area) const
    {
        const Row columns = columnsOf(area);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            if ((m_rows[y] & columns) != columns) {
                return false;
            }
        }
        return true;
    }

    void add(const QRect& area)
    {
        const Row columns = columnsOf(area);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            m_rows[y] |= columns;
        }
    }

private:
    using Row = std::bitset<field.width()>;

    static Row columnsOf(const QRect& area)
    {
        return ~Row() >> (field.width() - area.width()) << area.left();
    }

    std::array<Row, field.height()> m_rows;
};

/// The canvas's pixels that are touched by the square which reaches that far from `centre`.
QRect squareRound(QPointF centre, double reach)
{
    const QPointF corner(reach, reach);
    return reach < 0 ? QRect()
                     : QRect(cellAt(centre - corner), cellAt(centre + corner)) & QRect({}, field);
}

} // namespace

Reach reachOf(const PixelBuffer& sheet, const QRect& frame)
{
    const double radius = frame.width() / 2.0;
    double solid = radius;
    double drawn = 0;
    // The sheet's pixels are squares, which reach this far from their centres.
    constexpr double corner = std::numbers::sqrt2 / 2;
    for (int y = frame.top(); y <= frame.bottom(); ++y) {
        for (int x = frame.left(); x <= frame.right(); ++x) {
            const double away = distanceBetween(centreOf(QPoint(x, y)), QRectF(frame).center());
            const int alpha = sheet.at({x, y}).alpha;
            solid = alpha < 255 ? std::min(solid, away - corner) : solid;
            drawn = alpha > 0 ? std::max(drawn, away + corner) : drawn;
        }
    }
    return {solid / radius / std::numbers::sqrt2, drawn / radius};
}

std::vector<size_t> visibleAmong(const std::vector<Circle>& asteroids, Reach reach)
{
    Cover cover;
    std::set<std::array<double, 4>> seen; // A big wave has many asteroids on the very same course.
    std::vector<size_t> visible;
    for (size_t i = asteroids.size(); i-- > 0;) {
        const Circle& asteroid = asteroids[i];
        const QPointF centre = asteroid.position;
        if (!cover.hides(squareRound(centre, reach.drawn * asteroid.radius)) &&
            seen.insert({centre.x(), centre.y(), asteroid.radius, asteroid.rotation}).second) {
            visible.push_back(i);
            cover.add(squareRound(centre, reach.solid * asteroid.radius - 0.5));
        }
    }
    std::ranges::reverse(visible);
    return visible;
}

} // namespace pixelaula::asteroids
