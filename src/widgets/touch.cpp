#include "widgets/touch.h"

#include "widgets/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QPointerEvent>
#include <QScroller>
#include <QTimer>

namespace pixelaula {
namespace {

class TouchWatcher : public QObject {
public:
    TouchWatcher() : QObject(qApp) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Polish) {
            if (auto* area = qobject_cast<QAbstractScrollArea*>(watched)) {
                QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
            }
        }
        // Not at the touch's beginning, or what it was meant for would move from under it.
        if (event->type() == QEvent::TouchEnd && !currentTheme().isForFingers &&
            static_cast<QPointerEvent*>(event)->deviceType() ==
                QInputDevice::DeviceType::TouchScreen) {
            QTimer::singleShot(0, this, [] {
                if (Theme theme = currentTheme(); !std::exchange(theme.isForFingers, true)) {
                    applyTheme(theme);
                }
            });
        }
        return false;
    }
};

} // namespace

void watchForTouch()
{
    [[maybe_unused]] static const auto* const watcher = new TouchWatcher;
}

} // namespace pixelaula
