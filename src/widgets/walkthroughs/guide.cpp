#include "widgets/walkthroughs/guide.h"

#include "classroom/practice/lesson_plan.h"
#include "core/error.h"
#include "core/files.h"
#include "widgets/stage/stage.h"
#include "widgets/tasks.h"
#include "widgets/walkthroughs/caption_bar.h"
#include "widgets/walkthroughs/walkthrough_editor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>

namespace pixelaula {
namespace {

QString fileNameFor(const Walkthrough& walkthrough, const QString& suffix)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|.¿])");
    const QString title = walkthrough.title.toString().remove(forbidden).simplified().left(60);
    return (title.isEmpty() ? Text("Walkthrough", "Walkthrough").toString() : title) + suffix;
}

} // namespace

Guide::Guide(LessonTabs& tabs, CaptionBar& bar, QBoxLayout& editorRow)
    : m_tabs(tabs), m_bar(bar), m_editorRow(editorRow)
{
    bar.hide();
    m_safeCopyTimer.setSingleShot(true);
    m_safeCopyTimer.setInterval(300);
    m_safeCopyTimer.callOnTimeout(this, &Guide::keepSafeCopy);
    connect(&bar, &CaptionBar::moveRequested, this, [this](int by) { goTo(m_stop + by); });
    connect(&bar, &CaptionBar::closeRequested, this, &Guide::close);
    connect(&bar, &CaptionBar::languageChanged, this, &Guide::refresh);
}

Guide::~Guide()
{
    delete m_editor;
}

int Guide::stopCount() const
{
    return isOpen() ? static_cast<int>(m_draft->walkthrough().stops.size()) : 0;
}

void Guide::open(Walkthrough walkthrough, const QString& path)
{
    if (!close()) {
        return;
    }
    m_draft = std::make_unique<WalkthroughDraft>(std::move(walkthrough), path);
    stopCount() > 0 ? goTo(0) : edit();
}

void Guide::openReady()
{
    open(readyWalkthrough(m_tabs.lesson()));
}

void Guide::editNew()
{
    open({});
}

void Guide::edit()
{
    if (!isOpen()) {
        openReady();
    }
    if (!isEditing()) {
        m_stop = std::min(m_stop, std::max(0, stopCount() - 1));
        m_editor =
            new WalkthroughEditor(*m_draft, [this] { return m_tabs.page().stage().setup(); });
        m_editorRow.insertWidget(0, m_editor);
        m_editor->select(m_stop);
        connect(m_editor, &WalkthroughEditor::stopChosen, this, &Guide::goTo);
        connect(m_editor, &WalkthroughEditor::saveRequested, this, &Guide::save);
        connect(m_editor, &WalkthroughEditor::doneRequested, this, &Guide::close,
                Qt::QueuedConnection);
        connect(m_editor, &WalkthroughEditor::edited, this, [this](int stop) {
            m_stop = stop;
            if (!m_safeCopyTimer.isActive()) {
                m_safeCopyTimer.start();
            }
            refresh();
        });
    }
    refresh();
}

void Guide::recover()
{
    attempt(&m_tabs, [this] {
        std::unique_ptr<WalkthroughDraft> found = WalkthroughDraft::recover(m_tabs.catalog());
        if (found && !isOpen() && !m_presenting) {
            m_draft = std::move(found);
            edit();
            goTo(0);
            showError(&m_tabs,
                      Text("Walkthrough", "Pixelaula stopped before this walkthrough was saved. "
                                          "Here it is again: save it, or close it to discard it.")
                          .toString());
        }
    });
}

void Guide::keepSafeCopy()
{
    // A disk that stays full is reported once, not at each letter typed.
    try {
        m_draft->keepSafeCopy();
        m_safeCopyFailed = false;
    } catch (const Error& error) {
        if (!std::exchange(m_safeCopyFailed, true)) {
            showError(
                &m_tabs,
                Text("Walkthrough",
                     "A crash would lose your changes, because no safety copy can be kept. {cause}")
                    .fill({{"cause", error.message()}}));
        }
    }
}

bool Guide::save()
{
    const QString suggestion = m_draft->path().isEmpty()
                                   ? fileNameFor(m_draft->walkthrough(), ".pixelaula")
                                   : m_draft->path();
    // After a failure the teacher is asked where, so that another disk can be chosen.
    QString path = m_draft->path();
    while (true) {
        path = path.isEmpty() ? askSavePath(&m_tabs, Text("Walkthrough", "Save the walkthrough"),
                                            QFileInfo(suggestion).fileName())
                              : path;
        if (path.isEmpty() || attempt(&m_tabs, [&] { m_draft->save(path); })) {
            return !path.isEmpty();
        }
        path.clear();
    }
}

bool Guide::close()
{
    if (isOpen() && m_draft->isModified()) {
        const auto answer = QMessageBox::question(
            &m_tabs, "Pixelaula",
            Text("Walkthrough", "The walkthrough has changes that are not saved.").toString(),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) {
            return false;
        }
    }
    if (isOpen()) {
        m_draft->discardSafeCopy();
    }
    m_safeCopyTimer.stop();
    delete std::exchange(m_editor, nullptr);
    m_draft.reset();
    m_stop = 0;
    refresh();
    return true;
}

void Guide::next()
{
    isOpen() ? goTo(m_stop + 1) : openReady();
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
        m_tabs.page().showSide(LessonPage::Side::Exercises);
        refresh();
    }
    if (stop < 0 || stop >= stopCount()) {
        return;
    }
    m_stop = stop;
    refresh();
    const Setup setup = m_draft->walkthrough().stops[stop].setup;
    const bool typing = isEditing() && m_editor->isAncestorOf(m_editor->window()->focusWidget());
    QWidget* focus = m_tabs.window()->focusWidget();
    m_tabs.open(setup.scene.lesson).stage().apply(setup);
    if (isEditing()) {
        m_editor->select(stop);
    }
    if (typing) {
        focus->setFocus();
    }
}

void Guide::setPresenting(bool presenting)
{
    m_presenting = presenting;
    refresh();
}

void Guide::refresh()
{
    if (stopCount() > 0 && m_stop == stopCount()) {
        Stop closing;
        closing.caption.rewrite(
            Text("Walkthrough", "That was the last stop. Now it is your turn: try the exercises.")
                .toString());
        m_bar.showStop(closing, m_stop, stopCount(), m_presenting);
    } else if (stopCount() > 0) {
        m_bar.showStop(m_draft->walkthrough().stops.at(m_stop), m_stop, stopCount(), m_presenting);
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

void Guide::saveLessonPlan()
{
    const Walkthrough walkthrough =
        stopCount() > 0 ? m_draft->walkthrough() : readyWalkthrough(m_tabs.lesson());
    const QString path = askSavePath(&m_tabs, Text("Walkthrough", "Save the lesson plan"),
                                     fileNameFor(walkthrough, ".pdf"));
    if (!path.isEmpty()) {
        attempt(&m_tabs, [&] { writeFile(path, lessonPlanPdf(walkthrough)); });
    }
}

} // namespace pixelaula
