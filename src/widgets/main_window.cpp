#include "widgets/main_window.h"

#include "classroom/user_folder.h"
#include "ui_main_window.h"
#include "widgets/dialogs.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/help_dialogs.h"
#include "widgets/icons.h"
#include "widgets/nested_loops.h"
#include "widgets/platform/host.h"
#include "widgets/play/gestures.h"
#include "widgets/practice/worksheet_dialog.h"
#include "widgets/reading/article_panel.h"
#include "widgets/spotlight.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"
#include "widgets/touch.h"
#include "widgets/view_menus.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>

namespace pixelaula {

MainWindow::MainWindow(const Catalog& catalog, const QString& lesson)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_spotlight(new Spotlight(this)),
      m_allMenus(new QToolButton(this))
{
    watchForTouch();
    avoidNestedLoops();
    m_ui->setupUi(this);
    m_guide = std::make_unique<Guide>(tabs(), m_keeper, *m_ui->bar, *m_ui->editorRow);
    m_art = std::make_unique<ArtCommands>(tabs());
    m_homework = std::make_unique<HomeworkCommands>(tabs(), *m_guide, m_keeper,
                                                    [this](const Then& then) { keepAll(then); });
    m_files = std::make_unique<FileCommands>(tabs(), *m_guide, *m_art, *m_homework);
    m_ui->blank->hide();
    m_ui->keepTrouble->hide();
    fillLanguageMenu(*m_ui->languageMenu);
    fillSchemeMenu(*m_ui->schemeMenu);
    fillSizeMenu(*m_ui->sizeMenu);

    const QSettings settings = userSettings();
    m_ui->sideAction->setChecked(settings.value("side", true).toBool());
    tabs().setLessons(
        catalog, m_keeper, [this](const Lesson& each) { return actionsFor(each); },
        lesson.isEmpty() ? settings.value("lesson").toString() : lesson);
    // Not before there is a page: some systems resize a window at once.
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    const bool fillsScreen = height() + 40 > screen()->availableSize().height();
    if (!restoreGeometry(settings.value("geometry").toByteArray()) && fillsScreen) {
        setWindowState(Qt::WindowMaximized);
    }
    connectActions();
    connectHomework();
    connectUndo();
    connectCallUps();
    followPage();
    followGuide();
}

MainWindow::~MainWindow()
{
    // The pages use the keeper, which as a member would otherwise go first.
    m_guide.reset();
    delete m_ui->central;
}

LessonTabs& MainWindow::tabs() const
{
    return *m_ui->tabs;
}

void MainWindow::connectActions()
{
    const Ui::MainWindow& ui = *m_ui;
    const auto on = [this](QAction* action, const std::function<void()>& command) {
        // The window holds them too, so that their keys work while the menu bar is hidden.
        addAction(action);
        connect(action, &QAction::triggered, this, command);
    };
    on(ui.afreshAction, [this] {
        tabs().page().player().leaveVisit();
        tabs().page().player().restoreDefaults();
    });
    on(ui.earlierAction, [this] { m_files->chooseEarlierWork(); });
    on(ui.openAction, [this] { m_files->choose(); });
    on(ui.saveAction, [this] {
        if (m_guide->isEditing()) {
            m_guide->save();
        } else {
            m_files->saveScene();
        }
    });
    on(ui.pictureAction, [this] { m_files->savePicture(); });
    on(ui.gifAction, [this] { m_files->saveGif(); });
    on(ui.takeHomeAction, [this] { m_files->saveTakeHomePage(); });
    on(ui.copyAction, [this] { m_files->copyPicture(); });
    on(ui.openArtAction,
       [this] { m_art->choose([this](const QStringList& paths) { m_files->take({paths}); }); });
    on(ui.pasteAction, [this] { m_files->paste(); });
    on(ui.drawAction, [this] { m_art->draw(); });
    on(ui.checkArtAction, [this] { m_art->revise(); });
    on(ui.elementsAction, [this] { m_art->revise(); });
    on(ui.exportAction, [this] { m_art->exportSheet(); });
    on(ui.builtInArtAction, [this] { m_art->useBuiltIn(); });
    on(ui.linkAction, [this] { m_files->copyLink(); });
    on(ui.claimAction, [this] { m_files->claimFileType(); });
    on(ui.quitAction, [this] { close(); });
    ui.linkAction->setVisible(!platform::address().isEmpty());
    ui.claimAction->setVisible(platform::claimFileType != nullptr);
    ui.quitAction->setVisible(platform::isDesktop());
    ui.editArticleAction->setVisible(platform::isDesktop());

    on(ui.presentAction, [this] { setPresenting(!m_beforePresenting); });
    on(ui.followAction, [this] { m_guide->openReady(); });
    on(ui.nextStopAction,
       [this] { m_ui->blank->isVisible() ? m_ui->blankAction->trigger() : m_guide->next(); });
    on(ui.previousStopAction,
       [this] { m_ui->blank->isVisible() ? m_ui->blankAction->trigger() : m_guide->previous(); });
    on(ui.blankAction, [this] { toggleBlank(); });
    on(ui.coverAction, [this] { tabs().page().stage().formulas().toggleCovers(); });
    on(ui.newWalkthroughAction, [this] { m_guide->editNew(); });
    on(ui.editWalkthroughAction, [this] { m_guide->edit(); });
    on(ui.planAction, [this] { m_guide->saveLessonPlan(); });
    on(ui.worksheetsAction, [this] { saveWorksheets(this, tabs().lesson()); });
    on(ui.handoutAction, [this] { tabs().page().article().saveHandout(); });
    on(ui.editArticleAction, [this] { tabs().page().article().editCopy(); });

    on(ui.sideAction, [this] { followGuide(); });
    on(ui.findAction, [this] {
        m_ui->sideAction->setChecked(true);
        followGuide();
        tabs().page().showSide(LessonPage::Side::Article);
        tabs().page().article().startFinding();
    });
    on(ui.canvasAction,
       [this] { tabs().page().stage().canvas().setFocus(Qt::ShortcutFocusReason); });
    on(ui.leaveAction, [this] { setPresenting(false); });
    on(ui.teachingAction, [this] { showTeachingGuide(this); });
    on(ui.courseAction, [this] { showCourse(this); });
    on(ui.glossaryAction, [this] { showGlossary(this); });
    on(ui.keysAction, [this] { showKeys(this, m_ui->runMenu->actions() + actions()); });
    on(ui.aboutAction, [this] { showAbout(this); });

    connect(ui.startWalkthrough, &QToolButton::clicked, ui.followAction, &QAction::trigger);
    tabs().setCornerWidget(ui.startWalkthrough);
    ui.startWalkthrough->setIcon(iconOf(Glyph::Play));
    m_allMenus->setObjectName("allMenus");
    m_allMenus->setText("☰");
    m_allMenus->setAutoRaise(true);
    m_allMenus->setMenu(new QMenu(this));
    m_allMenus->menu()->addActions(menuBar()->actions());
    connect(&tabs(), &LessonTabs::sideWanted, this, [this] {
        m_ui->sideAction->setChecked(m_ui->sideAction->isChecked() || !m_beforePresenting);
        followGuide();
    });
    connect(&tabs(), &LessonTabs::pageChanged, this, &MainWindow::followPage);
    connect(m_guide.get(), &Guide::changed, this, &MainWindow::followGuide);
    connect(&m_keeper, &Keeper::troubleChanged, this, &MainWindow::showTrouble);
}

void MainWindow::connectUndo()
{
    for (const auto& [action, way] :
         {std::pair{m_ui->undoAction, Travel::Undo}, {m_ui->redoAction, Travel::Redo}}) {
        addAction(action);
        action->setShortcuts(keysFor(way));
        connect(action, &QAction::triggered, this, [this, way = way] {
            m_guide->hasFocus() ? m_guide->travel(way) : tabs().page().player().travel(way);
        });
        // Only the menu greys them: a key may come before the edit that it takes back is done.
        connect(m_ui->editMenu, &QMenu::aboutToShow, action, [this, action = action, way = way] {
            action->setEnabled(m_guide->hasFocus() || tabs().page().player().can(way));
        });
        connect(
            m_ui->editMenu, &QMenu::aboutToHide, action,
            [action = action] { action->setEnabled(true); }, Qt::QueuedConnection);
    }
}

void MainWindow::showTrouble()
{
    m_ui->keepTrouble->setText(
        Text("Window",
             "Your work is not being kept. Use File ▸ Save before you close the window. {cause}")
            .fill({{"cause", m_keeper.trouble()}}));
    m_ui->keepTrouble->setHidden(m_keeper.trouble().isEmpty() || m_beforePresenting);
}

LessonPage::Actions MainWindow::actionsFor(const Lesson& lesson) const
{
    const Ui::MainWindow& ui = *m_ui;
    QList art{ui.openArtAction, ui.pasteAction};
    lesson.artKind == ArtKind::Page ? art.append(ui.elementsAction) : art.prepend(ui.drawAction);
    if (lesson.artKind == ArtKind::Animation) {
        art << ui.checkArtAction << ui.exportAction;
    }
    return {art << ui.builtInArtAction,
            {ui.handoutAction, ui.editArticleAction},
            ui.earlierAction,
            ui.takeHomeAction,
            ui.gifAction};
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    followHomework();
    followGuide();
}

void MainWindow::followPage()
{
    m_ui->runMenu->clear();
    m_ui->runMenu->addActions(tabs().page().stage().runActions());
}

void MainWindow::followGuide()
{
    const bool presenting = m_beforePresenting.has_value();
    const bool editing = m_guide->isEditing();
    tabs().setSideVisible(m_ui->sideAction->isChecked() && !editing);
    m_guide->fit(size());
    // Where the menus do not fit side by side, one button holds them.
    const bool foldsMenus = !presenting && width() < scaled(560);
    menuBar()->setHidden(presenting || foldsMenus);
    if (QWidget* corner = foldsMenus ? m_allMenus : nullptr;
        corner != tabs().cornerWidget(Qt::TopLeftCorner)) {
        tabs().setCornerWidget(corner, Qt::TopLeftCorner);
    }
    m_allMenus->setVisible(foldsMenus);
    m_allMenus->setAccessibleName(Text("Window", "Menu").toString());
    // These keys belong to the article and the lists until there is something for them to drive.
    for (QAction* action : {m_ui->nextStopAction, m_ui->previousStopAction}) {
        action->setEnabled(presenting || m_guide->isOpen());
    }
    showTrouble();
    m_ui->findAction->setEnabled(!presenting && !editing);
    m_ui->blankAction->setEnabled(presenting);
    m_ui->leaveAction->setEnabled(presenting);
    for (QAction* action : m_callUps) {
        action->setEnabled(presenting);
    }
    // The tabs leave room for it even while it is hidden.
    m_ui->startWalkthrough->setToolButtonStyle(m_guide->isOpen() || width() < scaled(560)
                                                   ? Qt::ToolButtonIconOnly
                                                   : Qt::ToolButtonTextBesideIcon);
    m_ui->startWalkthrough->setHidden(presenting || m_guide->isOpen());
    tabs().retranslate();
    m_ui->saveAction->setText(
        (editing ? Text("Window", "&Save the walkthrough") : Text("Window", "&Save the scene…"))
            .toString());
}

void MainWindow::keepAll(const Then& then)
{
    QSettings settings = userSettings();
    settings.setValue("geometry",
                      m_beforePresenting ? m_beforePresenting->geometry : saveGeometry());
    settings.setValue("lesson", tabs().lesson().id);
    settings.setValue("side", m_ui->sideAction->isChecked());
    for (LessonPage* page : tabs().madePages()) {
        page->keepPlace();
    }
    m_keeper.flush(then);
}

void MainWindow::keepAllAndClose()
{
    const auto closeNow = [this] {
        m_mayClose = true;
        // Not from within the close event that began this.
        QTimer::singleShot(0, this, &QWidget::close);
    };
    keepAll([this, closeNow] {
        if (m_keeper.trouble().isEmpty()) {
            return closeNow();
        }
        confirm(this,
                Text("Window", "Your latest work could not be kept, so closing would lose it. To "
                               "save it elsewhere, cancel and use File ▸ Save.\n\n{cause}")
                    .fill({{"cause", m_keeper.trouble()}}),
                Text("Window", "Close anyway"), closeNow);
    });
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    followGuide();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!std::exchange(m_mayClose, false)) {
        m_guide->close([this] { keepAllAndClose(); });
        event->ignore();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasImage()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_files->take(Pasted::from(*event->mimeData()));
}

} // namespace pixelaula
