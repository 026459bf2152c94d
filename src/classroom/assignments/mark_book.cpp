#include "classroom/assignments/mark_book.h"

#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/json.h"
#include "core/slices.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

#include <numeric>

namespace pixelaula {

double MarkBook::Row::total() const
{
    return std::accumulate(scores.begin(), scores.end(), 0.0,
                           [](double sum, const Score& score) { return sum + score.points; });
}

MarkBook::MarkBook(Walkthrough assignment, Catalog catalog, HandInFolder folder,
                   const Progress& progress)
    : m_assignment(std::move(assignment)), m_catalog(std::move(catalog))
{
    checkCanBeMarked(m_assignment);
    folder.keepOnlyThoseFor(m_assignment);
    m_problems = folder.problems;
    const QJsonObject points = readPoints();
    struct Marking {
        std::optional<Marker> marker;
        std::vector<Row> rows;
    };
    Resumable<Marking> marking(progress);
    if (!marking->marker) {
        marking->marker.emplace(m_assignment, m_catalog);
    }
    for (; marking->rows.size() < folder.files.size(); marking.pauseIfDue()) {
        progress.update(marking->rows.size(), folder.files.size());
        Row row{folder.files[marking->rows.size()].handIn};
        for (int question = 0; const Stop* stop : m_assignment.askingStops()) {
            Score score = marking->marker->score(*stop, row.handIn.student,
                                                 row.handIn.answers.value(stop->task->key));
            if (score.outcome == Score::Outcome::Waiting &&
                points.contains(pointsKey(row, question))) {
                score = {Score::Outcome::Marked,
                         std::clamp<double>(points[pointsKey(row, question)].toDouble(), 0,
                                            stop->task->points)};
            }
            row.scores.push_back(score);
            ++question;
        }
        marking->rows.push_back(std::move(row));
    }
    m_rows = marking->rows;
}

QString MarkBook::titleOf(int question) const
{
    const Stop& stop = stopOf(question);
    return QString::number(&stop - m_assignment.stops.data() + 1) + ". " +
           pixelaula::titleOf(stop, lessonOf(question));
}

int MarkBook::mostPoints() const
{
    int sum = 0;
    for (const Stop* stop : m_assignment.askingStops()) {
        sum += stop->task->points;
    }
    return sum;
}

int MarkBook::count(int question, Score::Outcome outcome) const
{
    return static_cast<int>(std::ranges::count(
        m_rows, outcome, [=](const Row& row) { return row.scores[question].outcome; }));
}

QStringList MarkBook::summary() const
{
    struct Worst {
        int count = 0;
        int question = 0;
        QString slip;
    };
    Worst missed;
    Worst slip;
    int waiting = 0;
    for (int question = 0; question < questionCount(); ++question) {
        waiting += count(question, Score::Outcome::Waiting);
        const int misses =
            count(question, Score::Outcome::Wrong) + count(question, Score::Outcome::Blank);
        if (!stopOf(question).task->isOpen() && misses > missed.count) {
            missed = {misses, question};
        }
        QHash<QString, int> slips;
        for (const Row& row : m_rows) {
            if (const Score& score = row.scores[question];
                !score.slipKey.isEmpty() && ++slips[score.slipKey] > slip.count) {
                slip = {slips[score.slipKey], question, score.slip};
            }
        }
    }
    QStringList lines;
    const auto say = [&](const Text& text, const Worst& worst) {
        if (worst.count > 0) {
            lines << text.fill({{"count", worst.count},
                                {"all", m_rows.size()},
                                {"question", titleOf(worst.question)},
                                {"slip", worst.slip}});
        }
    };
    say(Text("Homework", "Missed most ({count} of {all}): {question}"), missed);
    say(Text("Homework", "Commonest mistake ({count} of {all}): {question} → “{slip}”"), slip);
    say(Text("Homework", "Waiting for your points, marked “?”: {count}"), {waiting});
    return lines;
}

QString MarkBook::pointsKey(const Row& row, int question) const
{
    const QString& task = stopOf(question).task->key;
    const QByteArray answer =
        QJsonDocument(givenToJson(row.handIn.answers.value(task))).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash((row.handIn.student.key() + '\n' + task).toUtf8() + answer,
                                    QCryptographicHash::Sha1)
        .toHex();
}

QString MarkBook::pointsPath() const
{
    return userPath("given/" + m_assignment.id + ".points");
}

QJsonObject MarkBook::readPoints() const
{
    try {
        return QFile::exists(pointsPath()) ? json::parse(readFile(pointsPath())) : QJsonObject();
    } catch (const Error& error) {
        throw Error(setAside(pointsPath(), error));
    }
}

void MarkBook::givePoints(int row, int question, double points)
{
    QJsonObject all = readPoints();
    all[pointsKey(m_rows.at(row), question)] = points;
    writeFile(writableUserPath(pointsPath()), QJsonDocument(all).toJson());
    m_rows.at(row).scores.at(question) = {Score::Outcome::Marked, points};
}

} // namespace pixelaula
