#include "engine/cards.h"

namespace pixelaula {
namespace {

bool holdsAll(const Variables& values, const QStringList& names)
{
    return std::ranges::all_of(names,
                               [&](const QString& name) { return values.find(name) != nullptr; });
}

/// Its inputs and its results.
Variables symbolsOf(const Formula& formula, const Variables& values)
{
    Variables symbols;
    for (const QString& input : inputsOf(formula)) {
        symbols.merge({values.at(input)});
    }
    if (formula.equation) {
        const Working working(formula.equationFor(values), values);
        for (const WorkedLine& line : working.lines()) {
            symbols.merge({line.value});
        }
    }
    return symbols;
}

bool agree(const Variables& first, const Variables& second)
{
    return std::ranges::all_of(first, [&](const Variable& variable) {
        const Variable* other = variable.name.isEmpty() ? nullptr : second.find(variable.name);
        return other == nullptr || std::abs(other->number - variable.number) < 1e-6;
    });
}

} // namespace

QStringList inputsOf(const Formula& formula)
{
    QStringList names = formula.equation.inputs();
    replacePlaceholders(formula.plain.pattern, [&](const QString& name, int) {
        names << name;
        return name;
    });
    return names;
}

Variables sliderValues(const Lesson& lesson, const Formula& formula, const World& world)
{
    const QStringList idle = formula.idleSliders(world);
    Variables values;
    for (const QString& id : formula.sliders) {
        if (const Parameter& parameter = parameterNamed(lesson, id); !idle.contains(id)) {
            values.merge(
                {{parameter.symbol.isEmpty() ? id : parameter.symbol, parameter.load(world)}});
        }
    }
    return values;
}

std::vector<Card> cardsAt(const Timeline& timeline, const QStringList& formulas)
{
    const Lesson& lesson = timeline.lesson();
    const std::optional<StepRecord>& step = timeline.step();
    const Variables stepValues = step ? variablesOf(lesson, *step) : Variables();
    Variables shown = stepValues;
    std::vector<Card> cards;
    for (const QString& id : formulas) {
        const Formula& formula = *findById(lesson.formulas, id);
        Card& card =
            cards.emplace_back(Card{&formula, {}, step && step->step().formulas.contains(id)});
        card.idleSliders = formula.idleSliders(timeline.world());
        if (card.ofStep && formula.slidersAtStep) {
            const QStringList used = formula.slidersAtStep(timeline.world(), timeline.address());
            card.idleSliders = formula.sliders;
            card.idleSliders.removeIf([&](const QString& slider) { return used.contains(slider); });
        }
        std::optional<Situation> situation = Situation();
        if (card.ofStep) {
            situation->values = stepValues;
        } else if (formula.situation) {
            situation = step ? std::nullopt : formula.situation(timeline.world());
        }
        if (!situation) {
            continue;
        }
        Variables values = sliderValues(lesson, formula, timeline.world());
        values.merge({{"t_frame", timeline.frameMilliseconds()}});
        values.merge(situation->values);
        situation->values = values;
        if (!holdsAll(values, inputsOf(formula))) {
            continue;
        }
        if (const Variables symbols = symbolsOf(formula, values);
            card.ofStep || agree(symbols, shown)) {
            shown.merge(symbols);
            card.situation = std::move(situation);
        }
    }
    return cards;
}

Card exampleCard(const Lesson& lesson, const Formula& formula, const World& world)
{
    Formula everySlider{.sliders = formula.sliders};
    Variables values = sliderValues(lesson, everySlider, world);
    values.merge(formula.example(world));
    return {&formula,
            holdsAll(values, inputsOf(formula)) ? std::optional(Situation{values}) : std::nullopt};
}

Working workingOf(const Lesson& lesson, const QString& formula, const Variables& inputs)
{
    const Formula& found = *findById(lesson.formulas, formula);
    return {found.equationFor(inputs), inputs, found.decimals};
}

Variables variablesOf(const Lesson& lesson, const StepRecord& record)
{
    Variables variables = record.reported();
    if (record.step().derive) {
        variables.merge(record.step().derive(variables));
    }
    for (const QString& id : record.step().formulas) {
        const Formula* formula = findById(lesson.formulas, id);
        if (formula != nullptr && formula->equation &&
            holdsAll(variables, formula->equation.inputs())) {
            variables.merge(workingOf(lesson, id, variables).variables());
        }
    }
    return variables;
}

QString sentenceOf(const Lesson& lesson, const StepRecord& record)
{
    return record.step().sentence.fill(variablesOf(lesson, record));
}

Marks marksOf(const Lesson& lesson, const StepRecord& record)
{
    return record.step().marks ? record.step().marks(variablesOf(lesson, record)) : Marks();
}

} // namespace pixelaula
