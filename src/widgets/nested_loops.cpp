#include "widgets/nested_loops.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace pixelaula {
namespace {

bool pressesButton(const QEvent& event)
{
    const auto* key =
        event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return event.type() == QEvent::MouseButtonPress ||
           event.type() == QEvent::MouseButtonDblClick ||
           (key != nullptr && (key->key() == Qt::Key_Space || key->key() == Qt::Key_Select));
}

class LoopAvoider : public QObject {
public:
    LoopAvoider() : QObject(qApp) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::ContextMenu) {
            return qobject_cast<QScrollBar*>(watched) != nullptr ||
                   qobject_cast<QAbstractSpinBox*>(watched) != nullptr;
        }
        const auto* button = pressesButton(*event) ? qobject_cast<QToolButton*>(watched) : nullptr;
        if (button == nullptr || button->menu() == nullptr || !button->isEnabled()) {
            return false;
        }
        button->menu()->popup(button->mapToGlobal(button->rect().bottomLeft()));
        // Otherwise a second click on the button would close the menu and open it again.
        button->menu()->setAttribute(Qt::WA_NoMouseReplay);
        return true;
    }
};

} // namespace

void avoidNestedLoops()
{
    [[maybe_unused]] static const auto* const avoider = new LoopAvoider;
}

} // namespace pixelaula
