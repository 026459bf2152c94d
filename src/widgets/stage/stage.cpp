#include "widgets/stage/stage.h"

#include "ui_stage.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/tool_row.h"
#include "widgets/stage/transport.h"
#include "widgets/theme.h"

namespace pixelaula {

Stage::Stage(Player& player, const QList<QAction*>& artActions, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::Stage>()),
      m_tools(new ToolRow(player, artActions, this)), m_canvas(new CanvasView(player, this)),
      m_transport(new Transport(player, this)), m_formulas(new FormulaPanel(player, this))
{
    m_ui->setupUi(this);
    m_ui->column->insertWidget(0, m_tools);
    m_ui->canvasRow->addWidget(m_canvas, 1);
    m_ui->column->addWidget(m_transport);
    m_ui->column->addWidget(m_formulas);
    m_ui->goBack->hide();
    // The window may be any size; `arrange` makes do with what there is.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_tools, &ToolRow::changed, this, &Stage::showTools);
    connect(m_formulas, &FormulaPanel::slidersChanged, m_canvas, &CanvasView::setSliders);
    connect(&player, &Player::moved, this, &Stage::showWords);
    connect(m_transport, &Transport::foundNothing, this, [this] {
        m_ui->words->setText(
            Text("Stage",
                 "Nothing else happens in that direction. Play, and make something happen.")
                .toString());
    });
    connect(m_ui->goBack, &QToolButton::clicked, this, [this] { apply(*m_own); });
    showTools();
    Stage::retranslate();
}

Stage::~Stage() = default;

QList<QAction*> Stage::runActions() const
{
    return m_transport->actions();
}

Setup Stage::setup()
{
    return {m_player.timeline().scene(), m_tools->overlays(), m_formulas->chosen(),
            m_formulas->covered(),       m_tools->tool(),     m_player.isPlaying()};
}

bool Stage::apply(const Setup& setup)
{
    if (!m_player.load(setup.scene)) {
        return false;
    }
    m_tools->setOverlays(setup.overlays);
    m_tools->setTool(setup.tool);
    m_formulas->choose(setup.formulas);
    m_formulas->cover(setup.covered);
    m_player.setPlaying(setup.playing);
    m_canvas->resetZoom();
    m_namesTool = !setup.tool.isEmpty();
    m_canvas->setFocus();
    m_own.reset();
    m_ui->goBack->hide();
    arrange();
    return true;
}

void Stage::tryOut(const Setup& setup)
{
    Setup own = m_own ? *m_own : this->setup();
    if (apply(setup)) {
        m_own = std::move(own);
        m_ui->goBack->show();
    }
}

void Stage::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_formulas->setPresenting(presenting);
    retranslate();
}

void Stage::retranslate()
{
    m_ui->retranslateUi(this);
    m_arrangedFor = {};
    showWords();
    // The other parts take their new sizes after this one.
    QTimer::singleShot(0, this, &Stage::arrange);
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Stage::showTools()
{
    m_canvas->setTool(m_tools->tool());
    m_canvas->setOverlays(m_tools->overlays());
    m_formulas->showTables(m_tools->overlays());
}

void Stage::showWords()
{
    const auto& step = m_player.timeline().step();
    m_ui->words->setText(step ? step->sentence() : m_player.lesson().howToPlay.toString());
    if (m_stepping != step.has_value() || m_arrangedFor != m_player.timeline().canvas().size()) {
        m_stepping = step.has_value();
        arrange();
    }
}

/// Puts the formulas under the canvas or beside it, whichever leaves the canvas larger.
void Stage::arrange()
{
    m_arrangedFor = m_player.timeline().canvas().size();
    QFont font = this->font();
    font.setPixelSize(scaled(m_stepping ? 14 : 12));
    m_ui->words->setFont(font);
    const QFontMetrics metrics(font);
    // Room for the longest sentence, so that the buttons stay still from step to step.
    const int longest = m_stepping ? 170 * metrics.horizontalAdvance('n') * 9 / 10
                                   : metrics.horizontalAdvance(m_ui->words->text());
    const int wordsHeight =
        std::min(4, 1 + longest / std::max(1, width() - scaled(16))) * metrics.lineSpacing() +
        scaled(6);
    m_ui->wordsRow->setMinimumHeight(wordsHeight);
    m_ui->wordsRow->setVisible(m_stepping || !m_presenting);
    m_ui->goBack->setFixedHeight(scaled(22));
    m_tools->setVisible(!m_presenting ||
                        (!m_stepping && m_namesTool && !m_player.lesson().tools.empty()));
    m_tools->fit(width(), m_presenting);
    m_transport->setCompact(m_presenting || width() < scaled(620));

    const auto heightOf = [](const QWidget* row) {
        return row->isHidden() ? 0 : row->sizeHint().height();
    };
    const QSize room(width(), height() - heightOf(m_tools) - heightOf(m_transport) -
                                  (m_ui->wordsRow->isHidden() ? 0 : wordsHeight));
    const int leastBelow = scaled(m_presenting ? 92 : (m_stepping ? 130 : 150));
    const int leastBeside = scaled(m_presenting ? 220 : 244);
    const double below = Viewport::fittedScale(m_canvas->frameFor(room - QSize(0, leastBelow)));
    const double beside = Viewport::fittedScale(m_canvas->frameFor(room - QSize(leastBeside, 0)));

    const bool goesBeside =
        beside > below * 1.02 || (m_player.lesson().smooth && beside > below * 0.9);
    QBoxLayout* home = goesBeside ? static_cast<QBoxLayout*>(m_ui->canvasRow) : m_ui->column;
    if (home->indexOf(m_formulas) < 0) {
        m_ui->canvasRow->removeWidget(m_formulas);
        m_ui->column->removeWidget(m_formulas);
        home->addWidget(m_formulas);
    }
    // Should the words need another line, it is the formulas that give way.
    const QSize canvas = m_arrangedFor * (goesBeside ? beside : below) + QSize(1, 1);
    m_canvas->setMinimumSize(canvas.boundedTo(room).expandedTo({0, 0}));
    const QSize spare = room - canvas;
    m_formulas->setMaximumSize(
        goesBeside ? std::clamp(spare.width(), leastBeside, scaled(360)) : QWIDGETSIZE_MAX,
        goesBeside ? QWIDGETSIZE_MAX
                   : std::clamp(spare.height(), leastBelow, scaled(m_presenting ? 120 : 190)));
    m_formulas->setWanted(m_formulas->maximumSize().boundedTo(room));
}

} // namespace pixelaula
