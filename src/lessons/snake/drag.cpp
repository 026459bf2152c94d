// Follow the leader. No segment remembers a path: each only looks at the one ahead of it.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {

void dragBody(Chain& chain, Trace& trace)
{
    trace.report(steps::drag, chain.front().start, chain.size() - 1);
    // From the neck to the tail.
    for (size_t i = 1; i < chain.size(); ++i) {
        Segment& segment = chain[i];
        const QPointF goal = chain[i - 1].start;
        segment.pointAt(goal);
        trace.report(steps::pointed, i, segment.start, goal, segment.angle(), segment.length);
        segment.slideTo(goal);
        trace.report(steps::slid, i, segment.start, goal, segment.angle(), segment.length);
    }
}

} // namespace pixelaula::snake
