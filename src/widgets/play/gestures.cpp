#include "widgets/play/gestures.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace pixelaula {
namespace {

class PressCounter : public QObject {
public:
    PressCounter() : QObject(qApp) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
            (type == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat())) {
            ++presses;
        }
        return false;
    }

    int presses = 0;
};

} // namespace

int currentGesture()
{
    static const auto* const counter = new PressCounter;
    return counter->presses;
}

} // namespace pixelaula
