// Writing a formula's tree as a maths book would.
#pragma once

#include "core/formula/term.h"

namespace pixelaula {

enum class Markup { Plain, Html };

/// `word` gives what stands for each name: the name itself, or its value.
QString notationOf(const Term& term, Markup markup,
                   const std::function<QString(const QString&)>& word);
/// What follows `_` becomes a subscript.
QString notationOf(const QString& name, Markup markup);

} // namespace pixelaula
