#include "engine/target_run.h"

#include "engine/tick.h"

namespace pixelaula {

TargetRun::TargetRun(const Run& own, int ticks, const TargetRun* earlier, const Progress& progress)
    : m_run(earlier != nullptr ? earlier->m_run : own)
{
    Take take = own.take();
    const QJsonObject rules = take.outline.target.rules;
    for (const QString& id : rules.keys()) {
        take.outline.rules[id] = rules[id];
    }
    if (earlier != nullptr && take.startsLike(m_run.take()) &&
        take.events.firstDifference(m_run.take().events).value_or(ticks) >=
            earlier->m_world->tick) {
        m_world = earlier->m_world->clone();
    }
    m_run.become(take);
    m_run.bring(m_world, ticks, progress);
    Trace silent;
    drawFrame(*m_world, m_canvas, silent);
}

} // namespace pixelaula
