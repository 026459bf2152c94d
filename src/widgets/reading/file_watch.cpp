#include "widgets/reading/file_watch.h"

#include <QFileInfo>

namespace pixelaula {

FileWatch::FileWatch()
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150);
    m_quiet.callOnTimeout(this, &FileWatch::look);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, &m_quiet, qOverload<>(&QTimer::start));
    }
}

void FileWatch::watch(const QString& path)
{
    m_path = path;
    attach();
    m_seen = stamp();
}

FileWatch::Stamp FileWatch::stamp() const
{
    const QFileInfo file(m_path);
    return {file.exists() ? file.size() : -1, file.lastModified()};
}

void FileWatch::attach()
{
    // An editor may save by replacing the file, which only its folder shows.
    QString folder = QFileInfo(m_path).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path()) {
        folder = QFileInfo(folder).path();
    }
    for (const QString& path : {folder, m_path}) {
        if (QFileInfo::exists(path) &&
            !(m_watcher.directories() + m_watcher.files()).contains(path)) {
            m_watcher.addPath(path);
        }
    }
}

void FileWatch::look()
{
    attach();
    // A copy makes an empty file first. There will be another change when the words arrive.
    if (const Stamp now = stamp(); now.first != 0 && std::exchange(m_seen, now) != now) {
        emit changed();
    }
}

} // namespace pixelaula
