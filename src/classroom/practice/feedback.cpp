#include "classroom/practice/feedback.h"

namespace pixelaula {

Feedback feedbackOf(const Practice& practice)
{
    const std::optional<Verdict> verdict = practice.verdict();
    const bool shown = practice.result().shown;
    const QString& working = practice.question().solution;
    if (!verdict) {
        return shown ? Feedback{Text("Practice", "The working"), "muted", working} : Feedback();
    }
    switch (verdict->kind) {
    case Verdict::Kind::Right:
        return {practice.result().hadHelp() ? Text("Practice", "✓ Right, with help")
                                            : Text("Practice", "✓ Right!"),
                "good", working};
    case Verdict::Kind::Wrong:
        return {Text("Practice", "✗ Not yet"), "bad", verdict->hint};
    default:
        return {.detail = verdict->hint};
    }
}

} // namespace pixelaula
