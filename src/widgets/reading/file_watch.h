// Notices when a file comes, changes or goes, and waits until whoever writes it has finished.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace pixelaula {

class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();
    /// Call just before reading the file. Neither it nor its folder need exist yet.
    void watch(const QString& path);

signals:
    void changed();

private:
    using Stamp = std::pair<qint64, QDateTime>;

    [[nodiscard]] Stamp stamp() const;
    void attach();
    void look();

    QString m_path;
    Stamp m_seen;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace pixelaula
