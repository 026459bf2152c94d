#include "classroom/practice/question_set.h"

#include <QRegularExpression>

namespace pixelaula {
namespace {

/// Keeps "r = 3" and "(25, 7)" each on one line.
QString withUnbrokenNumbers(QString words)
{
    static const QRegularExpression unit(R"(\p{L} = −?\d|\((−?[\d.,]+[,;] ){1,2}−?[\d.,]+\))");
    const QString original = words;
    for (const QRegularExpressionMatch& match : unit.globalMatch(original)) {
        words.replace(match.capturedStart(), match.capturedLength(),
                      match.captured().replace(' ', QChar::Nbsp));
    }
    return words;
}

} // namespace

Question askQuestion(const Lesson& lesson, const QuestionKey& key)
{
    const Random random = Random(key.set).fork(key.exercise.toStdString()).fork(key.round);
    Question question = findById(lesson.exercises, key.exercise)->ask(random);
    question.prompt = withUnbrokenNumbers(question.prompt);
    return question;
}

QuestionKey keyOfQuestion(const Lesson& lesson, int set, int number)
{
    const auto kinds = static_cast<int>(lesson.exercises.size());
    return {lesson.id, set, lesson.exercises[(number - 1) % kinds].id, (number - 1) / kinds + 1};
}

qint64 numberOfQuestion(const Lesson& lesson, const QuestionKey& key)
{
    const auto kind = findById(lesson.exercises, key.exercise) - lesson.exercises.data();
    return (key.round - 1) * std::ssize(lesson.exercises) + kind + 1;
}

} // namespace pixelaula
