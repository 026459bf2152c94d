// A box for typing a parameter exactly.
#pragma once

#include "engine/parameter.h"
#include "widgets/typed_box.h"

namespace pixelaula {

class NumberBox : public TypedBox<QDoubleSpinBox, double> {
public:
    explicit NumberBox(const Parameter& parameter, QWidget* parent = nullptr);

    /// Shows the value without telling anyone.
    void display(double value);

    [[nodiscard]] QString textFromValue(double value) const override;

protected:
    [[nodiscard]] bool isWhole() const override;

private:
    const Parameter& m_parameter;
};

} // namespace pixelaula
