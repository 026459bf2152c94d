#include "engine/cards.h"
#include "engine/own_rules.h"

namespace pixelaula {
namespace {

bool holdsAll(const Variables& values, const QStringList& names)
{
    return std::ranges::all_of(names,
                               [&](const QString& name) { return values.find(name) != nullptr; });
}

bool holdsAny(const TypedRules& rules, const QStringList& ids)
{
    return std::ranges::any_of(ids, [&](const QString& id) { return rules.contains(id); });
}

QStringList inputsOfCard(const Card& card)
{
    return card.typed ? card.typed->equation().inputs() : inputsOf(*card.formula);
}

/// Its inputs and its results.
Variables symbolsOf(const Card& card)
{
    const Variables& values = card.situation->values;
    Variables symbols;
    for (const QString& input : inputsOfCard(card)) {
        symbols.merge({values.at(input)});
    }
    if (const Equation& equation = card.equation()) {
        const Working working(equation, values);
        for (size_t i = 0; i < equation.lines().size(); ++i) {
            // A student's own names mean nothing outside their rule.
            if (!card.typed || equation.isOutput(equation.lines()[i])) {
                symbols.merge({working.lines()[i].value});
            }
        }
    }
    return symbols;
}

Card blankCard(const Formula& formula, const TypedRules& rules)
{
    return {.formula = &formula,
            .typed = rules.value(formula.id),
            .isSetAside = holdsAny(rules, formula.assumes)};
}

/// Those that give only an input which the student's rule does not use.
QStringList slidersLeftOut(const Lesson& lesson, const Card& card)
{
    QStringList ids = card.typed ? card.formula->sliders : QStringList();
    ids.removeIf([&](const QString& id) {
        const QString& symbol = parameterNamed(lesson, id).symbol;
        return !card.typed->shape().inputs.contains(symbol) || inputsOfCard(card).contains(symbol);
    });
    return ids;
}

Variables ownWorking(const Formula& formula, const TypedRule& typed, const Variables& inputs)
{
    Variables all = Working(typed.equation(), inputs, formula.decimals).variables();
    if (const QString& output = typed.shape().outputs.front().name;
        formula.equation.lines().back().name.isEmpty()) {
        all.merge({{"test=", all.at(output + "=").word}, {"=test", all.at("=" + output).word}});
    }
    return all;
}

bool agree(const Variables& first, const Variables& second)
{
    return std::ranges::all_of(first, [&](const Variable& variable) {
        const Variable* other = variable.name.isEmpty() ? nullptr : second.find(variable.name);
        return other == nullptr || std::abs(other->number - variable.number) < 1e-6;
    });
}

} // namespace

const Equation& Card::equation() const
{
    if (typed) {
        return typed->equation();
    }
    return situation ? formula->equationFor(situation->values) : formula->equation;
}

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
    const TypedRules rules = typedRulesOf(lesson, timeline.world());
    std::vector<Card> cards;
    for (const QString& id : formulas) {
        const Formula& formula = *findById(lesson.formulas, id);
        Card& card = cards.emplace_back(blankCard(formula, rules));
        card.ofStep = step && step->step().formulas.contains(id) && !card.isSetAside;
        card.idleSliders = formula.idleSliders(timeline.world());
        if (card.ofStep && formula.slidersAtStep) {
            const QStringList used = formula.slidersAtStep(timeline.world(), timeline.address());
            card.idleSliders = formula.sliders;
            card.idleSliders.removeIf([&](const QString& slider) { return used.contains(slider); });
        }
        card.idleSliders += slidersLeftOut(lesson, card);
        std::optional<Situation> situation = Situation();
        if (card.ofStep) {
            situation->values = stepValues;
        } else if (formula.situation && !step) {
            situation = formula.situation(timeline.world());
        } else if (formula.situation && findById(lesson.rules, id) == nullptr) {
            // A rule's sliders may still do: its situation also gives inputs that it need not use.
            situation.reset();
        }
        if (!situation || card.isSetAside) {
            continue;
        }
        Variables values = sliderValues(lesson, formula, timeline.world());
        values.merge({{"t_frame", timeline.frameMilliseconds()}});
        values.merge(situation->values);
        situation->values = values;
        if (!holdsAll(values, inputsOfCard(card))) {
            continue;
        }
        card.situation = std::move(situation);
        if (const Variables symbols = symbolsOf(card); card.ofStep || agree(symbols, shown)) {
            shown.merge(symbols);
        } else {
            card.situation.reset();
        }
    }
    return cards;
}

