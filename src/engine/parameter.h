// A number, switch or choice that a learner can change.
#pragma once

#include "engine/world.h"

namespace pixelaula {

/// What changing a parameter in the window does to the run.
enum class Effect {
    Now,       ///< The current tick is replayed with the new value.
    LastEvent, ///< The run is replayed from the last announced step: the same hole roughens.
    Restart,   ///< A size or a structure: the run starts again.
};

struct Choice {
    QString id;
    Text label;
};

struct Parameter {
    enum class Kind { Number, Whole, Switch, Choice };

    /// Switches are 0 or 1, and choices their index. Throws Error for a value out of range.
    [[nodiscard]] double fromJson(const QJsonValue& value) const;
    [[nodiscard]] QJsonValue toJson(double value) const;
    /// With the decimals of its step, or more if the value has more.
    [[nodiscard]] QString format(double value) const;
    /// The nearest value that is a whole number of steps, and in range.
    [[nodiscard]] double snap(double value) const;
    [[nodiscard]] bool isNumeric() const { return kind == Kind::Number || kind == Kind::Whole; }

    QString id;
    Text label;
    QString symbol; ///< Its letter in formulas; `_` starts a subscript.
    Ink ink = Ink::Plain;
    double min = 0;
    double max = 1;
    double step = 1;
    Text unit;
    std::vector<Choice> choices; ///< In the order of the enum.
    Effect effect = Effect::Now;
    bool logarithmic = false; ///< For a wide range whose small values matter most.

    bool shapesBuiltInArt = false; ///< It does nothing to a student's own art, so it hides then.

    // Filled in by `parameterFor`.
    Kind kind = Kind::Number;
    std::function<double(const World&)> load;
    std::function<void(World&, double)> store;
};

/// Ties a parameter to a member of the lesson's settings, which gives its kind and its default.
template <class Settings, class Value>
Parameter parameterFor(Value Settings::* member, Parameter parameter)
{
    using Kind = Parameter::Kind;
    if constexpr (std::is_enum_v<Value>) {
        parameter.kind = Kind::Choice;
        parameter.max = static_cast<double>(parameter.choices.size() - 1);
    } else if constexpr (std::is_integral_v<Value>) {
        parameter.kind = std::is_same_v<Value, bool> ? Kind::Switch : Kind::Whole;
    }
    parameter.load = [member](const World& world) {
        return static_cast<double>(static_cast<const WorldWith<Settings>&>(world).settings.*member);
    };
    parameter.store = [member](World& world, double value) {
        using Stored = std::conditional_t<std::is_floating_point_v<Value>, double, int>;
        static_cast<WorldWith<Settings>&>(world).settings.*member =
            static_cast<Value>(static_cast<Stored>(value));
    };
    return parameter;
}

} // namespace pixelaula
