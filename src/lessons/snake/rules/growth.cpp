// New segments go straight behind the tail. The next drag bends them.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void grow(Chain& chain, int g, int a, Trace& trace)
{
    if (a == 0) {
        return;
    }
    const int n1 = static_cast<int>(chain.size());
    const int n2 = static_cast<int>(grown(n1, g, a));
    trace.report(steps::grow, "tail", chain.back().start, "n_1", n1, "g", g,
                 "a", a, "n_2", n2);

    for (int i = n1; i < n2; ++i) {
        const Segment tail = chain.back();
        chain.push_back(tail);
        chain[i].slideTo(tail.start);
        trace.report(steps::added, "i", i, "goal", tail.start, "L", tail.length,
                     "θ_i", tail.angle, "x′_i", chain[i].start.x(), "y′_i",
                     chain[i].start.y());
    }
}

} // namespace pixelaula::snake
