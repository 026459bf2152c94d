// Tells a decimal comma from one that separates arguments.
#pragma once

#include "core/formula/functions.h"
#include "core/formula/tokens.h"

namespace pixelaula {

/// Joins the two halves of each number that has a decimal comma. In a call with no `;`, that is
/// whichever way gives the function its number of arguments; RuleMistake if more than one does.
Tokens withDecimalsJoined(const Tokens& line, AngleUnit angles);

} // namespace pixelaula
