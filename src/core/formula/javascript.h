// Writing a formula's tree as a JavaScript function that a beginner can read.
#pragma once

#include "core/formula/equation.h"

#include <QMap>

namespace pixelaula {

class JavaScriptWriter {
public:
    /// One output is returned as it is, and several as an array. `parameters` may be more than
    /// the equation's inputs.
    QStringList function(const QString& name, const QStringList& parameters,
                         const Equation& equation);
    /// Asks for one of the small functions, such as `clamp`, which JavaScript lacks.
    void need(const QString& helper);
    /// Those that were needed so far.
    [[nodiscard]] QStringList helpers() const;

private:
    [[nodiscard]] QString write(const Term& term, int least);
    [[nodiscard]] QString call(const QString& function, const std::vector<Term>& arguments);
    const QString& declare(const QString& symbol);

    QMap<QString, QString> m_names; ///< In the function being written.
    QStringList m_needed;
};

} // namespace pixelaula
