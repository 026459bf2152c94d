// Shares the stage's room out. The canvas comes first.
#include "ui_stage.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/key_pad.h"
#include "widgets/stage/stage.h"
#include "widgets/stage/target_view.h"
#include "widgets/stage/tool_row.h"
#include "widgets/stage/transport.h"
#include "widgets/stage/work_bar.h"
#include "widgets/theme.h"

namespace pixelaula {

void Stage::arrange()
{
    m_arrangedFor = m_player.timeline().canvas().size();
    arrangeRows();
    m_target->setFixedWidth(width() * 2 / 5);
    if (m_holdsFormulas) {
        placeFormulas({width() - (m_target->isHidden() ? 0 : m_target->width()),
                       std::max(0, height() - m_rowsHeight)});
    } else {
        m_canvas->setMinimumSize(0, 0);
        m_formulas->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    }
}

void Stage::arrangeRows()
{
    m_transport->setHidden(m_bare);
    if (m_bare) {
        for (QWidget* row : QWidgetList{m_tools, m_ui->wordsRow, m_pad}) {
            row->hide();
        }
        m_rowsHeight = 0;
        return;
    }
    const bool isNarrow = width() < scaled(560);
    const bool barIsBelow = m_presenting && width() > height();
    m_workBar->setCompact(m_stepping || m_presenting || isNarrow);
    // The way back is always in sight, and a projector does not always show the words.
    QLayout* barHome = barIsBelow ? m_transport->layout() : m_ui->wordsLayout;
    if (barHome->indexOf(m_workBar) < 0) {
        barHome->addWidget(m_workBar);
    }
    const int barWidth = m_workBar->sizeHint().width();
    m_tools->fit(width(), m_presenting);
    m_transport->fit(width() - (barIsBelow ? barWidth + scaled(6) : 0), m_presenting);

    QFont font = this->font();
    font.setPixelSize(fontPixels(m_stepping && !isNarrow && !m_presenting ? 14 : 12));
    m_ui->words->setFont(font);
    const QFontMetrics metrics(font);
    // Room for the longest sentence, so that the buttons stay still from step to step. On a
    // projector it is always kept, so that the canvas has one size.
    const int longest = m_stepping || m_presenting ? 170 * metrics.horizontalAdvance('n') * 9 / 10
                                                   : metrics.horizontalAdvance(m_ui->words->text());
    const int wordsWidth = std::max(1, width() - scaled(16) - (barIsBelow ? 0 : barWidth));
    // How to play is the first thing to go where the canvas has no room.
    const bool isCramped = (width() < scaled(320) || (isNarrow && height() < scaled(260))) &&
                           !m_stepping && !m_presenting;
    m_ui->words->setHidden(isCramped);
    const int lines = isCramped ? 0
                                : std::min(1 + longest / wordsWidth,
                                           std::max(2, height() / 4 / metrics.lineSpacing()));
    const int wordsHeight =
        std::max(m_presenting ? m_tools->sizeHint().height() : m_workBar->height() + 2,
                 lines * metrics.lineSpacing() + scaled(6));
    m_ui->wordsRow->setMinimumHeight(wordsHeight);

    const bool toolsTakeWordsRoom = m_presenting && m_showsTools && !m_stepping;
    m_ui->wordsRow->setHidden(toolsTakeWordsRoom);
    m_tools->setVisible(toolsTakeWordsRoom || (!m_presenting && !(m_stepping && isNarrow)));
    m_tools->setMinimumHeight(toolsTakeWordsRoom ? wordsHeight : 0);
    m_pad->setFixedHeight(scaled(52));
    m_pad->setVisible(m_player.lesson().steer && currentTheme().isForFingers && !m_stepping &&
                      !m_presenting);
    m_transport->setMinimumHeight(m_presenting ? scaled(40) : 0);
    m_rowsHeight = wordsHeight +
                   std::max(m_transport->minimumHeight(), m_transport->sizeHint().height()) +
                   (m_presenting || m_tools->isHidden() ? 0 : m_tools->sizeHint().height()) +
                   (m_pad->isHidden() ? 0 : m_pad->height());
}

/// Under the canvas or beside it, whichever leaves the canvas larger.
void Stage::placeFormulas(QSize room)
{
    const int leastBelow =
        std::min(scaled(m_presenting ? 110 : (m_stepping ? 130 : 166)), room.height() * 45 / 100);
    const int leastBeside =
        m_presenting ? std::clamp(room.width() * 3 / 10, scaled(230), scaled(300)) : scaled(244);
    const double below = Viewport::fittedScale(m_canvas->frameFor(room - QSize(0, leastBelow)));
    const double beside = Viewport::fittedScale(m_canvas->frameFor(room - QSize(leastBeside, 0)));
    const bool goesBeside =
        m_target->isHidden() && ((m_presenting && width() > height()) ||
                                 beside > below * (m_player.lesson().smooth ? 0.9 : 1.1));
    QBoxLayout* home = goesBeside ? static_cast<QBoxLayout*>(m_ui->canvasRow) : m_ui->column;
    if (home->indexOf(m_formulas) < 0) {
        m_ui->canvasRow->removeWidget(m_formulas);
        m_ui->column->removeWidget(m_formulas);
        home->addWidget(m_formulas);
        m_formulas->show();
    }
    // Should the words need another line, it is the formulas that give way.
    const QSize canvas = m_arrangedFor * (goesBeside ? beside : below) + QSize(1, 1);
    m_canvas->setMinimumSize(
        canvas.boundedTo(room - QSize(goesBeside ? leastBeside : 0, 0)).expandedTo({0, 0}));
    const QSize spare = room - canvas;
    // On a projector they have one width, so that the canvas keeps its room from stop to stop.
    const int mostBeside = m_presenting ? leastBeside : scaled(400);
    m_formulas->setMaximumSize(
        goesBeside ? std::clamp(spare.width(), leastBeside, mostBeside) : QWIDGETSIZE_MAX,
        goesBeside ? QWIDGETSIZE_MAX : std::clamp(spare.height(), leastBelow, scaled(260)));
    m_formulas->setWanted(m_formulas->maximumSize().boundedTo(room));
}

} // namespace pixelaula
