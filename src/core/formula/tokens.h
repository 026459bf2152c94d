// Cuts a typed rule into numbers, names and signs, each in its one true spelling.
#pragma once

#include "core/error.h"
#include <QStringList>

namespace pixelaula {

/// A stretch of a rule's text.
struct Place {
    qsizetype start = 0;
    qsizetype length = 0;
};

/// One sentence that suggests a cure, and where it applies.
class RuleMistake : public Error {
public:
    RuleMistake(Place place, const Text& text, const Variables& variables = {})
        : Error(text, variables), place(place)
    {
    }

    Place place;
};

struct Token {
    enum class Kind { Number, Name, Sign, End };

    [[nodiscard]] bool is(const char* sign) const { return kind == Kind::Sign && text == sign; }

    Kind kind;
    QString text; ///< A name as it was typed. A sign as its operator writes it.
    Place place;
};

using Tokens = std::vector<Token>;

/// One list for each line that holds anything, closed by an End. Throws RuleMistake.
std::vector<Tokens> linesOfTokens(const QString& text);

/// `theta_k` is θ_k, `φ₁` is φ_1, and `p'` is p′.
QString symbolOf(const QString& typedName);
/// The other way.
QString keyboardSpelling(QString symbol);
/// The Greek letters that can be spelt out.
const QStringList& spelledLetters();

} // namespace pixelaula
