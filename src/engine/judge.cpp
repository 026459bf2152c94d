#include "engine/judge.h"

#include "core/numbers.h"
#include "engine/own_rules.h"

namespace pixelaula {
namespace {

struct Miss {
    double size = 0;
    Variables inputs;
    size_t output = 0;
    double wanted = 0;
    double given = 0;
};

Miss missAt(const RuleSpec& spec, const TypedRule& target, const TypedRule& own,
            const Variables& inputs)
{
    const std::vector<double> wanted = outputsOf(target, inputs);
    const std::vector<double> given = outputsOf(own, inputs);
    Miss worst;
    for (size_t i = 0; i < wanted.size(); ++i) {
        const double period = spec.outputs[i].period;
        const double size =
            abs(period > 0 ? std::remainder(given[i] - wanted[i], period) : given[i] - wanted[i]);
        if (size > worst.size) {
            worst = {size, inputs, i, wanted[i], given[i]};
        }
    }
    return worst;
}

QString sentenceAbout(const Miss& miss, const RuleSpec& spec, const QStringList& used)
{
    QStringList inputs;
    for (const RuleInput& input : spec.inputs) {
        if (used.contains(input.name)) {
            inputs << notationOf(input.name, Markup::Plain) + " = " +
                          miss.inputs.at(input.name).toString(3);
        }
    }
    const Text text =
        inputs.isEmpty()
            ? Text("Rules", "Your rule gives {output} = {given}, which is not what the target has.")
            : Text("Rules", "With {inputs}, the target has {output} = {wanted}, and your rule "
                            "gives {given}.");
    return text.fill({{"inputs", inputs.join(listSeparator())},
                      {"output", notationOf(spec.outputs[miss.output].name, Markup::Plain)},
                      {"wanted", miss.wanted},
                      {"given", miss.given}});
}

} // namespace

Judgement judge(const Lesson& lesson, const Challenge& challenge, const QString& text)
{
    constexpr int tries = 400;
    const RuleSpec& spec = ruleWithId(lesson, challenge.rule);
    const auto ruleOf = [&](const QString& words) {
        return TypedRule::read(spec.shape(),
                               words.trimmed().isEmpty() ? builtInText(lesson, spec) : words);
    };
    const auto target = ruleOf(challenge.solution);
    const auto own = ruleOf(text);
    const std::unique_ptr<World> world = unstartedWorld(lesson, challenge.setup.scene);
    int misses = 0;
    Miss worst;
    for (int i = 0; i < tries; ++i) {
        const Miss miss =
            missAt(spec, *target, *own,
                   (challenge.sample ? challenge.sample : spec.sample)(*world, Random().fork(i)));
        misses += miss.size > challenge.tolerance ? 1 : 0;
        worst = miss.size > worst.size ? miss : worst;
    }
    if (misses <= challenge.mayMiss * tries) {
        return {true, 100};
    }
    return {false, 100 * (tries - misses) / tries,
            sentenceAbout(worst, spec, target->equation().inputs() + own->equation().inputs())};
}

Setup setupOf(const Lesson& lesson, const Challenge& challenge, const std::optional<QString>& typed)
{
    QString text = typed.value_or(withRegionalPoints(challenge.start));
    try {
        TypedRule::read(ruleWithId(lesson, challenge.rule).shape(), text);
    } catch (const RuleMistake&) {
        // Somebody has edited the file that it was kept in.
        text = challenge.start;
    }
    Setup setup = challenge.setup;
    if (!text.isEmpty()) {
        setup.scene.rules[challenge.rule] = text;
    }
    setup.scene.target = {challenge.id, {{challenge.rule, challenge.solution}}, challenge.loop};
    setup.formulas.prepend(challenge.rule);
    setup.formulas.removeDuplicates();
    setup.playing = challenge.loop > 0;
    return setup;
}

} // namespace pixelaula
