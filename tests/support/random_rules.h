// Rules that nobody would write, for finding what breaks.
#pragma once

#include "core/formula/typed_rule.h"
#include "core/random.h"

namespace pixelaula::testing {

/// It has no mistake, but may well divide by 0 or give 1e300.
QString randomRule(const RuleShape& shape, Random random);

} // namespace pixelaula::testing
