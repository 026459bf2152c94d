#include "lesson/listeners.h"

#include <QDir>

#include <algorithm>

namespace pixelaula {
namespace {

int itemSize(const Report& report)
{
    const Level level = report.site.step->level;
    return level == Level::Cell ? 2 : (level == Level::Item ? 1 : 0);
}

} // namespace

Variables StepRecord::variables() const
{
    if (step().variables.size() != report.numbers.size()) {
        throw std::logic_error("wrong count of numbers for step " + step().id.toStdString());
    }
    Variables variables;
    for (qsizetype i = 0; i < report.numbers.size(); ++i) {
        variables.merge({{step().variables[i], report.numbers[i]}});
    }
    if (step().derive) {
        variables.merge(step().derive(variables));
    }
    return variables;
}

QString StepRecord::sentence() const
{
    return step().sentence.fill(variables());
}

Marks StepRecord::marks() const
{
    return step().marks ? step().marks(variables()) : Marks();
}

QString StepRecord::file() const
{
    const QString path = QDir::fromNativeSeparators(report.site.place.file_name());
    return path.mid(path.lastIndexOf("src/"));
}

QList<int> itemOf(const Report& report)
{
    return {report.numbers.begin(), report.numbers.begin() + itemSize(report)};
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
    if (itemSize(report) == 0) {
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

void Stopper::hear(const Report& report)
{
    if (++m_count == m_wanted) {
        throw StepRecord{report, m_tick, m_count};
    }
}

bool Stopper::skip(const QRect& /*cells*/, qint64 steps)
{
    const bool before = m_count + steps < m_wanted;
    m_count += before ? steps : 0;
    return before;
}

void ItemWatcher::startTick(int tick)
{
    m_tick = tick;
    m_count = 0;
}

void ItemWatcher::hear(const Report& report)
{
    ++m_count;
    const bool wipes = report.site.step->wipes;
    if (wipes) {
        sinceWipe = records.size();
    }
    if (wipes || (itemSize(report) == m_item.size() &&
                  std::equal(m_item.begin(), m_item.end(), report.numbers.begin()))) {
        records.push_back({report, m_tick, m_count});
    }
}

bool ItemWatcher::skip(const QRect& cells, qint64 steps)
{
    const bool elsewhere = m_item.size() != 2 || !cells.contains(m_item[0], m_item[1]);
    m_count += elsewhere ? steps : 0;
    return elsewhere;
}

} // namespace pixelaula
