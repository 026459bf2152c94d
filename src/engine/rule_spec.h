// A formula that a student may replace: what it is given, and what it must give.
#pragma once

#include "engine/parameter.h"

namespace pixelaula {

struct RuleInput {
    QString name;
    Text meaning;
};

struct RuleOutput {
    /// The ends may use the inputs, as `3 * Term::input("r")` does.
    static RuleOutput between(const QString& name, Text meaning, const Term& low, const Term& high)
    {
        return {name, meaning, clamp(Term::input(name), low, high)};
    }
    static RuleOutput test(const QString& name, Text meaning)
    {
        return {name, meaning, Term(op::unequal, {Term::input(name), 0})};
    }

    QString name;
    Text meaning;
    Term held;         ///< What becomes of a typed rule's result, so that no value can do harm.
    double period = 0; ///< For an angle: results that differ by this are the same.
};

struct RuleExample {
    Text title;
    QString text;
};

struct RuleSpec {
    [[nodiscard]] RuleShape shape() const;

    QString id;       ///< Its formula's. Scene files name it by this, so it never changes.
    QString function; ///< What it is called in `rules/`.
    /// Those of the built-in formula, in their order, and then any that only a student's can use.
    /// Its steps, its situation and its example must each give them all.
    std::vector<RuleInput> inputs;
    std::vector<RuleOutput> outputs;
    AngleUnit angles = AngleUnit::Radians;
    Effect effect = Effect::Now;
    std::vector<RuleExample> examples;

    /// Inputs such as the simulation gives, under any sliders. Challenges are judged on them. Of
    /// the world it may read only the settings.
    OfWorld<Variables, Random> sample;
    /// The input that the editor's plot runs along, if there is one. `plotInputs` gives it, and
    /// any that change with it, for a share of the way from 0 to 1.
    QString plotted;
    OfWorld<Variables, double> plotInputs;
    /// Whether nothing on the canvas would show a change. The editor then offers `showcase`, of
    /// which the params, the events and the ticks count.
    OfWorld<bool> isIdle;
    Scene showcase;
    bool showcasePlays = true; ///< Otherwise it waits at a telling moment.

    // Filled in by `ruleFor`.
    std::function<std::shared_ptr<const TypedRule>(const World&)> load;
    std::function<void(World&, std::shared_ptr<const TypedRule>)> store;
};

/// Ties a rule to a member of `Settings::rules`.
template <class Settings, class Rules, class Member>
RuleSpec ruleFor(Member Rules::* member, RuleSpec spec)
{
    spec.load = [member](const World& world) {
        return (static_cast<const WorldWith<Settings>&>(world).settings.rules.*member).typed;
    };
    spec.store = [member](World& world, std::shared_ptr<const TypedRule> typed) {
        (static_cast<WorldWith<Settings>&>(world).settings.rules.*member).typed = std::move(typed);
    };
    return spec;
}

} // namespace pixelaula
