// What a student is told after "Check" or "Show me".
#pragma once

#include "classroom/practice/practice.h"

namespace pixelaula {

/// All empty until there is something to tell.
struct Feedback {
    Text headline;
    const char* tone = ""; ///< "good", "bad" or "muted".
    QString detail;
};

Feedback feedbackOf(const Practice& practice);

} // namespace pixelaula
