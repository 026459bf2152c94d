// No segment remembers a path: each only follows the one ahead of it.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void dragBody(Chain& chain, const Rules& rules, double t, Trace& trace)
{
    trace.report(steps::drag, "lead", chain.front().start, "last",
                 chain.size() - 1, "L", chain.front().length, "t", t);
    // From the neck to the tail.
    for (size_t i = 1; i < chain.size(); ++i) {
        Segment& segment = chain[i];
        const Segment& ahead = chain[i - 1];
        const QPointF start = segment.start;
        const QPointF goal = ahead.start;
        segment.angle = rules.angleTowards(start.x(), start.y(), goal.x(),
                                           goal.y(), ahead.angle, i, t);
        trace.report(steps::pointed, "i", i, "goal", goal, "start", start,
                     "θ_j", ahead.angle, "θ_i", segment.angle);
        segment.slideTo(goal);
        trace.report(steps::slid, "i", i, "goal", goal, "θ_i", segment.angle,
                     "x′_i", segment.start.x(), "y′_i", segment.start.y());
    }
}

} // namespace pixelaula::snake
