// Whether a rule solves a challenge.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

struct Judgement {
    bool solved = false;
    int percent = 0; ///< Of the inputs tried, on which it gives what the target does.
    QString miss;    ///< A sentence about the inputs on which it is farthest off.
};

/// An empty text is the built-in rule. Throws RuleMistake.
Judgement judge(const Lesson& lesson, const Challenge& challenge, const QString& text);
/// The challenge with that rule, or else the one that it starts from, and its target beside it.
Setup setupOf(const Lesson& lesson, const Challenge& challenge,
              const std::optional<QString>& typed);

} // namespace pixelaula
