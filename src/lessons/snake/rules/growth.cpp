// New segments go straight behind the tail. The next drag bends them.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void grow(Snake& snake, int a, Trace& trace)
{
    if (a == 0) {
        return;
    }
    Chain& chain = snake.chain;
    const int n1 = static_cast<int>(chain.size());
    const int g = snake.settings.growth;
    const double t = snake.seconds();
    const int n2 = static_cast<int>(snake.settings.rules.grown(n1, g, a, t));
    // A rule of your own may also make it shorter.
    chain.resize(std::min(n1, n2));
    trace.report(steps::grow, "tail", chain.back().start, "n_1", n1, "g", g,
                 "a", a, "t", t, "n_2", n2);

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
