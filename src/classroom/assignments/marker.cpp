#include "classroom/assignments/marker.h"

#include "classroom/practice/answers.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/typed_number.h"
#include "engine/judge.h"
#include "engine/run.h"
#include "engine/scene_check.h"

#include <QJsonDocument>

namespace pixelaula {
namespace {

int variantOf(const Task& task, const Student& student)
{
    return task.kind == TaskKind::Exercise ? variantFor(student) : 0;
}

Verdict verdictOn(const Lesson& lesson, const Question& question, const Given& given)
{
    if (question.kind == AnswerKind::Goal) {
        const Scene scene = goalScene(lesson, question, given);
        std::unique_ptr<World> world;
        Run(lesson, scene).bring(world, scene.ticks);
        return gradeGoal(question, *world);
    }
    return question.kind == AnswerKind::Numbers
               ? gradeTyped(question, given.typed.mid(0, std::ssize(question.answer)))
               : grade(question, given.placed);
}

/// To the teacher's own question, the wrong answer itself.
QString wrongAnswerOf(const Question& question, const Given& given)
{
    const TypedNumber typed(given.typed.value(0));
    if (question.kind == AnswerKind::Numbers) {
        return typed.isReadable() ? formatNumber(typed.like(question.answer.front()), 6)
                                  : QString();
    }
    return given.placed.empty() ? QString()
                                : question.labels.value(static_cast<int>(given.placed.front()));
}

} // namespace

Scene goalScene(const Lesson& lesson, const Question& question, const Given& given)
{
    Scene scene = question.start.scene;
    for (const QString& id : given.params.keys()) {
        scene.params[id] = given.params[id];
    }
    try {
        checkScene(lesson, scene);
    } catch (const Error&) {
        return question.start.scene;
    }
    return scene;
}

const Question& Marker::questionFor(const Stop& stop, const Student& student)
{
    const std::pair key(stop.task->key, variantOf(*stop.task, student));
    if (!m_questions.contains(key)) {
        m_questions[key] =
            questionAt(stop, lessonNamed(m_catalog, stop.setup.scene.lesson), m_id, key.second);
    }
    return m_questions[key];
}

Score Marker::score(const Stop& stop, const Student& student, const Given& given)
{
    if (given.isBlank() || stop.task->isOpen()) {
        return {given.isBlank() ? Score::Outcome::Blank : Score::Outcome::Waiting};
    }
    const QByteArray key = stop.task->key.toLatin1() + '/' +
                           QByteArray::number(variantOf(*stop.task, student)) +
                           QJsonDocument(givenToJson(given)).toJson(QJsonDocument::Compact);
    if (!m_scores.contains(key)) {
        try {
            m_scores[key] = judgeAnew(stop, questionFor(stop, student), given);
        } catch (const RuleMistake&) {
            m_scores[key] = {Score::Outcome::Wrong};
        }
    }
    return m_scores[key];
}

Score Marker::judgeAnew(const Stop& stop, const Question& question, const Given& given) const
{
    const Task& task = *stop.task;
    const Lesson& lesson = lessonNamed(m_catalog, stop.setup.scene.lesson);
    const Score right{Score::Outcome::Right, 1.0 * task.points};
    if (task.kind == TaskKind::Challenge) {
        const QString text = given.rule.value_or(QString());
        return judge(lesson, *findById(lesson.challenges, task.id), text).solved
                   ? right
                   : Score{Score::Outcome::Wrong, 0, text.simplified().remove(' '),
                           text.simplified().left(200)};
    }
    const Verdict verdict = verdictOn(lesson, question, given);
    if (verdict.kind == Verdict::Kind::Right) {
        return right;
    }
    if (task.kind != TaskKind::Exercise) {
        return {Score::Outcome::Wrong, 0, wrongAnswerOf(question, given),
                wrongAnswerOf(question, given)};
    }
    return verdict.mistake ? Score{Score::Outcome::Wrong, 0, QString::number(*verdict.mistake),
                                   question.mistakes[*verdict.mistake].hint}
                           : Score{Score::Outcome::Wrong};
}

} // namespace pixelaula
