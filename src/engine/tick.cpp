#include "engine/tick.h"
#include "engine/own_rules.h"

namespace pixelaula {

const Step handOver{
    .id = "handOver",
    .level = Level::Tick,
    .outline = Text("Lesson", "Hand the finished buffer to the screen"),
    .sentence =
        Text("Lesson",
             "Tick {tick} is finished: all {w}×{h} pixels go to the screen in one hand-over.")};

void restartWorld(const Lesson& lesson, std::unique_ptr<World>& world)
{
    std::unique_ptr<World> fresh = lesson.create();
    for (const Parameter& parameter : lesson.parameters) {
        parameter.store(*fresh, parameter.load(*world));
    }
    for (const RuleSpec& spec : lesson.rules) {
        spec.store(*fresh, spec.load(*world));
    }
    fresh->seed = world->seed;
    fresh->tick = world->tick;
    fresh->art = world->art;
    fresh->start();
    world = std::move(fresh);
}

void changeSetting(const Lesson& lesson, std::unique_ptr<World>& world, const Event& event)
{
    Effect effect = Effect::Restart;
    if (event.action == u"set") {
        const Parameter& parameter = parameterNamed(lesson, event.word("param"));
        parameter.store(*world, parameter.fromJson(event.fields["value"]));
        effect = parameter.effect;
    } else if (event.action == u"rule") {
        const RuleSpec& spec = ruleWithId(lesson, event.word("rule"));
        spec.store(*world, readRule(spec, event.fields["text"]));
        effect = spec.effect;
    }
    if (effect == Effect::Restart) {
        restartWorld(lesson, world);
    }
}

TickRules::TickRules(const Lesson& lesson, std::unique_ptr<World>& world, Trace& trace)
    : m_lesson(lesson), m_world(world), m_trace(trace), m_trouble(world->ruleTrouble),
      m_meter(world->tick, m_trouble)
{
    follow();
}

TickRules::~TickRules()
{
    m_world->ruleTrouble = std::move(m_trouble);
}

void TickRules::follow()
{
    if (m_trace.isListening()) {
        m_trace.setRules(typedRulesOf(m_lesson, *m_world));
    }
    if (m_trouble && !isInUse(m_lesson, *m_world, *m_trouble->rule)) {
        m_trouble.reset();
    }
}

Event setEvent(const Parameter& parameter, double value)
{
    return {"set", {{"param", parameter.id}, {"value", parameter.toJson(value)}}};
}

} // namespace pixelaula
