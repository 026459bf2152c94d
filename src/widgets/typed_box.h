// Spin boxes that read numbers as people type them, and say why when they cannot.
#pragma once

#include "core/typed_number.h"
#include "widgets/play/gestures.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolTip>

#include <QTimer>
#include <algorithm>

namespace pixelaula {

template <class SpinBox, class Value>
class TypedBox : public SpinBox {
public:
    explicit TypedBox(QWidget* parent = nullptr) : SpinBox(parent) {}

    QValidator::State validate(QString& text, int& /*position*/) const override
    {
        const std::optional<double> value = read(text);
        return value && *value == heldInRange(*value) ? QValidator::Acceptable
                                                      : QValidator::Intermediate;
    }
    /// A number past either end becomes that end. Anything else leaves the value as it was.
    void fixup(QString& text) const override
    {
        const std::optional<double> value = read(text);
        const QString range = Text("Numbers", "It goes from {low:4} to {high:4}.")
                                  .fill({{"low", this->minimum()}, {"high", this->maximum()}});
        const QString why =
            this->accessibleName() + ": " + (value ? range : TypedNumber(text).problem());
        // A change of focus hides any tip, so this one waits until Tab has done that.
        QTimer::singleShot(0, this, [this, why] {
            QToolTip::showText(this->mapToGlobal(this->rect().center()),
                               "<p>" + why.toHtmlEscaped() + "</p>");
        });
        text = this->textFromValue(static_cast<Value>(heldInRange(value.value_or(this->value()))));
    }
    [[nodiscard]] Value valueFromText(const QString& text) const override
    {
        return static_cast<Value>(heldInRange(read(text).value_or(this->value())));
    }

    bool event(QEvent* event) override
    {
        // With nothing half typed, Ctrl+Z is the window's.
        const bool isUndo =
            event->type() == QEvent::ShortcutOverride && travelOf(*static_cast<QKeyEvent*>(event));
        return isUndo && this->text() == this->textFromValue(this->value()) ? false
                                                                            : SpinBox::event(event);
    }

protected:
    [[nodiscard]] virtual bool isWhole() const { return std::is_integral_v<Value>; }

private:
    [[nodiscard]] std::optional<double> read(const QString& text) const
    {
        const TypedNumber typed(text);
        if (!typed.isReadable()) {
            return std::nullopt;
        }
        return isWhole() ? typed.whole() : typed.within(this->minimum(), this->maximum());
    }
    [[nodiscard]] double heldInRange(double value) const
    {
        return std::clamp<double>(value, this->minimum(), this->maximum());
    }
};

using WholeBox = TypedBox<QSpinBox, int>;

} // namespace pixelaula
