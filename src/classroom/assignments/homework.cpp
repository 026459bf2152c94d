#include "classroom/assignments/homework.h"

#include "classroom/user_folder.h"
#include "core/files.h"

#include <QDir>

namespace pixelaula {
namespace {

QString answersPath(const QString& id)
{
    return studentPath("homework/" + id + ".answers");
}

} // namespace

QString Homework::assignmentPath(const QString& id)
{
    return studentPath("homework/" + id + ".pixelaula");
}

QStringList Homework::keptAssignments()
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(studentPath("homework")).entryInfoList({"*.pixelaula"}, QDir::Files, QDir::Time)) {
        paths << file.filePath();
    }
    return paths;
}

HandIn Homework::readKept(const Walkthrough& assignment, QString& problem)
{
    HandIn kept;
    if (const QString path = answersPath(assignment.id); QFile::exists(path)) {
        try {
            kept = handInFromJson(parseDocument(readFile(path)));
        } catch (const Error& error) {
            problem = setAside(path, error);
        }
    }
    return {assignment.id, titleOf(assignment), currentStudent(), kept.time, kept.answers};
}

Homework::Homework(Keeper& keeper, Walkthrough assignment, HandIn answers)
    : m_keeper(keeper), m_assignment(std::move(assignment)), m_handIn(std::move(answers)),
      m_path(std::make_shared<QString>(answersPath(m_assignment.id)))
{
    const auto copy = std::make_shared<QString>(assignmentPath(m_assignment.id));
    keeper.keep(copy.get(), [copy, given = m_assignment] {
        writeFile(writableUserPath(*copy), serializeWalkthrough(given));
    });
}

int Homework::unanswered() const
{
    return static_cast<int>(
        std::ranges::count_if(m_assignment.askingStops(), [this](const Stop* stop) {
            return answerTo(*stop->task).isBlank();
        }));
}

int Homework::stopToResume() const
{
    for (const Stop* stop : m_assignment.askingStops()) {
        if (!m_handIn.answers.isEmpty() && answerTo(*stop->task).isBlank()) {
            return static_cast<int>(stop - m_assignment.stops.data());
        }
    }
    return 0;
}

void Homework::answer(const Task& task, const Given& given)
{
    if (given == answerTo(task)) {
        return;
    }
    given.isBlank() ? void(m_handIn.answers.remove(task.key))
                    : void(m_handIn.answers.insert(task.key, given));
    m_handIn.time = QDateTime::currentDateTimeUtc();
    m_keeper.keep(m_path.get(), [path = m_path, handIn = m_handIn] {
        writeFile(writableUserPath(*path), serializeHandIn(handIn));
    });
}

} // namespace pixelaula
