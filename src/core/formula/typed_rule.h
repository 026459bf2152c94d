// A rule as a student typed it, ready to be shown and to be run.
#pragma once

#include "core/formula/functions.h"
#include "core/formula/program.h"
#include "core/formula/tokens.h"

#include <QMap>

namespace pixelaula {

/// What a rule is given, and what it must give.
struct RuleShape {
    QString id;
    QStringList inputs;
    /// Each output, with the term of itself and the inputs that holds it to its range.
    std::vector<Equation::Line> outputs;
    AngleUnit angles = AngleUnit::Radians;
};

/// A line that is one plain number, which gets a slider.
struct Knob {
    /// The rule's text with another number there, and the same decimal sign.
    [[nodiscard]] QString turnedTo(double number, int places, QString text) const;

    QString name;
    double value;
    int decimals;
    Place place;
};

class TypedRule : public std::enable_shared_from_this<TypedRule> {
public:
    /// Null for a blank text. Throws RuleMistake.
    static std::shared_ptr<const TypedRule> read(const RuleShape& shape, const QString& text);

    [[nodiscard]] const RuleShape& shape() const { return m_shape; }
    [[nodiscard]] const QString& text() const { return m_text; }
    /// Its inputs are only those that it uses.
    [[nodiscard]] const Equation& equation() const { return m_parts.equation; }
    [[nodiscard]] const std::vector<Knob>& knobs() const { return m_parts.knobs; }
    [[nodiscard]] const Program& program() const { return m_program; }
    /// Where the equation's line of that index starts.
    [[nodiscard]] Place placeOfLine(size_t index) const { return m_parts.places.at(index); }

    /// Every input of its shape, in order. It answers to the RuleMeter, if there is one.
    void call(std::span<const double> inputs, std::span<double> outputs) const;

private:
    struct Parts {
        Equation equation;
        std::vector<Knob> knobs;
        std::vector<Place> places;
    };

    TypedRule(const RuleShape& shape, const QString& text);
    static Parts partsOf(const RuleShape& shape, const QString& text);

    RuleShape m_shape;
    QString m_text;
    Parts m_parts;
    Program m_program;
    Program m_idle; ///< It gives zeros, held to their ranges.
};

using TypedRules = QMap<QString, std::shared_ptr<const TypedRule>>;

/// Both count from 1.
struct LineAndColumn {
    qsizetype line;
    qsizetype column;
};
LineAndColumn lineAndColumnOf(Place place, const QString& text);

} // namespace pixelaula
