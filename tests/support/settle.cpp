#include "support/settle.h"

#include "core/worker.h"

#include <QCoreApplication>
#include <QThread>

namespace pixelaula::testing {

void settle()
{
    // A layout asks for a paint, which comes in the next round.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        // Without timers: a lesson that plays would start its next tick before this could end.
        while (!Worker::allIdle()) {
            QThread::usleep(50);
            QCoreApplication::sendPostedEvents();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace pixelaula::testing
