#include "widgets/lesson_page.h"

#include "classroom/user_folder.h"
#include "engine/cards.h"
#include "ui_lesson_page.h"
#include "widgets/button_rows.h"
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

namespace {

void scrollTo(const QWidget& widget)
{
    for (QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            const QPoint middle = widget.mapTo(area->widget(), widget.rect().center());
            area->ensureVisible(middle.x(), middle.y(), 0, widget.height() / 2);
        }
    }
}

/// The opening demo brings the opening cards back. Any other brings its own, if it leaves the first
/// card without numbers.
void followDemo(FormulaPanel& panel, const QStringList& opening, const Timeline& before,
                const Timeline& now)
{
    const Lesson& lesson = now.lesson();
    const auto hasChanged = [&](const QString& id) {
        const Parameter& parameter = parameterNamed(lesson, id);
        return parameter.load(before.world()) != parameter.load(now.world());
    };
    const auto hasNumbers = [](const Timeline& timeline, const QString& id) {
        return cardsAt(timeline, {id}).front().situation.has_value();
    };
    if (now.step() || std::ranges::none_of(lesson.toolbar, hasChanged)) {
        return;
    }
    QStringList gained;
    for (const Formula& formula : lesson.formulas) {
        if (hasNumbers(now, formula.id) && !hasNumbers(before, formula.id)) {
            gained << formula.id;
        }
    }
    if (gained.contains(opening.value(0))) {
        panel.choose(opening);
    } else if (!hasNumbers(now, panel.chosen().first())) {
        panel.choose(gained.mid(0, 2));
    }
}

} // namespace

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
    m_ui->side->setMinimumSize(120, 80);
    m_stage->setMinimumSize(200, 120);
    m_ui->formulasTab->hide();
    m_ui->taskTab->hide();
    m_article->addActions(actions.article);
    m_stage->formulas().choose(m_article->openingFormulas());

    for (QAbstractButton* button :
         {m_ui->articleTab, m_ui->codeTab, m_ui->pixelTab, m_ui->exercisesTab, m_ui->makeTab,
          m_ui->formulasTab, m_ui->taskTab}) {
        m_ui->sides->setId(button, m_ui->tabRow->indexOf(button));
    }
    connect(m_ui->sides, &QButtonGroup::idToggled, this, [this](int, bool on) {
        if (on) {
            onSideChanged();
        }
    });
    connect(m_ui->splitter, &QSplitter::splitterMoved, this, [this](int position) {
        if (m_columns == 1 && !m_compact && !m_ui->codeTab->isChecked()) {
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
    connect(&m_player, &Player::edited, this, [this](const Timeline& before) {
        followDemo(m_stage->formulas(), m_article->openingFormulas(), before, m_player.timeline());
    });
    connect(&m_recorder, &WorkRecorder::resumed, this,
            [this, opening = m_player.timeline()](const LastWork& found) {
                followDemo(m_stage->formulas(), m_article->openingFormulas(), opening,
                           m_player.timeline());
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
    // Measured in lines of text, a phone and a projector at 200% are one case.
    setCompact(isSideVisible() && (width() < scaled(860) || height() < scaled(440)));
    const bool isUpright = m_compact && (height() > width() || width() < scaled(440));
    m_ui->splitter->setOrientation(isUpright ? Qt::Vertical : Qt::Horizontal);
    if (m_ui->splitter->indexOf(m_stage) != (isUpright ? 0 : 1)) {
        m_ui->splitter->insertWidget(isUpright ? 0 : 1, m_stage);
    }
    // A phone's keyboard takes half of the screen, and the box that it types in must show.
    const QWidget* focus = m_ui->side->focusWidget();
    const bool isTyping = isUpright && focus != nullptr && focus->hasFocus() &&
                          focus->testAttribute(Qt::WA_InputMethodEnabled) && height() < scaled(480);
    m_stage->setBare(isTyping);
    if (m_compact) {
        const int side = isUpright ? height() - std::min(m_stage->heightToFill(width()),
                                                         height() * (isTyping ? 2 : 3) / 5)
                                   : width() * 44 / 100;
        if (isTyping) {
            QTimer::singleShot(0, focus, [focus] { scrollTo(*focus); });
        }
        m_ui->splitter->setSizes(isUpright ? QList{height() - side, side}
                                           : QList{side, width() - side});
        return arrangeTabs(isUpright ? width() : side);
    }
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
    arrangeTabs(side);
}

void LessonPage::arrangeTabs(int width)
{
    QList<QAbstractButton*> tabs = m_ui->sides->buttons();
    std::ranges::stable_partition(
        tabs, [this](auto* tab) { return tab == m_ui->articleTab || tab == m_ui->formulasTab; });
    std::ranges::stable_partition(tabs, [this](auto* tab) { return tab == m_ui->taskTab; });
    tabs.removeIf(std::mem_fn(&QWidget::isHidden));
    arrangeInRows(*m_ui->tabRow, tabs, width - scaled(8));
}

void LessonPage::hostTask(QWidget* panel)
{
    QWidget* const before = m_panels[Side::Task];
    if (panel == before) {
        return;
    }
    m_ui->taskTab->setVisible(panel != nullptr);
    if (panel == nullptr && side() == Side::Task) {
        showSide(Side::Article);
    }
    m_panels[Side::Task] = panel;
    if (panel != nullptr) {
        m_ui->panels->addWidget(panel);
        m_ui->panels->setCurrentWidget(panel);
        showSide(Side::Task);
        emit sideWanted();
    }
    if (before != nullptr) {
        m_ui->panels->removeWidget(before);
        // One of its own buttons may have asked for this.
        before->deleteLater();
    }
    divide();
}

void LessonPage::toggleAllFormulas()
{
    if (m_compact) {
        showSide(Side::Formulas);
    }
    m_stage->formulas().toggleAll();
}

void LessonPage::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) == compact) {
        return;
    }
    m_ui->formulasTab->setVisible(compact);
    if (compact) {
        m_ui->panels->addWidget(m_panels[Side::Formulas] = &m_stage->formulas());
    } else {
        if (side() == Side::Formulas) {
            showSide(Side::Article);
        }
        m_ui->panels->removeWidget(&m_stage->formulas());
    }
    m_stage->holdFormulas(!compact);
}

LessonPage::Side LessonPage::side() const
{
    return static_cast<Side>(m_ui->sides->checkedId());
}

bool LessonPage::isSideVisible() const
{
    return !m_ui->side->isHidden();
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
        const auto followCovers = [this, code] {
            code->setDiscreet(!m_stage->formulas().covered().isEmpty());
        };
        connect(&m_stage->formulas(), &FormulaPanel::coversChanged, code, followCovers);
        followCovers();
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
        connect(
            exercises, &ExercisePanel::posed, m_stage,
            [this](const Question& question, QWidget* figure) { m_stage->pose(question, figure); });
        connect(&m_stage->canvas(), &CanvasView::posterReleased, exercises,
                &ExercisePanel::takeBack);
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
    showSide(Side::Make);
    emit sideWanted();
    static_cast<MakePanel*>(m_panels[Side::Make])->editRule(id);
}

void LessonPage::onSideChanged()
{
    const Side side = this->side();
    for (const Side asking : {Side::Exercises, Side::Task}) {
        if (side != asking && m_panels.contains(asking) &&
            m_ui->panels->currentWidget() == m_panels[asking]) {
            m_stage->stopPosing();
        }
    }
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
    if (m_compact) {
        // By then the stage knows how much room its words need.
        QTimer::singleShot(0, this, &LessonPage::divide);
    }
    if (m_stepping && m_ui->articleTab->isChecked() && !followsArticle) {
        showSide(Side::Code);
        m_codeOpenedItself = true;
    } else if (!m_stepping && m_codeOpenedItself) {
        showSide(Side::Article);
    }
}

} // namespace pixelaula
