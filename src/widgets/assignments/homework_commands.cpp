#include "widgets/assignments/homework_commands.h"

#include "classroom/assignments/assignment.h"
#include "classroom/assignments/homework.h"
#include "core/files.h"
#include "core/platform/storage.h"
#include "widgets/assignments/marks_dialog.h"
#include "widgets/assignments/student_dialog.h"
#include "widgets/file_dialogs.h"
#include "widgets/practice/worksheet_dialog.h"
#include "widgets/stage/stage.h"
#include "widgets/tasks.h"

#include <QFileInfo>
#include <QMenu>

namespace pixelaula {
namespace {

/// The open one, one in the folder, or one that was given from here: whichever the hand-ins answer.
Walkthrough assignmentFor(const HandInFolder& folder, const std::optional<Walkthrough>& open,
                          const Catalog& catalog)
{
    const QString id = folder.commonestAssignment();
    const auto answers = [&](const QString& wanted) {
        return std::ranges::find(folder.files, wanted,
                                 [](const HandInFile& file) { return file.handIn.assignment; });
    };
    if (id.isEmpty()) {
        throw Error(
            (QStringList(Text("Homework", "There are no hand-ins in that folder.").toString()) +
             folder.problems.mid(0, 5))
                .join('\n'));
    }
    if (open && answers(open->id) != folder.files.end()) {
        return *open;
    }
    if (folder.assignments.contains(id)) {
        return readAssignment(folder.assignments[id], catalog);
    }
    if (const std::optional<Walkthrough> given = findGiven(id, catalog)) {
        return *given;
    }
    throw Error(Text("Homework", "These answer “{title}”, which was not given from this computer. "
                                 "Open your own file of it, and mark again."),
                {{"title", answers(id)->handIn.title}});
}

} // namespace

HomeworkCommands::HomeworkCommands(LessonTabs& tabs, Guide& guide, Keeper& keeper,
                                   std::function<void(const Then&)> keepAll)
    : m_tabs(tabs), m_guide(guide), m_keeper(keeper), m_keepAll(std::move(keepAll))
{
    connect(&guide, &Guide::giveRequested, this, &HomeworkCommands::give);
}

std::optional<Walkthrough> HomeworkCommands::assignmentAtHand() const
{
    const Walkthrough assignment =
        m_guide.assignment() != nullptr ? *m_guide.assignment() : readyAssignment(m_tabs.lesson());
    try {
        checkCanBeMarked(assignment);
    } catch (const Error& error) {
        showError(&m_tabs, error.message());
        return std::nullopt;
    }
    return assignment;
}

void HomeworkCommands::give()
{
    const std::optional<Walkthrough> assignment = assignmentAtHand();
    if (!assignment) {
        return;
    }
    const QString name =
        Text("Homework", "{title} (for students)").fill({{"title", titleOf(*assignment)}});
    askSavePath(&m_tabs, Text("Homework", "Save the students' copy"),
                fileNameFrom(name, ".pixelaula"), [this, given = *assignment](const QString& path) {
                    const auto make = [given](const Progress& progress) {
                        keepGiven(given);
                        return serializeWalkthrough(studentsCopy(given), progress);
                    };
                    saveBytes(&m_tabs, path, make, [this, path] {
                        inform(&m_tabs,
                               Text("Homework",
                                    "Send this file to your students. It holds no "
                                    "answers:\n\n{file}\n\nPut the files that they hand in "
                                    "into one folder, and choose Class ▸ Mark homework.")
                                   .fill({{"file", shownPath(path)}}));
                    });
                });
}

void HomeworkCommands::print()
{
    if (const std::optional<Walkthrough> assignment = assignmentAtHand()) {
        saveWorksheets(&m_tabs, *assignment, m_tabs.catalog());
    }
}

void HomeworkCommands::editReady()
{
    m_guide.open(readyAssignment(m_tabs.lesson()));
}

void HomeworkCommands::chooseFolderToMark()
{
    askFolder(&m_tabs, Text("Homework", "The folder with the hand-ins"),
              [this](const QString& folder) { mark(folder); });
}

void HomeworkCommands::mark(const QString& folder)
{
    const auto work = [folder, catalog = m_tabs.catalog(),
                       open = m_guide.assignment() != nullptr
                                  ? std::optional(*m_guide.assignment())
                                  : std::nullopt](const Progress& progress) {
        const HandInFolder found = readHandIns(folder, progress.part(0, 0.2));
        return MarkBook(assignmentFor(found, open, catalog), catalog, found, progress.part(0.2, 1));
    };
    runTask(&m_tabs, Text("Homework", "Marking…"), work, [this](MarkBook book) {
        delete m_marks;
        auto* dialog = new MarksDialog(&m_tabs, std::move(book), m_tabs.catalog());
        m_marks = dialog;
        connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
        connect(dialog, &MarksDialog::setupRequested, this, [this](const Setup& setup) {
            m_marks->hide();
            m_tabs.open(setup.scene.lesson).stage().visit(setup);
            emit changed();
        });
        showMarksAgain();
    });
}

bool HomeworkCommands::hasMarksAside() const
{
    return m_marks != nullptr && m_marks->isHidden();
}

void HomeworkCommands::showMarksAgain()
{
    m_tabs.leaveVisits();
    m_marks->open();
    emit changed();
}

void HomeworkCommands::chooseStudent()
{
    askStudent(&m_tabs, false,
               [this](const Student& student, bool takesWork) { become(student, takesWork); });
}

void HomeworkCommands::become(const Student& student, bool takesUnnamedWork, const Then& then)
{
    const auto change = [=, this] {
        try {
            // Work that is still waiting would be lost with its page.
            if (!m_keeper.trouble().isEmpty()) {
                throw Error(m_keeper.trouble());
            }
            if (student != currentStudent()) {
                setCurrentStudent(student, takesUnnamedWork);
                m_tabs.reopenPages();
                emit changed();
            }
        } catch (const Error& error) {
            showError(&m_tabs, error.message());
        }
        if (then) {
            then();
        }
    };
    m_guide.close([this, change] { m_keepAll(change); });
}

void HomeworkCommands::start(const Walkthrough& copy, const std::optional<HandIn>& earlier)
{
    const auto go = [this, copy, earlier](const Student& student, bool takesWork) {
        become(student, takesWork, [this, copy, student, earlier] {
            resume(copy, student, earlier ? earlier->answers : QMap<QString, Given>());
        });
    };
    earlier ? go(earlier->student, false) : askStudent(&m_tabs, true, go);
}

void HomeworkCommands::resume(const Walkthrough& copy, const Student& student,
                              const QMap<QString, Given>& brought)
{
    QString problem;
    // If the name could not be kept, neither can the answers, but they can still be handed in.
    HandIn kept = student == currentStudent() ? Homework::readKept(copy, problem)
                                              : HandIn{copy.id, titleOf(copy), student};
    const auto homework = std::make_shared<Homework>(m_keeper, copy, std::move(kept));
    for (const Stop* stop : copy.askingStops()) {
        if (homework->answerTo(*stop->task).isBlank()) {
            homework->answer(*stop->task, brought.value(stop->task->key));
        }
    }
    m_guide.openHomework(homework);
    if (!problem.isEmpty()) {
        showError(&m_tabs, problem);
    }
}

void HomeworkCommands::openHandIn(const HandIn& handIn, const QString& path)
{
    const auto goOn = [this, handIn] {
        const auto find = [handIn, catalog = m_tabs.catalog()](const Progress&) {
            const QString kept = Homework::assignmentPath(handIn.assignment);
            const std::optional<Walkthrough> found =
                QFile::exists(kept) ? walkthroughFromJson(parseDocument(readFile(kept)), catalog)
                                    : findGiven(handIn.assignment, catalog);
            if (!found) {
                throw Error(Text("Homework", "First open the teacher's file of “{title}” on this "
                                             "computer. Then open this one again."),
                            {{"title", handIn.title}});
            }
            return studentsCopy(*found);
        };
        runTask(&m_tabs, Text("Files", "Opening…"), find,
                [this, handIn](const Walkthrough& copy) { start(copy, handIn); });
    };
    ask(&m_tabs, QMessageBox::Question,
        Text("Homework", "This is the hand-in of {student} for “{title}”.")
            .fill({{"student", handIn.student.toString()}, {"title", handIn.title}}),
        {{Text("Homework", "Mark its folder"), QMessageBox::AcceptRole,
          [this, path] { mark(QFileInfo(path).path()); }},
         {Text("Homework", "Go on answering"), QMessageBox::AcceptRole, goOn},
         {cancelWord, QMessageBox::RejectRole}});
}

void HomeworkCommands::fillMenu(QMenu& menu, const std::function<void(const QString&)>& open)
{
    constexpr int mostListed = 12;
    menu.clear();
    for (const QString& path : Homework::keptAssignments().mid(0, mostListed)) {
        QString title = QFileInfo(path).baseName();
        try {
            title = titleOf(Walkthrough{
                .title = wordingFromJson(parseDocument(readFile(path))["title"], "title")});
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): opening it says what is wrong.
        }
        menu.addAction(title.replace('&', "&&"), &menu, [open, path] { open(path); })
            ->setObjectName("homework:" + QFileInfo(path).baseName());
    }
    if (menu.isEmpty()) {
        menu.addAction(Text("Homework", "Open your teacher's file to begin").toString())
            ->setEnabled(false);
    }
}

} // namespace pixelaula
