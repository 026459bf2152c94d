#include "engine/listeners.h"

#include <QDir>

#include <algorithm>

namespace pixelaula {
namespace {

bool isItem(const Report& report)
{
    return report.site.step->level > Level::Operation;
}

void addEntries(Variables& variables, const Report& report)
{
    for (const auto& [name, value, words] : report.entries) {
        variables.merge(
            {words.isEmpty() ? Variable(name, value) : Variable(name, words.toString())});
    }
}

} // namespace

Variables StepRecord::reported() const
{
    Variables variables;
    if (operation && isItem(report)) {
        addEntries(variables, *operation);
    }
    addEntries(variables, report);
    return variables;
}

QString StepRecord::file() const
{
    const QString path = QDir::fromNativeSeparators(report.site.place.file_name());
    return path.mid(path.lastIndexOf("src/"));
}

QList<int> itemOf(const Report& report)
{
    if (!isItem(report)) {
        return {};
    }
    const Value& first = report.entries[0].value;
    const QPoint cell = first.place.topLeft().toPoint();
    return first.kind == Value::Kind::Point ? QList{cell.x(), cell.y()}
                                            : QList{static_cast<int>(first.number)};
}

std::optional<QPoint> cellOnCanvas(const Report& report)
{
    if (report.site.step->level != Level::Cell) {
        return std::nullopt;
    }
    return report.entries[0].value.place.topLeft().toPoint();
}

const Survey::Operation& Survey::operationAt(qint64 index) const
{
    const auto after = std::ranges::upper_bound(operations, index, {}, &Operation::index);
    return after == operations.begin() ? operations.front() : *std::prev(after);
}

qint64 Survey::endOf(const Operation& operation) const
{
    return &operation == &operations.back() ? count + 1 : std::next(&operation)->index;
}

void Surveyor::hear(const Report& report)
{
    ++survey.count;
    if (!isItem(report)) {
        survey.operations.push_back({report.site.step, survey.count});
    }
    if (report.notable) {
        survey.notable.push_back(survey.count);
    }
}

bool Surveyor::skip(const QRect& /*cells*/, qint64 steps)
{
    survey.count += steps;
    return true;
}

void RecordingListener::startTick(int tick)
{
    m_tick = tick;
    m_count = 0;
}

void RecordingListener::note(const Report& report)
{
    ++m_count;
    if (!isItem(report)) {
        m_operation = report;
    }
}

bool RecordingListener::skipIf(bool unwanted, qint64 steps)
{
    m_count += unwanted ? steps : 0;
    return unwanted;
}

StepRecord RecordingListener::recordOf(const Report& report) const
{
    return {report, m_tick, m_count, m_operation};
}

void Stopper::hear(const Report& report)
{
    note(report);
    if (count() == m_wanted) {
        throw recordOf(report);
    }
}

bool Stopper::skip(const QRect& /*cells*/, qint64 steps)
{
    return skipIf(count() + steps < m_wanted, steps);
}

void ItemWatcher::hear(const Report& report)
{
    note(report);
    if (itemOf(report) == m_item) {
        records.push_back(recordOf(report));
    }
}

bool ItemWatcher::skip(const QRect& cells, qint64 steps)
{
    return skipIf(m_item.size() != 2 || !cells.contains(m_item[0], m_item[1]), steps);
}

} // namespace pixelaula
