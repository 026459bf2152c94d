#include "core/worker.h"

#include "core/platform/jobs.h"

#include <atomic>
#include <utility>

namespace pixelaula {
namespace {

int jobsUnderWay = 0;

} // namespace

struct Worker::Job {
    std::atomic<bool> wanted = true;
    std::atomic<double> fraction = 0;
    std::optional<Error> error;
};

void Worker::launch(std::function<void(const Progress&)> work, std::function<void()> done,
                    Failed failed)
{
    drop();
    m_job = std::make_shared<Job>();
    m_done = std::move(done);
    m_failed = std::move(failed);
    ++jobsUnderWay;
    auto run = [job = m_job, work = std::move(work)](Slices* slices) {
        const auto observe = [job](double fraction) {
            job->fraction.store(fraction, std::memory_order_relaxed);
            return job->wanted.load(std::memory_order_relaxed);
        };
        const Progress progress(observe, slices);
        try {
            progress.update(job->fraction, 1);
            work(progress);
        } catch (const Error& error) {
            job->error = error;
        } catch (const std::bad_alloc&) {
            job->error = outOfMemory();
        } catch (const Cancelled&) {
            job->wanted = false;
        }
    };
    platform::startJob(std::move(run), [this, job = m_job] {
        --jobsUnderWay;
        // A worker drops its job as it is destroyed, so one that is wanted still has its own.
        if (job->wanted) {
            finish();
        }
    });
}

void Worker::finish()
{
    // Either call may start new work, or destroy this worker.
    const std::shared_ptr<Job> job = std::exchange(m_job, nullptr);
    const std::function<void()> done = std::exchange(m_done, {});
    const Failed failed = std::exchange(m_failed, {});
    job->error ? failed(*job->error) : done();
}

void Worker::drop()
{
    if (isBusy()) {
        std::exchange(m_job, nullptr)->wanted = false;
        m_done = {};
        m_failed = {};
    }
}

double Worker::fractionDone() const
{
    return isBusy() ? m_job->fraction.load(std::memory_order_relaxed) : 1;
}

bool Worker::allIdle()
{
    return jobsUnderWay == 0;
}

void Worker::waitForAll()
{
    platform::waitForAllJobs();
}

} // namespace pixelaula
