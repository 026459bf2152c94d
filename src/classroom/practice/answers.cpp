#include "classroom/practice/answers.h"

#include "core/maths.h"
#include "core/numbers.h"
#include "core/typed_number.h"

#include <map>
#include <set>
#include <span>

namespace pixelaula {
namespace {

/// Decimals are inexact in binary: without this, 0.4 would not be within 0.1 of 0.3.
constexpr double roundingSlack = 1e-9;

/// Whether each given point can have a wanted one of its own. Taking the nearest is not enough,
/// as it may be the only one within reach of another.
bool pairsUp(std::span<const QPointF> given, std::span<QPointF> wanted, double reach)
{
    for (QPointF& partner : wanted) {
        if (distanceBetween(given.front(), partner) <= reach) {
            std::swap(partner, wanted.front());
            const bool restPairs = pairsUp(given.subspan(1), wanted.subspan(1), reach);
            std::swap(partner, wanted.front());
            if (restPairs) {
                return true;
            }
        }
    }
    return given.empty();
}

bool isSameAnswer(const Question& question, const Answer& given, const Answer& wanted)
{
    const bool exact = question.kind == AnswerKind::Choice || question.kind == AnswerKind::Cells;
    const double reach = (exact ? 0 : question.tolerance) + roundingSlack;
    if (given.size() != wanted.size()) {
        return false;
    }
    if (isDrawn(question)) {
        const QList<QPointF> givenPoints = pointsOf(given);
        QList<QPointF> wantedPoints = pointsOf(wanted);
        return pairsUp(givenPoints, wantedPoints, reach);
    }
    return std::ranges::equal(given, wanted,
                              [reach](double a, double b) { return std::abs(a - b) <= reach; });
}

/// What the student has yet to do before the answer can be judged, if anything.
Text whatIsLacking(const Question& question, const Answer& answer)
{
    const bool isShort = answer.size() < question.answer.size();
    switch (question.kind) {
    case AnswerKind::Choice:
        return isShort ? Text("Practice", "Choose an answer first.") : Text();
    case AnswerKind::Cells:
        return answer.empty() ? Text("Practice", "Paint your answer on the figure first.") : Text();
    case AnswerKind::Points:
        return isShort ? Text("Practice", "Place every point on the figure first.") : Text();
    default:
        return isShort ? Text("Practice", "Type a number in every box, such as 12 or 0.5.")
                       : Text();
    }
}

/// A hint for each number that is right but for its sign. Those signs are then put right.
QStringList mendSigns(const Question& question, Answer& answer)
{
    QStringList hints;
    for (size_t i = 0; question.kind == AnswerKind::Numbers &&
                       i < std::min(answer.size(), question.answer.size());
         ++i) {
        const Answer wanted{question.answer.at(i)};
        if (!isSameAnswer(question, {answer[i]}, wanted) &&
            isSameAnswer(question, {-answer[i]}, wanted)) {
            answer[i] = -answer[i];
            hints << Text("Practice", "{box}: the size is right, but the sign is not. Should it be "
                                      "positive or negative?")
                         .fill({{"box", question.labels.value(static_cast<qsizetype>(i))}});
        }
    }
    return hints;
}

/// Enough decimals for the answer key to be well within the tolerance.
int decimalsFor(double tolerance)
{
    constexpr int most = 6;
    return tolerance > 0 ? std::clamp(static_cast<int>(std::ceil(-std::log10(tolerance))), 1, most)
                         : most;
}

/// "y = 2: x = 3–5, 7", a line for each row, counted from the grid's corner.
QString cellsByRow(const QList<QPointF>& cells, QPoint corner)
{
    std::map<int, std::set<int>> rows;
    for (const QPointF cell : cells) {
        rows[qRound(cell.y()) - corner.y()].insert(qRound(cell.x()) - corner.x());
    }
    QStringList lines;
    for (const auto& [y, xs] : rows) {
        QStringList runs;
        for (const int x : xs) {
            if (!xs.contains(x - 1)) {
                runs << QString::number(x);
            } else if (!xs.contains(x + 1)) {
                runs.last() += "–" + QString::number(x);
            }
        }
        lines << QString("y = %1: x = %2").arg(y).arg(runs.join(", "));
    }
    return lines.join('\n');
}

} // namespace

Verdict grade(const Question& question, const Answer& answer)
{
    if (isSameAnswer(question, answer, question.answer)) {
        return {Verdict::Kind::Right};
    }
    // Two slips can lead to one answer, and then there is no telling which was made.
    QStringList hints;
    std::optional<qsizetype> known;
    for (const Mistake& mistake : question.mistakes) {
        if (isSameAnswer(question, answer, mistake.answer)) {
            known = known.value_or(&mistake - question.mistakes.data());
            hints << mistake.hint;
        }
    }
    if (const Text lacking = whatIsLacking(question, answer);
        hints.isEmpty() && !lacking.isEmpty()) {
        return {Verdict::Kind::Unfinished, lacking.toString()};
    }
    Answer mended = answer;
    QStringList lines = mendSigns(question, mended);
    hints.removeDuplicates();
    if (!hints.isEmpty()) {
        lines << hints.join("\n" + Text("Practice", "Or:").toString() + " ");
    } else if (!isSameAnswer(question, mended, question.answer)) {
        lines << question.hint;
    }
    return {.kind = Verdict::Kind::Wrong, .hint = lines.join('\n'), .mistake = known};
}

Verdict gradeTyped(const Question& question, const QStringList& boxes)
{
    Answer answer;
    for (int i = 0; i < boxes.size(); ++i) {
        const TypedNumber typed(boxes[i]);
        if (!typed.isReadable()) {
            return {Verdict::Kind::Unfinished, question.labels.value(i) + ": " + typed.problem(),
                    i};
        }
        answer.push_back(typed.like(question.answer.at(i)));
    }
    return grade(question, answer);
}

Verdict gradeGoal(const Question& question, const World& world)
{
    const QString unmet = question.unmet(world);
    return {unmet.isEmpty() ? Verdict::Kind::Right : Verdict::Kind::Wrong, unmet};
}

bool isDrawn(const Question& question)
{
    return question.kind == AnswerKind::Cells || question.kind == AnswerKind::Points;
}

bool hasFigure(const Question& question)
{
    return question.figure.bounds.isValid();
}

QList<QPointF> pointsOf(const Answer& answer)
{
    QList<QPointF> points;
    for (size_t i = 0; i + 1 < answer.size(); i += 2) {
        points << QPointF(answer[i], answer[i + 1]);
    }
    return points;
}

Answer answerOf(const QList<QPointF>& points)
{
    Answer answer;
    for (const QPointF& point : points) {
        answer.insert(answer.end(), {point.x(), point.y()});
    }
    return answer;
}

Marks answerMarks(const Question& question, const Answer& answer)
{
    Marks marks;
    for (const QPointF& point : isDrawn(question) ? pointsOf(answer) : QList<QPointF>()) {
        if (question.kind == AnswerKind::Cells) {
            marks.push_back(mark::cell(point, Ink::Blue).filled());
        } else if (question.pointMarks) {
            marks += question.pointMarks(point);
        } else {
            // The ring tells it from the figure's own dots, with no need for colour.
            marks += {mark::dot(point, Ink::Blue),
                      mark::circle(point, question.figure.bounds.width() / 45, Ink::Blue)};
        }
    }
    return marks;
}

QString answerText(const Question& question)
{
    if (!question.answerWords.isEmpty() || question.answer.empty()) {
        return question.answerWords.isEmpty() ? question.solution : question.answerWords;
    }
    if (question.kind == AnswerKind::Choice) {
        return question.labels.value(static_cast<int>(question.answer.front()));
    }
    if (question.kind == AnswerKind::Cells) {
        return cellsByRow(pointsOf(question.answer), question.cells.topLeft());
    }
    QStringList parts;
    if (question.kind == AnswerKind::Points) {
        for (const QPointF point : pointsOf(question.answer)) {
            parts << formatPoint(point, 1);
        }
        return parts.join("  ");
    }
    for (const double number : question.answer) {
        parts << question.labels.value(parts.size()) + ": " +
                     formatNumber(number, decimalsFor(question.tolerance));
    }
    const QString margin =
        question.tolerance > 0 ? " (±" + formatNumber(question.tolerance, 4) + ")" : QString();
    return parts.join("; ") + margin;
}

} // namespace pixelaula
