// A rule as a curve over one of its inputs, beside the rule that it is compared with.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

/// One plot for each output that the two do not share; for the first, if they share all. `own` is
/// solid, and `other` dashed. `inputs` has those that stay the same along the way.
std::vector<Figure> plotsOf(const RuleSpec& spec, const World& world, Variables inputs,
                            const TypedRule& own, const TypedRule& other);

} // namespace pixelaula
