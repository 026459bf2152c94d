// Keeps a user's work on disk as it changes, without holding up the window.
#pragma once

#include "core/worker.h"

#include <QTimer>

#include <deque>

namespace pixelaula {

/// Writes one file at a time, in order. What cannot be written waits, and is tried again.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// It runs on another thread, and throws Error if it fails.
    using Write = std::function<void()>;

    Keeper();

    /// Within half a second. It takes the place of a waiting write to the same `file`.
    void keep(const void* file, Write write);
    [[nodiscard]] bool isDone() const { return m_waiting.empty() && !m_worker.isBusy(); }
    /// Tries all that is waiting now, and then calls `then`.
    void flush(std::function<void()> then);
    /// Why something could not be written; empty if everything could.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }

signals:
    void troubleChanged();

private:
    struct Entry {
        const void* file;
        Write write;
    };

    void startRound();
    void writeNext();
    void endRound();

    std::deque<Entry> m_waiting;
    size_t m_leftInRound = 0;
    QString m_roundTrouble;
    QString m_trouble;
    std::function<void()> m_afterFlush;
    bool m_roundIsFlush = false;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace pixelaula
