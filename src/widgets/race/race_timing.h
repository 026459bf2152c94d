// Timing several ways to draw a frame, fairly.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

/// The racers take turns, so a busy moment on the computer slows them all alike.
class RaceTiming {
public:
    explicit RaceTiming(std::vector<Racer> racers);

    /// Each racer draws for a few milliseconds, or one frame if that takes longer.
    void runLap();
    void reset();

    [[nodiscard]] const std::vector<Racer>& racers() const { return m_racers; }
    /// Milliseconds a frame, for each racer. Call it after a lap.
    [[nodiscard]] std::vector<double> medians() const;

private:
    std::vector<Racer> m_racers;
    std::vector<std::vector<double>> m_times;
};

/// The middle value, which a few slow frames cannot pull about as they would a mean.
double median(std::vector<double> values);

} // namespace pixelaula
