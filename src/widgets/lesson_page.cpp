#include "widgets/lesson_page.h"

#include "classroom/user_folder.h"
#include "ui_lesson_page.h"
#include "widgets/dialogs.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/making/make_panel.h"
#include "widgets/practice/exercise_panel.h"
#include "widgets/reading/article_panel.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"
#include "widgets/stepping/code_panel.h"
#include "widgets/stepping/pixel_panel.h"
#include "widgets/theme.h"

namespace pixelaula {

LessonPage::LessonPage(const Lesson& lesson, Keeper& keeper, const Actions& actions,
                       QWidget* parent)
    : Localized(parent), m_actions(actions), m_player(lesson), m_recorder(m_player, keeper),
      m_ui(std::make_unique<Ui::LessonPage>()),
      m_stage(new Stage(m_player, actions.art, actions.earlierWork, this)),
      m_article(new ArticlePanel(m_player, this))
{
    m_ui->setupUi(this);
    setObjectName("page:" + lesson.id);
    m_ui->splitter->addWidget(m_stage);
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->side->setMinimumWidth(200);
    m_stage->setMinimumSize(320, 240);
    m_article->addActions(actions.article);
    m_stage->formulas().choose(m_article->openingFormulas());

    for (QAbstractButton* button :
         {m_ui->articleTab, m_ui->codeTab, m_ui->pixelTab, m_ui->exercisesTab, m_ui->makeTab}) {
        m_ui->sides->setId(button, m_ui->tabRow->indexOf(button));
    }
    connect(m_ui->sides, &QButtonGroup::idToggled, this, [this](int, bool on) {
        if (on) {
            onSideChanged();
        }
    });
    connect(m_ui->splitter, &QSplitter::splitterMoved, this, [this](int position) {
        if (m_columns == 1 && !m_ui->codeTab->isChecked()) {
            userSettings().setValue("sideShare", 1.0 * position / width());
        }
    });
    connect(&m_player, &Player::moved, this, &LessonPage::followStepping);
    connect(&m_stage->formulas(), &FormulaPanel::changeRequested, this, &LessonPage::editRule);
    m_ui->makeTab->setHidden(lesson.rules.empty());
    connect(m_article, &ArticlePanel::formulasWanted, &m_stage->formulas(), &FormulaPanel::choose);
    connect(m_article, &ArticlePanel::setupRequested, this, [this](const Setup& setup) {
        m_stage->visit(setup, [this] { m_followsArticle = true; });
    });
    connect(&m_recorder, &WorkRecorder::resumed, this, [this](const LastWork& found) {
        m_stage->tellOf(found);
        if (!found.problems.isEmpty()) {
            showError(this, found.problems.join("\n\n"));
        }
    });
    connect(&m_player.replayer(), &Replayer::failed, this,
            [this](const QString& message) { showError(this, message); });
    connect(m_article, &ArticlePanel::columnsChanged, this, [this](int columns) {
        if (std::exchange(m_columns, columns) != columns) {
            divide();
        }
    });
    showSide(Side::Article);
}

LessonPage::~LessonPage()
{
    // The panels use the player, which as a member would otherwise go first.
    delete m_ui->splitter;
}

void LessonPage::retranslate()
{
    m_ui->retranslateUi(this);
    divide();
}

void LessonPage::showEvent(QShowEvent* /*event*/)
{
    m_player.setSeen(true);
    divide();
}

void LessonPage::hideEvent(QHideEvent* /*event*/)
{
    m_player.setSeen(false);
}

void LessonPage::resizeEvent(QResizeEvent* /*event*/)
{
    divide();
}

void LessonPage::divide()
{
    // The canvas comes first: on a 1024-pixel projector this leaves 240 columns room to triple.
    constexpr int stageWidth = 724;
    const int usual = std::clamp(width() - stageWidth, 0,
                                 std::min(std::max(300, width() * 29 / 100), scaled(560)));
    const double share = userSettings().value("sideShare").toDouble();
    const int single =
        share > 0 && share < 1
            ? qRound(share * width())
            : std::max({usual, width() / 4, std::min(scaled(280), width() - scaled(400))});
    const auto* code = qobject_cast<CodePanel*>(m_ui->panels->currentWidget());
    const int wanted = code != nullptr ? std::min(code->wantedWidth(), width() * 55 / 100)
                                       : (m_columns > 1 ? width() * 45 / 100 : 0);
    const int side = std::max(single, wanted);
    m_ui->splitter->setSizes({side, width() - side - m_ui->splitter->handleWidth()});
}

void LessonPage::setSideVisible(bool visible)
{
    m_ui->side->setVisible(visible);
    m_stage->canvas().setPicking(visible && m_ui->pixelTab->isChecked());
    divide();
}

void LessonPage::showSide(Side side)
{
    m_ui->sides->button(static_cast<int>(side))->setChecked(true);
}

QWidget* LessonPage::makePanel(Side side)
{
    switch (side) {
    case Side::Code: {
        auto* code = new CodePanel(m_player);
        connect(code, &CodePanel::explanationRequested, this, [this](const QString& operation) {
            showSide(Side::Article);
            m_article->explain(operation);
        });
        connect(code, &CodePanel::wantedWidthChanged, this, &LessonPage::divide);
        return code;
    }
    case Side::Pixel: {
        auto* pixel = new PixelPanel(m_player);
        connect(&m_stage->canvas(), &CanvasView::pixelHovered, pixel, &PixelPanel::hover);
        connect(&m_stage->canvas(), &CanvasView::pixelPicked, pixel, &PixelPanel::pick);
        return pixel;
    }
    case Side::Exercises: {
        auto* exercises = new ExercisePanel(m_player.lesson(), [this]() -> const World& {
            return m_player.timeline().worldAfterTick();
        });
        connect(exercises, &ExercisePanel::setupRequested, m_stage,
                [this](const Setup& setup) { m_stage->visit(setup); });
        return exercises;
    }
    case Side::Make:
        return new MakePanel(m_player, *m_stage, m_actions.takeHome, m_actions.saveGif);
    default:
        return m_article;
    }
}

void LessonPage::editRule(const QString& id)
{
    if (!m_actions.side->isChecked()) {
        m_actions.side->trigger();
    }
    showSide(Side::Make);
    static_cast<MakePanel*>(m_panels[Side::Make])->editRule(id);
}

void LessonPage::onSideChanged()
{
    const auto side = static_cast<Side>(m_ui->sides->checkedId());
    if (!m_panels.contains(side)) {
        m_ui->panels->addWidget(m_panels[side] = makePanel(side));
    }
    m_ui->panels->setCurrentWidget(m_panels[side]);
    m_stage->canvas().setPicking(side == Side::Pixel);
    m_codeOpenedItself = false;
    divide();
}

void LessonPage::followStepping()
{
    const bool followsArticle = std::exchange(m_followsArticle, false);
    if (std::exchange(m_stepping, m_player.isStepping()) == m_player.isStepping()) {
        return;
    }
    if (m_stepping && m_ui->articleTab->isChecked() && !followsArticle) {
        showSide(Side::Code);
        m_codeOpenedItself = true;
    } else if (!m_stepping && m_codeOpenedItself) {
        showSide(Side::Article);
    }
}

} // namespace pixelaula
