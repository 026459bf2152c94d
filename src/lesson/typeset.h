// Formulas as rich text: italic symbols, real sub- and superscripts, one colour a symbol.
#pragma once

#include "core/mark_painter.h"
#include "lesson/lesson.h"

namespace pixelaula {

/// Each part is HTML.
struct TypesetFormula {
    /// The notation, and under it the numbers and the result.
    [[nodiscard]] QString toHtml() const;

    QString notation; ///< hp = b + k·√area
    QString numbers;  ///< 20 + 0.40·√2240
    QString result;   ///< 38.9
    QString arrow;    ///< What leads to the result: "=", or an arrow for a test.
};

Variables parameterVariables(const Lesson& lesson, const World& world);

/// `extra` takes the place of the formula's own inputs: a step's numbers, say.
TypesetFormula typesetFormula(const Lesson& lesson, const Formula& formula, const World& world,
                              const Variables& extra, Ground ground);
/// In italics, with its subscript.
QString typesetName(const QString& name);
QString typesetSymbol(const Parameter& parameter, Ground ground);
/// Each cell as HTML. A very long table keeps its first rows and its last.
Table typesetCells(Table table);
QString typesetTable(const Table& table);

} // namespace pixelaula
