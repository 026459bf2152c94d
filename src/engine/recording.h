// A stretch of a run as a looping GIF, at its true speed.
#pragma once

#include "engine/timeline.h"

namespace pixelaula {

/// From the tick `first`, up to but not including `end`.
struct TickRange {
    int first;
    int end;
};

constexpr int longestRecordingSeconds = 60;

/// The last seconds before the place in view, in which something happened.
TickRange lastSecondsOf(const Timeline& timeline);
/// A longer range than a recording may have is cut short. Throws Error.
QByteArray recordGif(Run run, TickRange range, int scale, const Progress& progress = {});

} // namespace pixelaula
