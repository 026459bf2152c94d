// Numbers as people type them: 1.075, 1 075, −0,5, 1 ½, 12 px, 50%.
#pragma once

#include "core/text.h"

#include <optional>

namespace pixelaula {

/// Some spellings have two readings: "1.075" is a thousand and more in Jakarta, and a little over
/// one in Mexico City. What the box is for decides between them.
class TypedNumber {
public:
    explicit TypedNumber(const QString& typed);

    [[nodiscard]] bool isReadable() const { return !m_readings.empty(); }
    /// Why it is not readable, as a sentence.
    [[nodiscard]] QString problem() const { return m_problem.fill({{"typed", m_typed}}); }

    // These three are for a readable one.
    /// The reading whose size is most like that of `expected`.
    [[nodiscard]] double like(double expected) const;
    /// The likeliest reading in that range, if there is one; otherwise the likeliest.
    [[nodiscard]] double within(double low, double high) const;
    /// Where only whole numbers make sense.
    [[nodiscard]] double whole() const;

private:
    void read(const QString& text);

    QString m_typed;
    std::vector<double> m_readings; ///< The likeliest first.
    double m_whole = 0;
    Text m_problem;
};

} // namespace pixelaula
