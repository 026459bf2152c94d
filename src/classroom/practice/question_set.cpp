#include "classroom/practice/question_set.h"

#include <QRegularExpression>

#include <climits>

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

/// Any number of repeats on paper is better than one question from the screen.
constexpr int wearOfScreen = 1 << 20;

Question askWith(const Exercise& exercise, Random random)
{
    Question question = exercise.ask(random);
    question.prompt = withUnbrokenNumbers(question.prompt);
    return question;
}

Random streamOf(int set, const QString& exercise)
{
    return Random(set).fork(exercise.toStdString());
}

/// Questions with the same words are told apart by their answers or, where any answer is only one
/// of a few choices, by their figures.
QString identityOf(const Question& question)
{
    QStringList parts = question.labels + QStringList(question.prompt);
    parts.sort();
    Answer numbers = question.answer;
    if (question.kind == AnswerKind::Choice) {
        const QRectF bounds = question.figure.bounds;
        numbers = {bounds.x(), bounds.y(), bounds.width(), bounds.height()};
    }
    for (const double number : numbers) {
        parts << QString::number(number);
    }
    return parts.join('\n');
}

} // namespace

Question askQuestion(const Lesson& lesson, const QuestionKey& key)
{
    return askWith(*findById(lesson.exercises, key.exercise),
                   streamOf(key.set, key.exercise).fork(key.round));
}

PaperQuestions::PaperQuestions(const Lesson& lesson, const Exercise& exercise, int set)
    : m_exercise(&exercise), m_random(streamOf(set, exercise.id).fork("paper"))
{
    for (int round = roundsOnScreen; round >= 1; --round) {
        // Students who were given no number are on the first set.
        for (const int shown : {set, firstSet}) {
            m_wear[identityOf(askQuestion(lesson, {lesson.id, shown, exercise.id, round}))] =
                2 * wearOfScreen - round;
        }
    }
}

Question PaperQuestions::next()
{
    const auto worthDrawing = [](int wear) {
        return wear == 0 ? 0 : (wear < wearOfScreen ? 8 : 100);
    };
    Question best;
    int least = INT_MAX;
    for (int draw = 0; draw < worthDrawing(least); ++draw) {
        Question question = askWith(*m_exercise, m_random.fork(++m_drawn));
        if (const int wear = m_wear.value(identityOf(question)); wear < least) {
            least = wear;
            best = std::move(question);
        }
    }
    ++m_wear[identityOf(best)];
    return best;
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
