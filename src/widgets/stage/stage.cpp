#include "widgets/stage/stage.h"

#include "engine/cards.h"
#include "ui_stage.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/progress_strip.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/target_view.h"
#include "widgets/stage/tool_row.h"
#include "widgets/stage/transport.h"
#include "widgets/stage/work_bar.h"
#include "widgets/theme.h"

namespace pixelaula {

Stage::Stage(Player& player, const QList<QAction*>& artActions, QAction* earlierWork,
             QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::Stage>()),
      m_tools(new ToolRow(player, artActions, this)), m_canvas(new CanvasView(player, this)),
      m_target(new TargetView(player, this)), m_transport(new Transport(player, this)),
      m_formulas(new FormulaPanel(player, this)), m_workBar(new WorkBar(player, earlierWork, this)),
      m_progress(new ProgressStrip(player.replayer().worker(),
                                   Text("Stage", "Replaying the scene…"), this))
{
    m_ui->setupUi(this);
    m_ui->column->insertWidget(0, m_tools);
    m_ui->canvasRow->addWidget(m_canvas, 1);
    m_ui->canvasRow->addWidget(m_target);
    m_target->hide();
    m_ui->column->addWidget(m_transport);
    m_ui->column->addWidget(m_formulas);
    m_progress->setProperty("role", "card");
    m_progress->hide();
    // The window may be any size; `arrange` makes do with what there is.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_tools, &ToolRow::changed, this, &Stage::showTools);
    connect(m_tools, &ToolRow::showcasePicked, m_formulas, &FormulaPanel::bringForward);
    connect(m_formulas, &FormulaPanel::slidersChanged, m_canvas, &CanvasView::setSliders);
    connect(m_formulas, &FormulaPanel::cardsChanged, m_canvas, &CanvasView::setCards);
    connect(&player, &Player::moved, this, &Stage::showWords);
    connect(&player, &Player::foundNothing, this, [this] {
        m_ui->words->setText(
            Text("Stage",
                 "Nothing else happens in that direction. Play, and make something happen.")
                .toString());
    });
    connect(&player, &Player::visitChanged, this, &Stage::onVisitChanged);
    connect(&player, &Player::defaultsRestored, this,
            [this] { showView({.setup = {.playing = m_player.isPlaying()}}); });
    connect(m_workBar, &WorkBar::changed, this, [this] {
        m_arrangedFor = {};
        showWords();
    });
    connect(m_workBar, &WorkBar::keepRequested, this, [this] {
        m_ownView.reset();
        m_player.keepVisit();
    });
    connect(&player.replayer(), &Replayer::slowChanged, this, &Stage::showProgress);
    connect(m_progress, &ProgressStrip::cancelled, &player.replayer(), &Replayer::cancel);
    showTools();
    Stage::retranslate();
}

Stage::~Stage() = default;

QList<QAction*> Stage::runActions() const
{
    return m_transport->actions();
}

Stage::View Stage::view() const
{
    return {{{},
             m_tools->overlays(),
             m_formulas->chosen(),
             m_formulas->covered(),
             m_tools->tool(),
             m_player.isPlaying()},
            m_canvas->viewport(),
            m_player.speed()};
}

Setup Stage::setup() const
{
    Setup setup = view().setup;
    setup.scene = m_player.timeline().scene();
    return setup;
}

void Stage::showView(const View& view)
{
    m_tools->setOverlays(view.setup.overlays);
    m_tools->setTool(view.setup.tool);
    m_formulas->choose(view.setup.formulas);
    m_formulas->cover(view.setup.covered);
    m_player.setPlaying(view.setup.playing);
    m_player.setSpeed(view.speed);
    m_canvas->setViewport(view.viewport);
    m_namesTool = !view.setup.tool.isEmpty();
    m_arrangedFor = {};
}

void Stage::open(Scene scene)
{
    m_canvas->setFocus();
    m_player.leaveVisit();
    m_player.load(std::move(scene), [this] { showView({}); });
}

void Stage::visit(const Setup& setup, const Player::Then& then)
{
    m_canvas->setFocus();
    m_player.visit(setup.scene, setup.takesOwnArt, [this, setup, then] {
        if (!m_ownView) {
            m_ownView = view();
        }
        showView({.setup = setup});
        if (then) {
            then();
        }
    });
}

void Stage::onVisitChanged()
{
    if (!m_player.isVisiting() && m_ownView) {
        showView(*std::exchange(m_ownView, std::nullopt));
    }
}

void Stage::tellOf(const LastWork& found)
{
    m_workBar->tellOf(found);
}

void Stage::showProgress()
{
    m_progress->setVisible(m_player.replayer().isSlow());
    m_progress->adjustSize();
    m_progress->move(m_canvas->geometry().center().x() - m_progress->width() / 2,
                     m_canvas->geometry().bottom() - m_progress->height() - scaled(8));
    m_progress->raise();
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
    showProgress();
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
    const std::optional<RuleTrouble>& trouble = m_player.timeline().ruleTrouble();
    const QString notice = trouble ? trouble->message() : m_workBar->notice();
    const bool hasTarget = m_player.timeline().targetCanvas() != nullptr;
    m_ui->words->setText(
        step ? sentenceOf(m_player.lesson(), *step)
             : (notice.isEmpty() ? m_player.lesson().howToPlay.toString() : notice));
    if (m_stepping != step.has_value() || m_target->isHidden() == hasTarget ||
        m_arrangedFor != m_player.timeline().canvas().size()) {
        m_stepping = step.has_value();
        m_target->setVisible(hasTarget);
        m_workBar->setCompact(m_stepping || m_presenting);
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
    // The way back is always in sight, and a projector does not always show the words.
    QLayout* barHome = m_presenting ? m_transport->layout() : m_ui->wordsLayout;
    if (barHome->indexOf(m_workBar) < 0) {
        barHome->addWidget(m_workBar);
    }
    const int wordsWidth =
        width() - scaled(16) - (m_presenting ? 0 : m_workBar->sizeHint().width());
    const int wordsHeight = std::max(
        m_workBar->height() + 2,
        std::min(4, 1 + longest / std::max(1, wordsWidth)) * metrics.lineSpacing() + scaled(6));
    m_ui->wordsRow->setMinimumHeight(wordsHeight);
    m_ui->wordsRow->setVisible(m_stepping || !m_presenting);
    m_tools->setVisible(!m_presenting ||
                        (!m_stepping && m_namesTool && !m_player.lesson().tools.empty()));
    m_tools->fit(width(), m_presenting);
    m_transport->setCompact(m_presenting || width() < scaled(620));

    const auto heightOf = [](const QWidget* row) {
        return row->isHidden() ? 0 : row->sizeHint().height();
    };
    m_target->setFixedWidth(width() * 2 / 5);
    const QSize room(width() - (m_target->isHidden() ? 0 : m_target->width()),
                     height() - heightOf(m_tools) - heightOf(m_transport) -
                         (m_ui->wordsRow->isHidden() ? 0 : wordsHeight));
    const int leastBelow = scaled(m_presenting ? 92 : (m_stepping ? 130 : 150));
    const int leastBeside = scaled(m_presenting ? 220 : 244);
    const double below = Viewport::fittedScale(m_canvas->frameFor(room - QSize(0, leastBelow)));
    const double beside = Viewport::fittedScale(m_canvas->frameFor(room - QSize(leastBeside, 0)));

    const bool goesBeside =
        m_target->isHidden() && beside > below * (m_player.lesson().smooth ? 0.9 : 1.02);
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
