// An algorithm reports its steps here. With nobody listening, a report costs one branch.
#pragma once

#include "core/step.h"

#include <QRect>
#include <QVarLengthArray>

#include <source_location>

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
    StepSite site;
    bool notable = false;
    QVarLengthArray<double, 16> numbers;
};

class TraceListener {
public:
    virtual ~TraceListener() = default;
    /// May throw, to leave the world as it stands at this report.
    virtual void hear(const Report& report) = 0;
    /// Whether to count `steps` steps about `cells` without hearing them one by one.
    virtual bool skip(const QRect& cells, qint64 steps) = 0;
};

/// Report a step after the change that it tells of. A point counts as two numbers, x and y.
class Trace {
public:
    Trace() = default;
    explicit Trace(TraceListener& listener) : m_listener(&listener) {}

    template <class... Numbers>
    void report(StepSite site, Numbers... numbers)
    {
        if (isListening()) [[unlikely]] {
            deliver(site, false, numbers...);
        }
    }

    /// Reports something worth jumping to: a shot, a crack, an apple. Not for use while drawing,
    /// because a replay draws only its last tick.
    template <class... Numbers>
    void announce(StepSite site, Numbers... numbers)
    {
        m_eventful = true;
        m_wiped = m_wiped || site.step->wipes;
        if (isListening()) {
            deliver(site, true, numbers...);
        }
    }

    /// Whether a run of cells may be done at full speed, with no reports.
    bool skips(const QRect& cells, qint64 steps)
    {
        return !isListening() || m_listener->skip(cells, steps);
    }

    [[nodiscard]] bool isListening() const { return m_listener != nullptr; }
    [[nodiscard]] bool wasEventful() const { return m_eventful; }
    [[nodiscard]] bool wasWiped() const { return m_wiped; }

private:
    template <class... Numbers>
    Q_NEVER_INLINE void deliver(StepSite site, bool notable, Numbers... numbers)
    {
        Report report{site, notable};
        (append(report, numbers), ...);
        m_listener->hear(report);
    }

    template <class Number>
    static void append(Report& report, Number number)
    {
        if constexpr (std::is_convertible_v<Number, QPointF>) {
            report.numbers << number.x() << number.y();
        } else {
            report.numbers << static_cast<double>(number);
        }
    }

    TraceListener* m_listener = nullptr;
    bool m_eventful = false;
    bool m_wiped = false;
};

} // namespace pixelaula
