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

QList<QKeySequence> keysFor(Travel way)
{
    return way == Travel::Undo
               ? QList<QKeySequence>{Qt::CTRL | Qt::Key_Z}
               : QList<QKeySequence>{Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z};
}

std::optional<Travel> travelOf(const QKeyEvent& event)
{
    for (const Travel way : {Travel::Undo, Travel::Redo}) {
        if (keysFor(way).contains(event.keyCombination())) {
            return way;
        }
    }
    return std::nullopt;
}

} // namespace pixelaula
