// Formulas as rich text: italic symbols, real sub- and superscripts, one colour a symbol.
#pragma once

#include "core/mark_painter.h"
#include "engine/cards.h"

namespace pixelaula {

/// Each part is HTML. With no situation, there is only the notation.
struct TypesetLine {
    QString notation; ///< hp = b + k·√A
    QString numbers;  ///< 20 + 0.40·√2240
    QString result;   ///< 38.9
    bool isTest = false;
    bool isOutput = true;
};

std::vector<TypesetLine> typesetLines(const Lesson& lesson, const Card& card, Ground ground);
/// `cover`, unless it is empty, stands in place of each output's result.
QString typesetCard(const Lesson& lesson, const Card& card, Ground ground,
                    const QString& cover = {});

/// What a rule is given and must give, as a table. Each name is a link to itself.
QString typesetInputs(const RuleSpec& rule, const RuleInputs& inputs, Ground ground,
                      int valueWidth);

QString typesetSymbol(const Parameter& parameter, Ground ground);
/// Each cell as HTML. A very long table keeps its first rows and its last.
Table typesetCells(Table table);
QString typesetTable(const Table& table);

} // namespace pixelaula
