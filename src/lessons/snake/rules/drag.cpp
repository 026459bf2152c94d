// No segment remembers a path: each only follows the one ahead of it.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void dragBody(Chain& chain, Trace& trace)
{
    trace.report(steps::drag, "lead", chain.front().start, "last",
                 chain.size() - 1, "L", chain.front().length);
    // From the neck to the tail.
    for (size_t i = 1; i < chain.size(); ++i) {
        Segment& segment = chain[i];
        const QPointF goal = chain[i - 1].start;
        segment.pointAt(goal);
        trace.report(steps::pointed, "i", i, "goal", goal, "start",
                     segment.start, "θ_i", segment.angle);
        segment.slideTo(goal);
        trace.report(steps::slid, "i", i, "goal", goal, "θ_i", segment.angle,
                     "x′_i", segment.start.x(), "y′_i", segment.start.y());
    }
}

} // namespace pixelaula::snake
