#include "classroom/assignments/mark_table.h"

#include "core/language.h"
#include "core/numbers.h"

#include <QRegularExpression>

namespace pixelaula {
namespace {

/// A spreadsheet would run "=1+1", and make a date or a time of a group such as "8-2" or "3 A".
QString keptAsText(const QString& words)
{
    static const QRegularExpression other(
        R"(^[=+\-@＝＋－＠]|^(?![1-9]\d{0,8}$)\d[\d\s.,:/%-]*( [ap]m?|e\d+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return words.contains(other) ? '\'' + words : words;
}

QString joined(const MarkBook& book, QChar separator)
{
    QString text;
    for (QStringList row : tableOf(book)) {
        for (int column = 0; column < row.size(); ++column) {
            QString& cell = row[column];
            cell = column < studentColumns ? keptAsText(cell) : cell;
            // Any of these may be the separator that the spreadsheet tries.
            const bool isWords = column < studentColumns || text.isEmpty();
            if (isWords && (cell.contains('"') ||
                            (separator != '\t' && (cell.contains(';') || cell.contains(','))))) {
                cell = '"' + cell.replace('"', "\"\"") + '"';
            }
        }
        text += row.join(separator) + "\r\n";
    }
    return text;
}

} // namespace

Table tableOf(const MarkBook& book)
{
    QStringList heading{Text("Paper", "Name").toString(), Text("Homework", "Group").toString(),
                        Text("Homework", "Number").toString()};
    const auto outOf = [](const QString& title, int points) {
        return title + " (" + QString::number(points) + ")";
    };
    for (int question = 0; question < book.questionCount(); ++question) {
        heading << outOf(book.titleOf(question), book.stopOf(question).task->points);
    }
    Table table{heading << outOf(Text("Paper", "Total").toString(), book.mostPoints())};
    for (const MarkBook::Row& row : book.rows()) {
        const Student& student = row.handIn.student;
        QStringList cells{student.name, student.group, student.number};
        for (const Score& score : row.scores) {
            cells << (score.outcome == Score::Outcome::Waiting
                          ? "?"
                          : (score.outcome == Score::Outcome::Blank ? QString()
                                                                    : formatNumber(score.points)));
        }
        table.push_back(cells << formatNumber(row.total()));
    }
    return table;
}

QByteArray csvOf(const MarkBook& book)
{
    return "\xEF\xBB\xBF" + joined(book, decimalSign() == ',' ? ';' : ',').toUtf8();
}

QString tabbedTextOf(const MarkBook& book)
{
    return joined(book, '\t');
}

} // namespace pixelaula
