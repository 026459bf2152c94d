#include "engine/own_rules.h"

#include "core/json.h"
#include "core/language.h"

namespace pixelaula {

RuleShape RuleSpec::shape() const
{
    RuleShape shape{.id = id, .angles = angles};
    for (const RuleInput& input : inputs) {
        shape.inputs << input.name;
    }
    for (const RuleOutput& output : outputs) {
        shape.outputs.push_back({output.name, output.held});
    }
    return shape;
}

const RuleSpec& ruleWithId(const Lesson& lesson, const QString& id)
{
    const RuleSpec* spec = findById(lesson.rules, id);
    if (spec == nullptr) {
        QStringList known;
        for (const RuleSpec& each : lesson.rules) {
            known << each.id;
        }
        throw Error(
            Text("Lesson", "the lesson “{lesson}” has no rule “{name}”; its rules are {known}"),
            {{"lesson", lesson.id}, {"name", id}, {"known", known.join(", ")}});
    }
    return *spec;
}

std::shared_ptr<const TypedRule> readRule(const RuleSpec& spec, const QJsonValue& text)
{
    try {
        return TypedRule::read(spec.shape(), json::text(text, spec.id));
    } catch (const RuleMistake& mistake) {
        const auto [line, column] = lineAndColumnOf(mistake.place, text.toString());
        throw Error(Text("Lesson", "rule “{rule}”, line {line}, column {column}: {mistake}"),
                    {{"rule", spec.id},
                     {"line", line},
                     {"column", column},
                     {"mistake", mistake.message()}});
    }
}

TypedRules typedRulesOf(const Lesson& lesson, const World& world)
{
    TypedRules rules;
    for (const RuleSpec& spec : lesson.rules) {
        if (const auto typed = spec.load(world)) {
            rules[spec.id] = typed;
        }
    }
    return rules;
}

QJsonObject ruleTextsOf(const Lesson& lesson, const World& world)
{
    QJsonObject texts;
    for (const auto& typed : typedRulesOf(lesson, world)) {
        texts[typed->shape().id] = typed->text();
    }
    return texts;
}

QString textOf(const RuleSpec& spec, const World& world)
{
    const auto typed = spec.load(world);
    return typed ? typed->text() : QString();
}

bool isInUse(const Lesson& lesson, const World& world, const TypedRule& rule)
{
    return textOf(ruleWithId(lesson, rule.shape().id), world) == rule.text();
}

QString builtInText(const Lesson& lesson, const RuleSpec& spec)
{
    QStringList lines;
    for (const auto& [name, term] : findById(lesson.formulas, spec.id)->equation.lines()) {
        lines << (name.isEmpty() ? spec.outputs.front().name : name) + " = " +
                     notationOf(term, Markup::Rule, std::identity());
    }
    return lines.join('\n');
}

QString withRegionalPoints(const QString& text)
{
    return QString(text).replace('.', decimalSign());
}

Event ruleEvent(const RuleSpec& spec, const QString& text)
{
    return {"rule", {{"rule", spec.id}, {"text", text}}};
}

std::vector<double> outputsOf(const TypedRule& rule, const Variables& values)
{
    std::vector<double> inputs;
    for (const QString& name : rule.shape().inputs) {
        inputs.push_back(values[name]);
    }
    std::vector<double> outputs(rule.shape().outputs.size());
    rule.program().run(inputs, outputs);
    return outputs;
}

} // namespace pixelaula
