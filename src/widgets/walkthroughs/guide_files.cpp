// How the guide saves a walkthrough, lets one go, and brings back one that a crash left unsaved.
#include "classroom/practice/lesson_plan.h"
#include "widgets/file_dialogs.h"
#include "widgets/paper_choice.h"
#include "widgets/tasks.h"
#include "widgets/walkthroughs/guide.h"
#include "widgets/walkthroughs/walkthrough_editor.h"

#include <QFileInfo>

namespace pixelaula {
namespace {

constexpr Text discardWord = Text("Walkthrough", "Discard");

} // namespace

void Guide::recover()
{
    const auto look = [catalog = m_tabs.catalog()](const Progress&) {
        return findOrphans(catalog);
    };
    runTask(&m_tabs, Text("Work", "Looking for earlier work…"), look,
            [this](const Orphans& orphans) {
                if (orphans.problems.isEmpty()) {
                    offer(orphans.found);
                } else {
                    showError(&m_tabs, orphans.problems.join("\n\n"),
                              [this, found = orphans.found] { offer(found); });
                }
            });
}

void Guide::offer(std::vector<Orphan> orphans)
{
    if (orphans.empty()) {
        return;
    }
    const Orphan orphan = orphans.front();
    orphans.erase(orphans.begin());
    const auto reopen = [this, orphan] {
        close([this, orphan] {
            m_draft = std::make_shared<WalkthroughDraft>(m_keeper, orphan);
            edit();
            goTo(0);
        });
    };
    const auto discard = [this, orphan, orphans] {
        WalkthroughDraft(m_keeper, orphan).discardSafeCopy();
        offer(orphans);
    };
    ask(&m_tabs, QMessageBox::Question,
        Text("Walkthrough",
             "Pixelaula stopped before a walkthrough was saved.\n\n“{title}”\nStops: {stops}")
            .fill({{"title", titleOf(orphan.walkthrough)},
                   {"stops", orphan.walkthrough.stops.size()}}),
        {{Text("Walkthrough", "Open it"), QMessageBox::AcceptRole, reopen},
         {discardWord, QMessageBox::DestructiveRole, discard},
         {Text("Walkthrough", "Ask me next time"), QMessageBox::RejectRole,
          [this, orphans] { offer(orphans); }}});
}

void Guide::save(const Then& then)
{
    m_draft->path().isEmpty() ? saveAs(m_draft, then) : saveTo(m_draft, m_draft->path(), then);
}

void Guide::saveAs(const std::shared_ptr<WalkthroughDraft>& draft, const Then& then)
{
    const QString name = draft->path().isEmpty()
                             ? fileNameFrom(titleOf(draft->walkthrough()), ".pixelaula")
                             : QFileInfo(draft->path()).completeBaseName() + ".pixelaula";
    askSavePath(&m_tabs, Text("Walkthrough", "Save the walkthrough"), name,
                [this, draft, then](const QString& path) { saveTo(draft, path, then); });
}

void Guide::saveTo(const std::shared_ptr<WalkthroughDraft>& draft, const QString& path,
                   const Then& then)
{
    const Walkthrough saved = draft->walkthrough();
    saveBytes(
        &m_tabs, path,
        [saved](const Progress& progress) { return serializeWalkthrough(saved, progress); },
        [draft, saved, path, then] {
            draft->noteSaved(saved, path);
            if (then) {
                then();
            }
        },
        // After a failure the teacher is asked where, so that another disk can be chosen.
        [this, draft, then](const Error& error) {
            showError(&m_tabs, error.message(), [this, draft, then] { saveAs(draft, then); });
        });
}

void Guide::close(const Then& then)
{
    const auto letGo = [this, then] {
        if (isOpen()) {
            m_draft->discardSafeCopy();
            m_tabs.dropTasks();
            m_tabs.leaveVisits();
        }
        delete std::exchange(m_editor, nullptr);
        m_draft.reset();
        m_homework.reset();
        m_panel = nullptr;
        m_host = nullptr;
        m_stop = 0;
        refresh();
        if (then) {
            then();
        }
    };
    if (!isModified()) {
        return letGo();
    }
    ask(&m_tabs, QMessageBox::Question,
        Text("Walkthrough", "The walkthrough has changes that are not saved.").toString(),
        {{Text("Walkthrough", "Save"), QMessageBox::AcceptRole,
          [this, then] { save([this, then] { close(then); }); }},
         {discardWord, QMessageBox::DestructiveRole, letGo},
         {cancelWord, QMessageBox::RejectRole}});
}

void Guide::saveLessonPlan()
{
    saveDocument(
        &m_tabs, Text("Walkthrough", "Save the lesson plan"),
        lessonPlanOf(stopCount() > 0 ? m_draft->walkthrough() : readyWalkthrough(m_tabs.lesson()),
                     m_tabs.catalog()));
}

} // namespace pixelaula
