#include "classroom/practice/question_set.h"

#include <QRegularExpression>

#include <climits>
#include <set>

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

/// By its answer or, where that is one of only a few, by its scene. Hand-ins are marked by asking
/// their questions again, so this must never change.
Heap heapOf(const Question& question)
{
    Answer numbers = question.answer;
    if (question.kind == AnswerKind::Choice || question.kind == AnswerKind::Goal) {
        const Scene& scene = question.showMe.scene;
        numbers = {1.0 * scene.ticks};
        const auto add = [&](const QJsonObject& fields) {
            std::transform(fields.begin(), fields.end(), std::back_inserter(numbers),
                           [](const auto& value) { return value.toDouble(); });
        };
        add(scene.params);
        for (const Event& event : scene.events) {
            add(event.fields);
        }
    }
    Random mixed;
    for (const double number : numbers) {
        // The odd offset keeps round numbers away from where two computers might round differently.
        mixed = mixed.fork(std::llround(number * 10 + 0.137));
    }
    return mixed.chance(0.5) ? Heap::Homework : Heap::Practice;
}

} // namespace

Question drawQuestion(const Exercise& exercise, Random random, Heap heap)
{
    constexpr int mostDraws = 60;
    Question question = askWith(exercise, random);
    for (int draw = 1; draw < mostDraws && heapOf(question) != heap; ++draw) {
        question = askWith(exercise, random.fork("again").fork(draw));
    }
    return question;
}

Question askQuestion(const Lesson& lesson, const QuestionKey& key)
{
    return drawQuestion(*findById(lesson.exercises, key.exercise),
                        streamOf(key.set, key.exercise).fork(key.round), Heap::Practice);
}

PaperQuestions::PaperQuestions(const Lesson& lesson, const Exercise& exercise, int set)
    : m_exercise(&exercise), m_random(streamOf(set, exercise.id).fork("paper"))
{
    // Students who were given no number are on the first set.
    for (const int shown : std::set{set, firstSet}) {
        for (int round = roundsOnScreen; round >= 1; --round) {
            int& wear =
                m_wear[identityOf(askQuestion(lesson, {lesson.id, shown, exercise.id, round}))];
            wear = std::max(wear, 2 * wearOfScreen - round);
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
