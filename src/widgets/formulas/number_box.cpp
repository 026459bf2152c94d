#include "widgets/formulas/number_box.h"

#include "core/numbers.h"

#include <QRegularExpression>

namespace pixelaula {

NumberBox::NumberBox(const Parameter& parameter, QWidget* parent)
    : QDoubleSpinBox(parent), m_parameter(parameter)
{
    setDecimals(parameter.kind == Parameter::Kind::Whole ? 0 : 6);
    setRange(parameter.min, parameter.max);
    setSingleStep(parameter.step);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::display(double value)
{
    const QSignalBlocker quiet(this);
    setValue(value);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    static const QRegularExpression numberSoFar(R"(^\s*[-−+]?\d*[.,]?\d*\s*$)");
    if (!text.contains(numberSoFar)) {
        return QValidator::Invalid;
    }
    const std::optional<double> value = parseNumber(text);
    return value && *value >= minimum() && *value <= maximum() ? QValidator::Acceptable
                                                               : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const
{
    if (const std::optional<double> value = parseNumber(text)) {
        text = textFromValue(std::clamp(*value, minimum(), maximum()));
    }
}

double NumberBox::valueFromText(const QString& text) const
{
    const double typed = parseNumber(text).value_or(value());
    return m_parameter.kind == Parameter::Kind::Whole ? std::round(typed) : typed;
}

QString NumberBox::textFromValue(double value) const
{
    return m_parameter.format(value);
}

} // namespace pixelaula
