// New segments go straight behind the tail. The next drag bends them like any other.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

#include <algorithm>

namespace pixelaula::snake {

int grownCount(int segments, int growth, int apples)
{
    return std::min(mostSegments, segments + growth * apples);
}

void grow(Chain& chain, int growth, int apples, Trace& trace)
{
    if (apples == 0) {
        return;
    }
    const int count = grownCount(static_cast<int>(chain.size()), growth, apples);
    trace.report(steps::grow, chain.back().start, chain.size(), growth, apples, count);
    while (std::ssize(chain) < count) {
        Segment added = chain.back();
        added.slideTo(chain.back().start);
        chain.push_back(added);
        trace.report(steps::added, chain.size() - 1, added.start, added.angle(), added.length);
    }
}

} // namespace pixelaula::snake
