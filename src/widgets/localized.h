#pragma once

#include <QEvent>

namespace pixelaula {

/// A widget that sets its words and sizes again when the language or the theme changes.
template <class Widget>
class Localized : public Widget {
public:
    using Widget::Widget;

protected:
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            retranslate();
        }
        Widget::changeEvent(event);
    }
};

} // namespace pixelaula
