#include "widgets/race/race_timing.h"

#include <algorithm>
#include <chrono>

namespace pixelaula {

RaceTiming::RaceTiming(std::vector<Racer> racers)
    : m_racers(std::move(racers)), m_times(m_racers.size())
{
}

void RaceTiming::runLap()
{
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    constexpr Milliseconds turn(8);
    for (size_t i = 0; i < m_racers.size(); ++i) {
        const Clock::time_point start = Clock::now();
        for (Clock::time_point before = start; before - start < turn;) {
            m_racers[i].drawFrame();
            const Clock::time_point after = Clock::now();
            m_times[i].push_back(Milliseconds(after - before).count());
            before = after;
        }
    }
}

void RaceTiming::reset()
{
    m_times.assign(m_racers.size(), {});
}

std::vector<double> RaceTiming::medians() const
{
    std::vector<double> all(m_times.size());
    std::ranges::transform(m_times, all.begin(), median);
    return all;
}

double median(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace pixelaula
