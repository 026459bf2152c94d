#include "core/formula/rule_meter.h"

#include "core/formula/notation.h"
#include "core/numbers.h"

namespace pixelaula {
namespace {

thread_local RuleMeter* activeMeter = nullptr;

} // namespace

QString RuleTrouble::message() const
{
    if (!line) {
        return Text("Rules", "In tick {tick} the rule needed more than {budget} million "
                             "operations, so the rest counted as 0. Shorten it, or draw less.")
            .fill({{"tick", tick}, {"budget", RuleMeter::budget / 1'000'000}});
    }
    const Equation::Line& broken = rule->equation().lines().at(*line);
    QStringList values;
    for (const QString& name : rule->equation().inputs()) {
        values << notationOf(name, Markup::Plain) + " = " +
                      formatNumber(inputs.at(rule->shape().inputs.indexOf(name)));
    }
    return Text("Rules", "{name} on line {line} was not a number, as after dividing by 0, so it "
                         "counted as 0. First seen in tick {tick}{values}.")
        .fill({{"name", broken.name},
               {"line", lineAndColumnOf(rule->placeOfLine(*line), rule->text()).line},
               {"tick", tick},
               {"values", values.isEmpty() ? QString() : ": " + values.join(listSeparator())}});
}

RuleMeter::RuleMeter(int tick, std::optional<RuleTrouble>& first)
    : m_tick(tick), m_first(first), m_outer(std::exchange(activeMeter, this))
{
}

RuleMeter::~RuleMeter()
{
    activeMeter = m_outer;
}

bool RuleMeter::pay(const TypedRule& rule, qint64 cost)
{
    RuleMeter* const meter = activeMeter;
    if (meter == nullptr) {
        return true;
    }
    meter->m_left -= cost;
    if (meter->m_left >= 0) {
        return true;
    }
    // A picture that stops halfway needs its reason more than a stray zero does.
    if (!meter->m_first || meter->m_first->line) {
        meter->m_first = {rule.shared_from_this(), meter->m_tick};
    }
    return false;
}

bool RuleMeter::isSpent()
{
    return activeMeter != nullptr && activeMeter->m_left < 0;
}

void RuleMeter::noteNotFinite(const TypedRule& rule, size_t line, std::span<const double> inputs)
{
    if (activeMeter != nullptr && !activeMeter->m_first) {
        activeMeter->m_first = {
            rule.shared_from_this(), activeMeter->m_tick, line, {inputs.begin(), inputs.end()}};
    }
}

} // namespace pixelaula
