// Writing a formula's tree as a maths book would.
#pragma once

#include "core/formula/term.h"

namespace pixelaula {

enum class Markup {
    Plain,
    Html,
    Rule, ///< As a student would type it.
};

/// `word` gives what stands for each name: the name itself, or its value. One that is too long
/// to be read is "…".
QString notationOf(const Term& term, Markup markup,
                   const std::function<QString(const QString&)>& word);
/// What follows `_` becomes a subscript.
QString notationOf(const QString& name, Markup markup);

/// What follows its result: "°" if it adds up or scales `degrees()`, and otherwise nothing.
QString degreeSignOf(const Term& term);

} // namespace pixelaula
