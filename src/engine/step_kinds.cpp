#include "engine/step_kinds.h"

#include <QHash>
#include <QSet>

namespace pixelaula {

void KindListener::hear(const Report& report)
{
    note(report);
    ++m_heard;
    if (stretches.empty() || stretches.back().step != report.site.step ||
        stretches.back().first + stretches.back().count != count()) {
        stretches.push_back({report.site.step, count(), 0});
    }
    ++stretches.back().count;
}

bool KindListener::skip(const QRect& /*cells*/, qint64 steps)
{
    constexpr qint64 mostToHear = 20'000;
    return skipIf(m_heard > mostToHear, steps);
}

std::vector<qint64> firstOfEachKind(const Stretches& stretches)
{
    QSet<const Step*> seen;
    std::vector<qint64> firsts;
    for (const auto& [step, first, count] : stretches) {
        if (!seen.contains(step)) {
            seen << step;
            firsts.push_back(first);
        }
    }
    return firsts;
}

QString Passed::sentence() const
{
    if (commonest == nullptr) {
        return {};
    }
    const Text text = areAllAlike ? Text("Lesson", "Passed: {count} × “{kind}”")
                                  : Text("Lesson", "Passed: {count} steps, mostly “{kind}”");
    return text.fill({{"count", count}, {"kind", commonest->outline.toString()}});
}

Passed passedBetween(const Stretches& stretches, qint64 from, qint64 to)
{
    Passed passed{.count = to - from - 1};
    QHash<const Step*, qint64> counts;
    for (const auto& [step, first, count] : stretches) {
        const qint64 within = std::min(first + count, to) - std::max(first, from + 1);
        counts[step] += std::max<qint64>(0, within);
        if (within > 0 && counts.value(step) >= counts.value(passed.commonest)) {
            passed.commonest = step;
        }
    }
    passed.areAllAlike = counts.value(passed.commonest) == passed.count;
    return passed;
}

} // namespace pixelaula
