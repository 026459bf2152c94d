// The ways to listen to a tick: count its steps, stop at one, find one, or watch one pixel.
#pragma once

#include "core/scene.h"
#include "core/trace.h"

namespace pixelaula {

/// One step that was heard.
struct StepRecord {
    [[nodiscard]] const Step& step() const { return *report.site.step; }
    /// The reported numbers by name, and those derived from them.
    [[nodiscard]] Variables variables() const;
    [[nodiscard]] QString sentence() const;
    [[nodiscard]] Marks marks() const;
    /// Relative to the repository.
    [[nodiscard]] QString file() const;
    [[nodiscard]] int line() const { return static_cast<int>(report.site.place.line()); }

    Report report;
    int tick;
    qint64 index; ///< From 1, within its tick.
};

/// The cell or index that a report is about.
QList<int> itemOf(const Report& report);

/// The shape of one tick.
struct Survey {
    struct Operation {
        const Step* step;
        qint64 index;
    };

    /// The operation that the step at `index` belongs to.
    [[nodiscard]] const Operation& operationAt(qint64 index) const;
    /// The first step after that operation.
    [[nodiscard]] qint64 endOf(const Operation& operation) const;

    qint64 count = 0;
    std::vector<Operation> operations; ///< The hand-over is the last.
    std::vector<qint64> notable;
};

class Surveyor : public TraceListener {
public:
    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

    Survey survey;
};

/// Throws the StepRecord of the wanted step.
class Stopper : public TraceListener {
public:
    Stopper(int tick, qint64 wanted) : m_tick(tick), m_wanted(wanted) {}
    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

private:
    int m_tick;
    qint64 m_wanted;
    qint64 m_count = 0;
};

/// Collects the steps about one cell or index.
class ItemWatcher : public TraceListener {
public:
    explicit ItemWatcher(QList<int> item) : m_item(std::move(item)) {}
    void startTick(int tick);
    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

    std::vector<StepRecord> records;
    size_t sinceWipe = 0; ///< The first of `records` that still shows.

private:
    QList<int> m_item;
    int m_tick = 0;
    qint64 m_count = 0;
};

} // namespace pixelaula
