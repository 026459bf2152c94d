#include "widgets/formulas/number_box.h"

namespace pixelaula {

NumberBox::NumberBox(const Parameter& parameter, QWidget* parent)
    : TypedBox(parent), m_parameter(parameter)
{
    setDecimals(NumberBox::isWhole() ? 0 : 6);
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

bool NumberBox::isWhole() const
{
    return m_parameter.kind == Parameter::Kind::Whole;
}

QString NumberBox::textFromValue(double value) const
{
    return m_parameter.format(value);
}

} // namespace pixelaula
