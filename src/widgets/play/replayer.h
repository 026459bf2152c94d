// Moves a timeline on a worker, so that no replay, however long, holds up the window.
#pragma once

#include "core/worker.h"
#include "engine/timeline.h"

#include <QTimer>

#include <deque>

namespace pixelaula {

/// Each request is carried out in turn, on a copy. The timeline in view changes only when that
/// has succeeded, so cancelling leaves nothing half done.
class Replayer : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Timeline&)>;

    struct Request {
        Change change; ///< It runs on the worker. Without one, only `done` waits its turn.
        std::function<void(const Timeline& before)> done;
        /// A later request about the same subject makes this one stale: a slider's earlier value.
        QString subject;
        bool isPlay = false; ///< Time passing, which nobody asked for and nobody waits on.
    };

    explicit Replayer(Timeline start);

    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    [[nodiscard]] const Worker& worker() const { return m_worker; }
    [[nodiscard]] bool isIdle() const { return !m_worker.isBusy() && m_waiting.empty(); }
    /// Whether anything but the passing of time is still to be done.
    [[nodiscard]] bool hasEdits() const;
    /// Whether a key that repeats should wait, rather than pile up more.
    [[nodiscard]] bool isBehind() const { return m_waiting.size() > 1; }
    /// Whether the user has been waiting long enough to be shown progress.
    [[nodiscard]] bool isSlow() const { return m_slow; }

    void ask(Request request);
    /// These two are for a `done`: to go on before all that waits, and to change timelines at once.
    void askNext(Request request) { m_waiting.push_front(std::move(request)); }
    void replace(Timeline timeline) { m_timeline = std::move(timeline); }
    /// Drops all that is not done yet.
    void cancel();

signals:
    /// A request is done, or all were dropped.
    void settled();
    void slowChanged();
    void failed(const QString& message);

private:
    void startNext();
    void finish(const Request& request, const Timeline& before);
    void dropIfStale();
    void setSlow(bool slow);

    Timeline m_timeline;
    PixelBuffer m_spare;
    std::deque<Request> m_waiting;
    QString m_subject; ///< Of the request under way.
    bool m_isPlay = false;
    bool m_finishing = false;
    bool m_slow = false;
    QTimer m_grace; ///< While it runs, even stale work may finish, so that a drag shows frames.
    QTimer m_patience;
    Worker m_worker;
};

} // namespace pixelaula
