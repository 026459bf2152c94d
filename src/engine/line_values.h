// Which of a step's values belong beside a line of its code.
#pragma once

#include "core/text.h"

namespace pixelaula {

// A name in the code matches a value by its keyboard spelling: `phi1` is φ_1.
/// "dx = 3   R = 11.2": each that the line mentions.
QString valuesUsedIn(const QString& code, const Variables& values);
/// The one that the line declares, if it does.
QString valuesDefinedIn(const QString& code, const Variables& values);

} // namespace pixelaula
