// Reads the right side of one line of a rule, in the order of mathematics.
#pragma once

#include "core/formula/functions.h"
#include "core/formula/term.h"
#include "core/formula/tokens.h"

namespace pixelaula {

/// `line` ends in an End. `known` are the inputs and the lines above. Throws RuleMistake.
Term readExpression(const Tokens& line, const QStringList& known, AngleUnit angles);

} // namespace pixelaula
