// A formula as the lesson teaches it: its card, its sliders, and what its numbers are about.
#pragma once

#include "core/formula/working.h"
#include "engine/world.h"

namespace pixelaula {

/// One thing on the canvas, with all of its numbers at one moment.
struct Situation {
    Variables values;
    Marks marks;     ///< They point it out, while its card is in view.
    QString subject; ///< Its name, beside the card's title.
};

/// For a sum, a measurement or a verdict, which has no tree.
struct PlainFormula {
    QString name; ///< What stands left of the equals sign. Empty for a test.
    /// Such as "{N}·({n}^0 + … + {n}^{m})". `_x`, `^x` and `^(x)` are sub- and superscripts.
    QString pattern;
    std::function<QString(const Variables&)> result;
};

/// The equation that holds in place of the usual one, while some setting changes the rule.
struct Variant {
    std::function<bool(const Variables&)> applies; ///< If so, they must hold all of its inputs.
    Equation equation;                             ///< With the same outputs.
};

/// One way to draw the same frame, to be timed on the learner's own computer.
struct Racer {
    Text label;
    std::function<void()> drawFrame;
};

/// With neither an equation nor a plain formula, the card only holds its sliders.
struct Formula {
    [[nodiscard]] bool hasMaths() const { return equation || plain.result; }
    [[nodiscard]] const Equation& equationFor(const Variables& values) const
    {
        const auto found = std::ranges::find_if(
            variants, [&](const Variant& variant) { return variant.applies(values); });
        return found == variants.end() ? equation : found->equation;
    }

    QString id; ///< Users' walkthroughs and articles name it by this, so it never changes.
    Text title;
    Equation equation;
    std::vector<Variant> variants; ///< The first that applies is shown.
    PlainFormula plain;
    int decimals = 2; ///< Of its results.
    /// The parameters under it. Each changes it, and gives the input that has its symbol.
    QStringList sliders;
    /// Those of them that have no part in what is on the canvas now, and hide.
    OfWorld<QStringList> idleSliders;
    /// Where one formula serves several things in a tick: the parameters that the thing at that
    /// step was made from. While the card has the step's numbers, its other sliders hide.
    OfWorld<QStringList, StepAddress> slidersAtStep;
    /// The other inputs, when no step is shown: nothing, if there is no such thing on the canvas.
    /// Leave it out if the sliders give them all. `t_frame`, the drawing time in ms, is given too.
    OfWorld<std::optional<Situation>> situation;
    /// The other inputs in an article: its stated example. From the settings alone.
    OfWorld<Variables> example;
    /// The rules that it holds for only as they are built in. Once one is replaced, its card says
    /// so, and shows no numbers.
    QStringList assumes;
    Text legend; ///< What the symbols that have no slider stand for.
    /// For a measurement: the ways that its Race button compares.
    OfWorld<std::vector<Racer>> racers;
};

} // namespace pixelaula