Card exampleCard(const Lesson& lesson, const Formula& formula, const World& world)
{
    Formula everySlider{.sliders = formula.sliders};
    Variables values = sliderValues(lesson, everySlider, world);
    values.merge(formula.example(world));
    Card card = blankCard(formula, typedRulesOf(lesson, world));
    if (holdsAll(values, inputsOfCard(card)) && !card.isSetAside) {
        card.situation = {values};
    }
    return card;
}

RuleInputs inputsOf(const Timeline& timeline, const RuleSpec& rule)
{
    const Card card = cardsAt(timeline, {rule.id}).front();
    if (card.situation && holdsAll(card.situation->values, rule.shape().inputs)) {
        return {card.situation->values, true};
    }
    return {
        exampleCard(timeline.lesson(), *card.formula, timeline.world()).situation.value().values,
        false};
}

Working workingOf(const Lesson& lesson, const QString& formula, const Variables& inputs)
{
    const Formula& found = *findById(lesson.formulas, formula);
    return {found.equationFor(inputs), inputs, found.decimals};
}

Variables variablesOf(const Lesson& lesson, const StepRecord& record)
{
    const Step& step = record.step();
    Variables variables = record.reported();
    for (const auto& typed : record.report.rules) {
        Variable own("own=" + typed->shape().id, true);
        own.rule = typed;
        variables.merge({own});
    }
    if (step.derive) {
        variables.merge(step.derive(variables));
    }
    for (const QString& id : step.formulas) {
        const Formula* formula = findById(lesson.formulas, id);
        const Card card = formula != nullptr ? blankCard(*formula, record.report.rules) : Card();
        if (formula == nullptr || !formula->equation || card.isSetAside ||
            !holdsAll(variables, inputsOfCard(card))) {
            continue;
        }
        variables.merge(card.typed ? ownWorking(*formula, *card.typed, variables)
                                   : workingOf(lesson, id, variables).variables());
    }
    return variables;
}

QString sentenceOf(const Lesson& lesson, const StepRecord& record)
{
    const Step& step = record.step();
    const auto own = std::ranges::find_if(step.withOwnRule, [&](const OwnSentence& each) {
        return holdsAny(record.report.rules, each.rules);
    });
    return (own != step.withOwnRule.end() ? own->sentence : step.sentence)
        .fill(variablesOf(lesson, record));
}

Marks marksOf(const Lesson& lesson, const StepRecord& record)
{
    return record.step().marks ? record.step().marks(variablesOf(lesson, record)) : Marks();
}

std::optional<QRectF> subjectOf(const Lesson& lesson, const StepRecord& record)
{
    Marks marks = marksOf(lesson, record);
    if (const std::optional<QPoint> cell = cellOnCanvas(record.report)) {
        marks.push_back(mark::cell(*cell));
    }
    if (record.operation && record.step().level >= Level::Cell) {
        marks += marksOf(lesson, {*record.operation, record.tick});
    }
    // A label must be in view too.
    for (const Mark& label : Marks(marks)) {
        if (label.shape == Mark::Shape::Label) {
            marks.push_back(mark::dot(label.points[0]));
        }
    }
    return marks.empty() ? std::nullopt : std::optional(extentOf(marks));
}

} // namespace pixelaula
