// Leading through the stops. Saving and recovering are in guide_files.cpp.
#include "widgets/walkthroughs/guide.h"

#include "classroom/assignments/assignment.h"
#include "widgets/assignments/homework_panel.h"
#include "widgets/assignments/vote_panel.h"
#include "widgets/stage/stage.h"
#include "widgets/walkthroughs/caption_bar.h"
#include "widgets/walkthroughs/walkthrough_editor.h"

#include <QBoxLayout>
#include <QPointer>

namespace pixelaula {

Guide::Guide(LessonTabs& tabs, Keeper& keeper, CaptionBar& bar, QBoxLayout& editorRow)
    : m_tabs(tabs), m_keeper(keeper), m_bar(bar), m_editorRow(editorRow)
{
    bar.hide();
    connect(&bar, &CaptionBar::moveRequested, this,
            [this](int by) { by > 0 ? next() : goTo(m_stop + by); });
    connect(&bar, &CaptionBar::closeRequested, this, [this] { close(); });
    connect(&bar, &CaptionBar::languageChanged, this, &Guide::refresh);
    connect(&tabs, &LessonTabs::pageChanged, this, &Guide::refresh);
    connect(&tabs, &LessonTabs::visitChanged, this, [this](const LessonPage* page) {
        if (page == m_host && m_panel == nullptr) {
            m_host = std::exchange(m_justArrived, false) ? page : nullptr;
            refresh();
        }
    });
}

Guide::~Guide()
{
    delete m_editor;
}

int Guide::stopCount() const
{
    return isOpen() ? static_cast<int>(m_draft->walkthrough().stops.size()) : 0;
}

void Guide::open(const Walkthrough& walkthrough, const QString& path)
{
    close([this, walkthrough, path] {
        m_draft = std::make_shared<WalkthroughDraft>(m_keeper, walkthrough, path);
        stopCount() > 0 ? goTo(0) : edit();
    });
}

void Guide::openReady()
{
    open(readyWalkthrough(m_tabs.lesson()));
}

void Guide::openHomework(const std::shared_ptr<Homework>& homework)
{
    m_draft = std::make_shared<WalkthroughDraft>(m_keeper, homework->assignment());
    m_homework = homework;
    goTo(homework->stopToResume());
}

const Walkthrough* Guide::assignment() const
{
    return isOpen() && !isHomework() && !m_draft->walkthrough().askingStops().empty()
               ? &m_draft->walkthrough()
               : nullptr;
}

void Guide::editNew()
{
    open({});
}

void Guide::edit()
{
    if (!isOpen() || isHomework()) {
        openReady();
    }
    if (!isEditing()) {
        m_stop = std::min(m_stop, std::max(0, stopCount() - 1));
        m_editor = new WalkthroughEditor(*m_draft, m_tabs.catalog(),
                                         [this] { return m_tabs.page().stage().setup(); });
        m_editorRow.insertWidget(0, m_editor);
        m_editor->select(m_stop);
        connect(m_editor, &WalkthroughEditor::giveRequested, this, &Guide::giveRequested);
        connect(m_editor, &WalkthroughEditor::stopChosen, this, &Guide::goTo);
        connect(m_editor, &WalkthroughEditor::saveRequested, this, [this] { save(); });
        connect(
            m_editor, &WalkthroughEditor::doneRequested, this, [this] { close(); },
            Qt::QueuedConnection);
        connect(m_editor, &WalkthroughEditor::edited, this, [this](int stop) {
            m_stop = stop;
            refresh();
        });
        if (m_panel != nullptr) {
            goTo(m_stop);
        }
    }
    refresh();
}

bool Guide::hasFocus() const
{
    return isEditing() && m_editor->isAncestorOf(m_tabs.window()->focusWidget());
}

void Guide::travel(Travel way)
{
    m_editor->travel(way);
}

void Guide::next()
{
    if (m_panel == nullptr || !m_panel->proceed()) {
        isOpen() ? goTo(m_stop + 1) : openReady();
    }
}

void Guide::previous()
{
    goTo(std::max(0, m_stop - 1));
}

void Guide::goTo(int stop)
{
    // One past the last stop is the closing caption.
    if (stop >= stopCount() && stopCount() > 0 && !isEditing()) {
        m_stop = stopCount();
        m_tabs.leaveVisits();
        m_tabs.callUp(std::nullopt);
        showTask(m_tabs.page());
        if (!isHomework()) {
            m_tabs.callUp(LessonPage::Side::Exercises);
        }
        refresh();
    }
    if (stop < 0 || stop >= stopCount()) {
        return;
    }
    m_stop = stop;
    const Setup setup = m_draft->walkthrough().stops[stop].setup;
    const bool typing = hasFocus();
    QWidget* focus = m_tabs.window()->focusWidget();
    m_tabs.callUp(std::nullopt);
    LessonPage& page = m_tabs.open(setup.scene.lesson);
    m_host = &page;
    showTask(page);
    refresh();
    if (m_panel == nullptr) {
        page.stage().visit(setup, [guide = QPointer(this), &page] {
            if (guide != nullptr) {
                guide->m_host = &page;
                guide->m_justArrived = true;
            }
        });
    }
    if (isEditing()) {
        m_editor->select(stop);
    }
    if (typing) {
        focus->setFocus();
    }
}

void Guide::showTask(LessonPage& page)
{
    const Walkthrough& walkthrough = m_draft->walkthrough();
    m_panel = nullptr;
    if (isHomework()) {
        auto* panel = new HomeworkPanel(page, m_homework, m_stop);
        connect(panel, &HomeworkPanel::stopRequested, this, &Guide::goTo);
        m_panel = panel;
    } else if (m_stop < stopCount() && walkthrough.stops[m_stop].task &&
               (!isEditing() || m_presenting)) {
        m_panel = new VotePanel(page, walkthrough.stops[m_stop], walkthrough.id);
    }
    for (LessonPage* each : m_tabs.madePages()) {
        each->hostTask(each == &page ? m_panel : nullptr);
    }
}

void Guide::setPresenting(bool presenting)
{
    m_presenting = presenting;
    const bool asks = m_stop < stopCount() && m_draft->walkthrough().stops[m_stop].task;
    m_panel != nullptr || (asks && isEditing()) ? goTo(m_stop) : refresh();
}

void Guide::fit(QSize window)
{
    m_editorRow.setDirection(window.height() > window.width() ? QBoxLayout::BottomToTop
                                                              : QBoxLayout::LeftToRight);
    if (isEditing()) {
        m_editor->fit(window);
    }
}

void Guide::refresh()
{
    QStringList captions;
    for (int i = 0; i < stopCount(); ++i) {
        const Stop& stop = m_draft->walkthrough().stops[i];
        captions << wordsOf(stop, lessonNamed(m_tabs.catalog(), stop.setup.scene.lesson));
    }
    m_bar.setHasNotes(!isHomework());
    m_bar.setCaptions(captions);
    if (stopCount() > 0 && m_stop == stopCount()) {
        Stop closing;
        closing.caption.rewrite(
            (isHomework()
                 ? Text("Homework", "That was the last question. Check your answers, and hand in.")
                 : Text("Walkthrough",
                        "That was the last stop. Now it is your turn: try the exercises."))
                .toString());
        m_bar.showStop(closing, m_stop, stopCount(), m_presenting);
    } else if (stopCount() > 0 && m_host != &m_tabs.page() && !isEditing()) {
        Stop away;
        away.caption.rewrite(
            Text("Walkthrough", "Press “{number} / {count}” to go back to this stop.")
                .fill({{"number", m_stop + 1}, {"count", stopCount()}}));
        m_bar.showStop(away, m_stop, stopCount(), m_presenting);
    } else if (stopCount() > 0) {
        Stop stop = m_draft->walkthrough().stops.at(m_stop);
        stop.caption.rewrite(captions.at(m_stop));
        m_bar.showStop(stop, m_stop, stopCount(), m_presenting);
    } else if (m_presenting) {
        m_bar.showWords(
            Text("Walkthrough", "{lesson}. Page Down starts the walkthrough; Esc leaves.")
                .fill({{"lesson", m_tabs.lesson().title.toString()}}));
    } else {
        m_bar.hide();
    }
    if (isEditing()) {
        m_editor->setHidden(m_presenting);
    }
    emit changed();
}

} // namespace pixelaula
