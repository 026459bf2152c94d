// The declaration of one kind of step: how an algorithm explains itself.
#pragma once

#include "core/mark.h"
#include "core/text.h"

#include <QStringList>

namespace pixelaula {

enum class Level {
    Tick,      ///< The end of a tick.
    Operation, ///< The start of an operation. The items that follow belong to it.
    Item,      ///< One shot, segment or frame. Its first value is its index.
    Cell,      ///< One pixel of the canvas, which is its first value.
    OtherCell, ///< The same, in a grid that is not the canvas.
};

struct OwnSentence {
    QStringList rules;
    Text sentence;
};

struct Step {
    QString id; ///< Scene files name steps by this, so it never changes.
    Level level = Level::Operation;
    Text outline;  ///< Its line in the algorithm's outline.
    Text sentence; ///< What happened and why, with a `{name}` for each number.
    /// Where the sentence describes a built-in rule, or quotes one of its intermediates. The first
    /// that names a rule which a student has replaced is shown instead.
    std::vector<OwnSentence> withOwnRule;
    /// Works out words for the sentence, only when it is shown. Numbers come from `formulas`.
    std::function<Variables(const Variables&)> derive;
    std::function<Marks(const Variables&)> marks;
    /// The cards that show this step's numbers, the chief one first. The step must report each of
    /// their inputs, and its sentence may quote their working: see Working::variables.
    QStringList formulas;
    /// Whether it tells how an `if` came out. The code view then marks that `if`.
    bool isVerdict = false;
    /// For a step that draws a whole shape: why it has that effect on one pixel of the canvas.
    /// `pixelColour` is what it left there. Without it, the pixel's history uses the sentence.
    std::function<QString(const Variables&, QPoint)> atPixel;
    /// For an operation: the steps within it, in the outline's order.
    std::vector<const Step*> items;
    /// Whether it erases the whole picture, so that a pixel's history starts again.
    bool wipes = false;
};

/// For `derive`, `marks` and `atPixel`: the student's rule of that id, or null for the built-in.
inline std::shared_ptr<const TypedRule> ownRule(const Variables& variables, const QString& id)
{
    const Variable* found = variables.find("own=" + id);
    return found != nullptr ? found->rule : nullptr;
}

} // namespace pixelaula
