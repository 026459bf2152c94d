// An algorithm reports its steps here. With nobody listening, a report costs one branch.
#pragma once

#include "core/formula/typed_rule.h"
#include "core/step.h"

#include <source_location>
#include <vector>

namespace pixelaula {

/// A step, and the line of source that reported it.
struct StepSite {
    StepSite(const Step& step, std::source_location place = std::source_location::current())
        : step(&step), place(place)
    {
    }

    const Step* step;
    std::source_location place;
};

struct Report {
    /// A Text is translated only if it is shown.
    struct Entry {
        const char* name;
        Value value;
        Text words;
    };

    StepSite site;
    bool notable = false;
    TypedRules rules; ///< Those in use at that moment.
    std::vector<Entry> entries;
};

class TraceListener {
public:
    virtual ~TraceListener() = default;
    /// May throw, to leave the world as it stands at this report.
    virtual void hear(const Report& report) = 0;
    /// Whether to count `steps` steps about `cells` without hearing them one by one.
    virtual bool skip(const QRect& cells, qint64 steps) = 0;
};

/// Report a step after the change that it tells of, with a name before each value:
/// `trace.report(steps::taken, "cell", cell, "d", d)`. A value is anything that Value takes, or a
/// Text. An item has its operation's values too, so it need not repeat them.
class Trace {
public:
    Trace() = default;
    explicit Trace(TraceListener& listener) : m_listener(&listener) {}

    template <class... NamesAndValues>
    void report(StepSite site, NamesAndValues... values)
    {
        if (isListening()) [[unlikely]] {
            deliver(site, false, values...);
        }
    }

    /// Reports something worth jumping to: a shot, a crack, an apple. Not for use while drawing,
    /// because a replay draws only its last tick.
    template <class... NamesAndValues>
    void announce(StepSite site, NamesAndValues... values)
    {
        m_eventful = true;
        m_wiped = m_wiped || site.step->wipes;
        if (isListening()) {
            deliver(site, true, values...);
        }
    }

    /// Whether a run of cells may be done at full speed, with no reports. Not for use in rules/.
    bool skips(const QRect& cells, qint64 steps)
    {
        return !isListening() || m_listener->skip(cells, steps);
    }

    void setRules(TypedRules rules) { m_rules = std::move(rules); }
    [[nodiscard]] bool isListening() const { return m_listener != nullptr; }
    [[nodiscard]] bool wasEventful() const { return m_eventful; }
    [[nodiscard]] bool wasWiped() const { return m_wiped; }

private:
    template <class... NamesAndValues>
    Q_NEVER_INLINE void deliver(StepSite site, bool notable, NamesAndValues... values)
    {
        Report report{site, notable, m_rules};
        report.entries.reserve(sizeof...(values) / 2);
        append(report, values...);
        m_listener->hear(report);
    }

    static void append(Report& /*report*/) {}
    template <class Type, class... Others>
    static void append(Report& report, const char* name, Type value, Others... others)
    {
        if constexpr (std::is_same_v<Type, Text>) {
            report.entries.push_back({name, {}, value});
        } else {
            report.entries.push_back({name, value});
        }
        append(report, others...);
    }

    TraceListener* m_listener = nullptr;
    TypedRules m_rules;
    bool m_eventful = false;
    bool m_wiped = false;
};

} // namespace pixelaula
