#include "core/platform/jobs.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <utility>

namespace pixelaula::platform {
namespace {

QThreadPool& threads()
{
    // Enough, even on one core, that a slow disk or some dropped work never holds up a tick.
    constexpr int mostThreads = 6;
    static QThreadPool pool;
    if (pool.maxThreadCount() != mostThreads) {
        pool.setMaxThreadCount(mostThreads);
    }
    return pool;
}

} // namespace

void startJob(std::function<void(Slices*)> work, std::function<void()> then)
{
    threads().start([work = std::move(work), then = std::move(then)]() mutable {
        std::exchange(work, {})(nullptr);
        QMetaObject::invokeMethod(qApp, std::move(then));
    });
}

void waitForAllJobs()
{
    threads().waitForDone();
}

} // namespace pixelaula::platform
