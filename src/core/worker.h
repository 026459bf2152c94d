// The one way to do long work. Nothing else starts a job, and nothing waits for one.
#pragma once

#include "core/error.h"
#include "core/progress.h"

#include <memory>
#include <optional>

namespace pixelaula {

/// Does one piece of work at a time, away from the window's thread. Work that is dropped may run
/// on for a moment, so it must own all that it touches: capture by value. In a browser it may be
/// run several times over (see core/slices.h), so it must change nothing before its last long loop.
class Worker {
public:
    using Failed = std::function<void(const Error&)>;

    Worker() = default;
    ~Worker() { drop(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// Drops any earlier work. Later, on this thread, `done` gets what `work(progress)` returned,
    /// or `failed` gets its error.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed)
    {
        using Result = std::invoke_result_t<Work&, const Progress&>;
        if constexpr (std::is_void_v<Result>) {
            launch(std::move(work), std::move(done), std::move(failed));
        } else {
            const auto result = std::make_shared<std::optional<Result>>();
            launch([work = std::move(work),
                    result](const Progress& progress) mutable { result->emplace(work(progress)); },
                   [done = std::move(done), result] { done(std::move(**result)); },
                   std::move(failed));
        }
    }

    /// The work stops at its next report of progress, and nobody hears of it again.
    void drop();
    [[nodiscard]] bool isBusy() const { return m_job != nullptr; }
    /// From 0 to 1.
    [[nodiscard]] double fractionDone() const;

    /// Whether no worker has anything left to do or to tell, dropped work included.
    static bool allIdle();
    /// For the program's end, when there is no window left to freeze.
    static void waitForAll();

private:
    struct Job;

    void launch(std::function<void(const Progress&)> work, std::function<void()> done,
                Failed failed);
    void finish();

    std::shared_ptr<Job> m_job;
    std::function<void()> m_done;
    Failed m_failed;
};

} // namespace pixelaula
