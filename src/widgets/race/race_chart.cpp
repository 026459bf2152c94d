#include "widgets/race/race_chart.h"

#include "core/numbers.h"
#include "core/text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace pixelaula {
namespace {

constexpr int laneNameHeight = 26;
constexpr int laneBarHeight = 28;
constexpr int laneGap = 14;
constexpr int laneHeight = laneNameHeight + laneBarHeight + laneGap;
constexpr int laneTimeWidth = 96;

} // namespace

void RaceChart::setResults(QStringList names, std::vector<double> times)
{
    m_names = std::move(names);
    m_times = std::move(times);
    QStringList lines;
    for (qsizetype i = 0; i < std::ssize(m_times); ++i) {
        lines << m_names[i] + ": " + timeOf(i) + ", " + verdictOn(i);
    }
    setAccessibleDescription(lines.join('\n'));
    updateGeometry();
    update();
}

QSize RaceChart::minimumSizeHint() const
{
    return {scaled(480), scaled(laneHeight * static_cast<int>(m_names.size()) - laneGap / 2)};
}

bool RaceChart::isFastest(qsizetype racer) const
{
    return std::ranges::min_element(m_times) == m_times.begin() + racer;
}

QString RaceChart::timeOf(qsizetype racer) const
{
    const double time = m_times[racer];
    return Text("Race", "{time} ms").fill({{"time", formatFixed(time, time < 1 ? 3 : 2)}});
}

QString RaceChart::verdictOn(qsizetype racer) const
{
    const double ratio = m_times[racer] / std::ranges::min(m_times);
    return isFastest(racer) ? Text("Race", "fastest").toString()
                            : Text("Race", "{ratio:1}× as long").fill({{"ratio", ratio}});
}

void RaceChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype i = 0; i < m_names.size(); ++i) {
        paintLane(painter, i);
        painter.translate(0, scaled(laneHeight));
    }
}

void RaceChart::paintLane(QPainter& painter, qsizetype racer) const
{
    const QRectF heading(0, 0, width(), scaled(laneNameHeight));
    const QRectF lane(0, heading.bottom(), width(), scaled(laneBarHeight));
    QRectF bar = lane.adjusted(0, 0, -scaled(laneTimeWidth), 0);
    const auto fill = [&](const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, scaled(4), scaled(4));
    };
    QFont letters = font();
    letters.setPixelSize(scaled(15));
    painter.setFont(letters);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(heading, Qt::AlignVCenter, m_names[racer]);
    fill(palette().color(QPalette::AlternateBase));
    if (m_times.empty()) {
        return;
    }

    const QColor ink = inkColour(isFastest(racer) ? Ink::Green : Ink::Blue, panelGround());
    bar.setWidth(
        std::max<double>(scaled(3), bar.width() * m_times[racer] / std::ranges::max(m_times)));
    fill(ink);
    letters.setBold(true);
    painter.setFont(letters);
    painter.setPen(ink);
    painter.drawText(heading.adjusted(0, 0, -scaled(laneTimeWidth), 0),
                     Qt::AlignVCenter | Qt::AlignRight, verdictOn(racer));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(lane, Qt::AlignVCenter | Qt::AlignRight, timeOf(racer));
}

} // namespace pixelaula
