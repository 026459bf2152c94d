// The declaration of one kind of step: how an algorithm explains itself.
#pragma once

#include "core/mark.h"
#include "core/text.h"

#include <QStringList>

namespace pixelaula {

enum class Level {
    Tick,      ///< The end of a tick.
    Operation, ///< The start of an operation. The items that follow belong to it.
    Item,      ///< One shot, segment or frame. Its first variable is its index.
    Cell,      ///< One pixel or cell. Its first two variables are its x and y.
};

struct Step {
    QString id; ///< Scene files name steps by this, so it never changes.
    Level level = Level::Operation;
    Text outline;  ///< Its line in the algorithm's outline.
    Text sentence; ///< What happened and why, with a `{name}` for each number.
    /// The names of the numbers that are reported, in order.
    QStringList variables;
    /// Works out words and further numbers for the sentence, only when it is shown.
    std::function<Variables(const Variables&)> derive;
    std::function<Marks(const Variables&)> marks;
    /// The formula that shows this step's numbers: those whose names it shares. A lesson need not
    /// have it.
    QString formula;
    /// For an operation: the steps within it, in the outline's order.
    std::vector<const Step*> items;
    /// Whether it erases the whole picture, so that a pixel's history starts again.
    bool wipes = false;
};

} // namespace pixelaula
