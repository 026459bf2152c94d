// What the stage shows. Where each part goes is in stage_layout.cpp.
#include "widgets/stage/stage.h"

#include "classroom/practice/answers.h"
#include "engine/cards.h"
#include "engine/question.h"
#include "ui_stage.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/progress_strip.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/key_pad.h"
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
      m_pad(new KeyPad(player, this)),
      m_progress(new ProgressStrip(player.replayer().worker(),
                                   Text("Stage", "Replaying the scene…"), this))
{
    m_ui->setupUi(this);
    m_ui->column->insertWidget(0, m_tools);
    m_ui->canvasRow->addWidget(m_canvas, 1);
    m_ui->canvasRow->addWidget(m_target);
    m_target->hide();
    m_ui->column->insertWidget(2, m_pad);
    m_ui->column->addWidget(m_transport);
    m_ui->column->addWidget(m_formulas);
    m_progress->setProperty("role", "card");
    m_progress->hide();
    // The window may be any size; `arrange` makes do with what there is.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_transport, &Transport::clicked, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_transport, &Transport::blankRequested, this, &Stage::blankRequested);
    connect(m_formulas, &FormulaPanel::coversChanged, this, &Stage::showWords);
    connect(m_tools, &ToolRow::changed, this, &Stage::showTools);
    connect(m_tools, &ToolRow::showcasePicked, m_formulas, &FormulaPanel::bringForward);
    connect(m_formulas, &FormulaPanel::slidersChanged, m_canvas, &CanvasView::setSliders);
    connect(m_formulas, &FormulaPanel::cardsChanged, m_canvas, &CanvasView::setCards);
    connect(&player, &Player::moved, this, &Stage::showWords);
    connect(&player, &Player::foundNothing, this, [this] {
        m_ui->words->setText(
            Text("Stage", "That does not happen here. Play, and make it happen.").toString());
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
             m_player.isPlaying(),
             m_canvas->camera().state().isManual ? m_canvas->camera().viewport().subject()
                                                 : m_canvas->camera().state().subject},
            m_canvas->camera().state(),
            m_player.speed()};
}

Setup Stage::setup() const
{
    Setup setup = view().setup;
    setup.scene = m_player.timeline().scene();
    return setup;
}

void Stage::showView(const View& view, QWidget* poster)
{
    m_tools->setOverlays(view.setup.overlays);
    m_tools->setTool(view.setup.tool);
    m_formulas->choose(view.setup.formulas);
    m_formulas->cover(view.setup.covered);
    m_player.setPlaying(view.setup.playing);
    m_player.setSpeed(view.speed);
    Camera::State camera = view.camera;
    camera.subject = camera.isManual ? camera.subject : view.setup.subject;
    m_canvas->setCamera(camera);
    m_showsTools = !view.setup.tool.isEmpty();
    m_posing.reset();
    m_canvas->setPoster(poster);
    m_formulas->setNumbersHidden(poster != nullptr);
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
    arrive(setup, nullptr, then);
}

void Stage::arrive(const Setup& setup, QWidget* poster, const Player::Then& then)
{
    m_player.visit(setup.scene, setup.takesOwnArt, [this, setup, poster = QPointer(poster), then] {
        if (!m_ownView) {
            m_ownView = view();
        }
        showView({.setup = setup}, poster);
        if (then) {
            then();
        }
    });
}

void Stage::pose(const Question& question, QWidget* figure, const Player::Then& then)
{
    const bool isGoal = question.kind == AnswerKind::Goal;
    Setup setup = isGoal ? question.start : question.showMe;
    if (!isGoal) {
        // That scene holds the answer, so only its sliders and formulas are used until "Show me".
        setup.scene = {.lesson = setup.scene.lesson, .params = setup.scene.params};
    }
    setup.playing = false;
    const Text where = isGoal              ? Text("Stage", "Answer with the sliders.")
                       : isDrawn(question) ? Text("Stage", "Give your answer on this figure.")
                                           : Text("Stage", "Give your answer under the question.");
    arrive(setup, isGoal ? nullptr : figure, [this, where, then] {
        m_posing = where;
        if (then) {
            then();
        }
    });
}

void Stage::stopPosing()
{
    m_player.replayer().ask({.done = [this](const Timeline&) {
        if (m_posing) {
            m_player.leaveVisit();
        }
    }});
}

void Stage::holdFormulas(bool holds)
{
    m_holdsFormulas = holds;
    arrange();
}

int Stage::heightToFill(int width) const
{
    const QSize canvas = m_player.timeline().canvas().size();
    return m_rowsHeight + width * canvas.height() / canvas.width();
}

void Stage::setBare(bool bare)
{
    if (std::exchange(m_bare, bare) != bare) {
        arrange();
    }
}

void Stage::toggleTools()
{
    m_showsTools = !m_showsTools;
    arrange();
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

QString Stage::words() const
{
    const Timeline& timeline = m_player.timeline();
    if (m_posing) {
        return m_posing->toString();
    }
    if (const auto& step = timeline.step()) {
        const auto isCovered = [this](const QString& id) {
            return m_formulas->covered().contains(id);
        };
        if (std::ranges::any_of(step->step().formulas, isCovered)) {
            return Text("Stage", "Work the covered result out. Then click it, or press H.")
                .toString();
        }
        const QString passed = m_player.passed().sentence();
        return (passed.isEmpty() ? "" : "[" + passed + "]  ") +
               sentenceOf(m_player.lesson(), *step);
    }
    const QString notice =
        timeline.ruleTrouble() ? timeline.ruleTrouble()->message() : m_workBar->notice();
    return notice.isEmpty() ? m_player.lesson().howToPlay.toString() : notice;
}

void Stage::showWords()
{
    m_canvas->setDiscreet(m_posing.has_value() || !m_formulas->covered().isEmpty());
    m_ui->words->setText(words());
    const bool hasTarget = m_player.timeline().targetCanvas() != nullptr;
    if (m_stepping != m_player.isStepping() || m_target->isHidden() == hasTarget ||
        m_arrangedFor != m_player.timeline().canvas().size()) {
        m_stepping = m_player.isStepping();
        m_target->setVisible(hasTarget);
        arrange();
    }
}

} // namespace pixelaula
