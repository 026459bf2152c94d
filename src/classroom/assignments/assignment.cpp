#include "classroom/assignments/assignment.h"

#include "classroom/practice/question_set.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/platform/storage.h"
#include "engine/own_rules.h"

#include <QFileInfo>

namespace pixelaula {
namespace {

Random streamNamed(const QString& name)
{
    return Random().fork(name.toStdString());
}

QString givenPath(const QString& id)
{
    return userPath("given/" + id + ".pixelaula");
}

Text whatTaskLacks(const Stop& stop)
{
    const Task& task = *stop.task;
    const bool isOwn = task.kind == TaskKind::Choice || task.kind == TaskKind::Number ||
                       task.kind == TaskKind::Words;
    if (isOwn && stop.caption.toString().trimmed().isEmpty()) {
        return Text("Homework", "Stop {number} needs its question, as its caption.");
    }
    if (task.kind == TaskKind::Choice && task.choices.size() < 2) {
        return Text("Homework", "Stop {number} needs at least two choices.");
    }
    return isOwn && !task.isOpen() && !task.answer
               ? Text("Homework", "Stop {number} needs its right answer.")
               : Text();
}

} // namespace

int variantFor(const Student& student)
{
    const QStringList parts = student.key().split('\n');
    const auto drawn = [](const QString& words) {
        return streamNamed(words).whole(0, homeworkVariants - 1);
    };
    const int roll =
        rollNumberOf(student) > 0 ? rollNumberOf(student) % homeworkVariants : drawn(parts[0]);
    return (roll + drawn(parts[1])) % homeworkVariants;
}

QString titleOf(const Stop& stop, const Lesson& lesson)
{
    constexpr int longest = 60;
    switch (stop.task->kind) {
    case TaskKind::Exercise:
        return findById(lesson.exercises, stop.task->id)->title.toString();
    case TaskKind::Challenge:
        return findById(lesson.challenges, stop.task->id)->title.toString();
    case TaskKind::Project:
        return Text("Rules", "Project: {title}").fill({{"title", lesson.project.title.toString()}});
    default:
        const QString words = stop.caption.toString().simplified();
        return words.size() > longest ? words.left(longest).section(' ', 0, -2) + "…" : words;
    }
}

QString wordsOf(const Stop& stop, const Lesson& lesson)
{
    return stop.task && stop.caption.toString().trimmed().isEmpty() ? titleOf(stop, lesson)
                                                                    : stop.caption.toString();
}

Question questionAt(const Stop& stop, const Lesson& lesson, const QString& assignment,
                    std::optional<int> variant)
{
    const Task& task = *stop.task;
    if (task.kind == TaskKind::Exercise) {
        return drawQuestion(
            *findById(lesson.exercises, task.id),
            streamNamed(assignment + '/' + task.key).fork(variant.value_or(homeworkVariants)),
            variant ? Heap::Homework : Heap::Practice);
    }
    Question question{.kind = AnswerKind::Words,
                      .answer = task.answer ? Answer{*task.answer} : Answer(),
                      .tolerance = task.tolerance,
                      .solution = task.model.toString(),
                      .showMe = stop.setup};
    if (task.kind == TaskKind::Choice) {
        question.kind = AnswerKind::Choice;
        std::ranges::transform(task.choices, std::back_inserter(question.labels),
                               &Wording::toString);
    } else if (task.kind == TaskKind::Number) {
        question.kind = AnswerKind::Numbers;
        question.labels << Text("Homework", "Answer").toString();
    } else if (task.kind == TaskKind::Challenge) {
        const Challenge& challenge = *findById(lesson.challenges, task.id);
        question.prompt = challenge.brief.toString();
        question.solution = withRegionalPoints(challenge.solution);
    } else if (task.kind == TaskKind::Project) {
        question.prompt = lesson.project.brief.toString();
        for (const Text& criterion : lesson.project.rubric) {
            question.prompt += "\n• " + criterion.toString();
        }
    }
    return question;
}

void checkCanBeMarked(const Walkthrough& assignment)
{
    if (assignment.isForStudents) {
        throw Error(
            Text("Homework",
                 "This is the students' copy, which has no answers. Use the teacher's own file."));
    }
    if (assignment.askingStops().empty()) {
        throw Error(Text("Homework", "None of its stops asks a question."));
    }
    for (const Stop* stop : assignment.askingStops()) {
        if (const Text lack = whatTaskLacks(*stop); !lack.isEmpty()) {
            throw Error(lack, {{"number", stop - assignment.stops.data() + 1}});
        }
    }
}

Walkthrough readAssignment(const QString& pathOrLesson, const Catalog& catalog)
{
    const auto lesson = std::ranges::find(catalog, pathOrLesson, &Lesson::id);
    if (lesson != catalog.end() && !QFileInfo(pathOrLesson).isFile()) {
        return readyAssignment(**lesson);
    }
    return within(shownPath(pathOrLesson), [&] {
        const QJsonObject document = parseDocument(readFile(pathOrLesson));
        const Walkthrough assignment =
            isWalkthrough(document) ? walkthroughFromJson(document, catalog) : Walkthrough();
        checkCanBeMarked(assignment);
        return assignment;
    });
}

Walkthrough studentsCopy(Walkthrough assignment)
{
    assignment.isForStudents = true;
    for (Stop& stop : assignment.stops) {
        stop = {.setup = stop.setup, .caption = stop.caption, .task = stop.task};
        if (const std::optional<Task> task = stop.task) {
            stop.task = {task->kind, task->key, task->id, task->points, task->choices};
        }
    }
    return assignment;
}

void keepGiven(const Walkthrough& assignment)
{
    if (!isReadyId(assignment.id)) {
        writeFile(writableUserPath(givenPath(assignment.id)), serializeWalkthrough(assignment));
    }
}

std::optional<Walkthrough> findGiven(const QString& id, const Catalog& catalog)
{
    for (const Lesson* lesson : isReadyId(id) ? catalog : Catalog()) {
        if (Walkthrough ready = readyAssignment(*lesson); ready.id == id) {
            return ready;
        }
    }
    if (!QFile::exists(givenPath(id))) {
        return std::nullopt;
    }
    return readAssignment(givenPath(id), catalog);
}

} // namespace pixelaula
