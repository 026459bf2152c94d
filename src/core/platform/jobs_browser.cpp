#include "core/platform/jobs.h"

#include "core/slices.h"

#include <QCoreApplication>

#include <deque>

namespace pixelaula::platform {
namespace {

struct SlicedJob {
    std::function<void(Slices*)> work;
    std::function<void()> then;
    Slices slices{std::chrono::milliseconds(30)};
};

std::deque<SlicedJob> waitingJobs;

void enqueue(SlicedJob job);

void runOneSlice()
{
    if (waitingJobs.empty()) {
        return;
    }
    SlicedJob job = std::move(waitingJobs.front());
    waitingJobs.pop_front();
    job.slices.run([&job] { job.work(&job.slices); }) ? job.then() : enqueue(std::move(job));
}

void enqueue(SlicedJob job)
{
    waitingJobs.push_back(std::move(job));
    QMetaObject::invokeMethod(qApp, runOneSlice, Qt::QueuedConnection);
}

} // namespace

void startJob(std::function<void(Slices*)> work, std::function<void()> then)
{
    enqueue({std::move(work), std::move(then)});
}

void waitForAllJobs()
{
    while (!waitingJobs.empty()) {
        runOneSlice();
    }
}

} // namespace pixelaula::platform
