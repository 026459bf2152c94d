// What a student makes with rules: five challenges, and a project of their own.
#pragma once

#include "engine/setup.h"
#include "engine/world.h"

namespace pixelaula {

/// Match a picture or a motion, or mend a broken rule. It is judged by what the rule gives for
/// many inputs, never by its text.
struct Challenge {
    QString id; ///< Progress files name it by this, so it never changes.
    Text title;
    Text brief; ///< With the target, it must be enough to find every number.
    std::vector<Text> hints;
    QString rule;
    QString start; ///< Empty for the built-in rule.
    QString solution;
    QString nearMiss; ///< A likely slip, which must fail.
    Setup setup;
    int loop = 0;            ///< For a motion: how many ticks play, again and again.
    double tolerance = 0.01; ///< For each output.
    double mayMiss = 0;      ///< The share of inputs that may be off, such as those on an edge.
    OfWorld<Variables, Random> sample; ///< In place of the rule's own.
};

struct Project {
    Text title;
    Text brief;
    std::vector<Text> rubric;
    Scene start;
    QString rule; ///< The one to begin with.
};

} // namespace pixelaula
