// The ways to listen to a tick: count its steps, stop at one, find one, or watch one pixel.
#pragma once

#include "core/scene.h"
#include "core/trace.h"

namespace pixelaula {

/// One step that was heard.
struct StepRecord {
    [[nodiscard]] const Step& step() const { return *report.site.step; }
    /// Its own values, and those of its operation.
    [[nodiscard]] Variables reported() const;
    /// Relative to the repository.
    [[nodiscard]] QString file() const;
    [[nodiscard]] int line() const { return static_cast<int>(report.site.place.line()); }

    Report report;
    int tick;
    qint64 index; ///< From 1, within its tick.
    std::optional<Report> operation;
};

/// The cell or index that a report is about.
QList<int> itemOf(const Report& report);
std::optional<QPoint> cellOnCanvas(const Report& report);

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

/// Keeps its place in the tick, so that it can make a record of any step that it hears.
class RecordingListener : public TraceListener {
public:
    void startTick(int tick);

protected:
    /// Call first, for every report.
    void note(const Report& report);
    bool skipIf(bool unwanted, qint64 steps);
    [[nodiscard]] StepRecord recordOf(const Report& report) const;
    [[nodiscard]] qint64 count() const { return m_count; }

private:
    int m_tick = 0;
    qint64 m_count = 0;
    std::optional<Report> m_operation;
};

/// Throws the StepRecord of the wanted step.
class Stopper : public RecordingListener {
public:
    Stopper(int tick, qint64 wanted) : m_wanted(wanted) { startTick(tick); }
    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

private:
    qint64 m_wanted;
};

/// Collects the steps about one cell or index.
class ItemWatcher : public RecordingListener {
public:
    explicit ItemWatcher(QList<int> item) : m_item(std::move(item)) {}
    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

    std::vector<StepRecord> records;

private:
    QList<int> m_item;
};

} // namespace pixelaula
