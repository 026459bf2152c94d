// A box for typing a parameter exactly. "0,5" and "0.5" both work, in every language.
#pragma once

#include "lesson/parameter.h"

#include <QDoubleSpinBox>

namespace pixelaula {

class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const Parameter& parameter, QWidget* parent = nullptr);

    /// Shows the value without telling anyone.
    void display(double value);

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    [[nodiscard]] QString textFromValue(double value) const override;

private:
    const Parameter& m_parameter;
};

} // namespace pixelaula
