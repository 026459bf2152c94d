// Where a Worker's work runs: on a thread, or in slices between the window's own events.
#pragma once

#include <functional>

namespace pixelaula {

class Slices;

namespace platform {

/// `work` may throw only Paused, and only if it is given slices. `then` follows on this thread.
void startJob(std::function<void(Slices*)> work, std::function<void()> then);
void waitForAllJobs();

} // namespace platform
} // namespace pixelaula
