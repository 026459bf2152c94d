// A student's calculator. It knows nothing of the formulas' trees, only what is printed.
#pragma once

#include <QString>

namespace pixelaula::testing {

/// `html` is a line of a card, in English. A test gives 1 or 0. Throws for what it cannot read.
double calculate(const QString& html);

} // namespace pixelaula::testing
