// The crossing test with no steps: for explaining it, and for ticks that nobody watches.
#pragma once

#include "lessons/snake/rules/segment.h"

#include <optional>

namespace pixelaula::snake {

/// Where two lines meet: a fraction t along the head, and a fraction s along the other segment.
struct Meeting {
    double s;
    double t;
};

/// Nothing for parallel segments.
std::optional<Meeting> meetingOf(const Segment& head, const Segment& other);
bool crosses(const Segment& head, const Segment& other);
/// Whether `testBite` would find a bite. It passes over the segments that are too far away.
bool hasBite(const Chain& chain);

} // namespace pixelaula::snake
