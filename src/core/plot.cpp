#include "core/plot.h"

#include "core/numbers.h"

namespace pixelaula {
namespace {

constexpr QRectF plotBounds(0, 0, 300, 300 / Plot::aspect);
constexpr QRectF plotArea(38, 24, 246, 138);

} // namespace

Plot::Plot(Axis x, Axis y) : m_x(std::move(x)), m_y(std::move(y)) {}

QPointF Plot::at(double x, double y) const
{
    return {plotArea.left() + plotArea.width() * (x - m_x.low) / (m_x.high - m_x.low),
            plotArea.bottom() - plotArea.height() * (y - m_y.low) / (m_y.high - m_y.low)};
}

Mark Plot::curve(const std::function<double(double)>& function, Ink ink) const
{
    constexpr int pieces = 180;
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i) {
        const double x = m_x.low + (m_x.high - m_x.low) * i / pieces;
        points << at(x, function(x));
    }
    return mark::curve(points, ink);
}

Figure Plot::figure(const Marks& marks) const
{
    Marks all{
        mark::label({0, 0}, m_y.title, Ink::Plain, Qt::AlignRight | Qt::AlignBottom),
        mark::label({plotArea.center().x(), plotBounds.bottom()}, m_x.title, Ink::Plain,
                    Qt::AlignTop),
    };
    for (const double part : {0.0, 0.5, 1.0}) {
        const double x = m_x.low + part * (m_x.high - m_x.low);
        const double y = m_y.low + part * (m_y.high - m_y.low);
        all += {mark::line(at(x, m_y.low), at(x, m_y.high), Ink::Faint),
                mark::line(at(m_x.low, y), at(m_x.high, y), Ink::Faint),
                mark::label(at(x, m_y.low), formatNumber(x), Ink::Faint, Qt::AlignBottom),
                mark::label(at(m_x.low, y), formatNumber(y), Ink::Faint, Qt::AlignLeft)};
    }
    return {plotBounds, all += marks};
}

} // namespace pixelaula
