#include "widgets/making/plot_view.h"

#include "core/plot.h"
#include "widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace pixelaula {

PlotView::PlotView(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void PlotView::setFigures(std::vector<Figure> figures)
{
    if (std::exchange(m_figures, std::move(figures)).size() != m_figures.size()) {
        updateGeometry();
    }
    update();
}

int PlotView::heightForWidth(int width) const
{
    return static_cast<int>(m_figures.size()) * qRound(std::min(width, scaled(290)) / Plot::aspect);
}

void PlotView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    QRect room(0, 0, width(),
               heightForWidth(width()) / std::max(1, static_cast<int>(m_figures.size())));
    for (const Figure& figure : m_figures) {
        if (event->rect().intersects(room)) {
            paintFigure(painter, figure, room, panelGround());
        }
        room.translate(0, room.height());
    }
}

} // namespace pixelaula
