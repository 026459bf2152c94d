// Which numbers each card shows, so that all in view belong to one moment.
#pragma once

#include "engine/timeline.h"

namespace pixelaula {

struct Card {
    /// The student's own, or else the built-in one that holds in its situation.
    [[nodiscard]] const Equation& equation() const;

    const Formula* formula;
    std::optional<Situation> situation; ///< Every input. Without it, only the notation shows.
    bool ofStep = false;                ///< The step in view is about this formula.
    QStringList idleSliders;
    std::shared_ptr<const TypedRule> typed; ///< Null for the built-in formula.
    bool isSetAside = false; ///< It holds only for a built-in rule that has been replaced.
};

/// While stepping, a card has the step's numbers; otherwise those of its own situation. One that
/// would give a symbol a second value, after the step and the cards before it, has none.
std::vector<Card> cardsAt(const Timeline& timeline, const QStringList& formulas);
/// For an article.
Card exampleCard(const Lesson& lesson, const Formula& formula, const World& world);

/// The names that it needs numbers for.
QStringList inputsOf(const Formula& formula);
/// Those of its sliders that are not idle, by their symbols.
Variables sliderValues(const Lesson& lesson, const Formula& formula, const World& world);
/// A formula of the lesson, worked out for an exercise or a fact.
Working workingOf(const Lesson& lesson, const QString& formula, const Variables& inputs);

/// Every input of a rule: as its card has them now, or failing that as in the article's example.
struct RuleInputs {
    Variables values;
    bool arePresent;
};
RuleInputs inputsOf(const Timeline& timeline, const RuleSpec& rule);

/// What the step in view reported, with the results and the working of its formulas.
Variables variablesOf(const Lesson& lesson, const StepRecord& record);
QString sentenceOf(const Lesson& lesson, const StepRecord& record);
Marks marksOf(const Lesson& lesson, const StepRecord& record);
/// What the stage looks at. For a cell it takes in the whole operation, so that the view rests.
std::optional<QRectF> subjectOf(const Lesson& lesson, const StepRecord& record);

} // namespace pixelaula
