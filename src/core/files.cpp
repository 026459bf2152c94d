#include "core/files.h"

#include "core/error.h"
#include "core/input_limits.h"
#include "core/platform/storage.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <list>

namespace pixelaula {
namespace {

/// The system's own wording is English on most school computers, so the usual causes get ours.
QString writeFailure(const QSaveFile& file, int systemError)
{
    const QFileInfo target(file.fileName());
    const QFileInfo folder(target.absolutePath());
    if (target.isDir()) {
        return Text("Files", "this is a folder, not a file").toString();
    }
    if (!folder.isDir()) {
        return Text("Files", "the folder does not exist").toString();
    }
    if (file.error() == QFileDevice::ResourceError || systemError == ENOSPC ||
        systemError == EFBIG) {
        return Text("Files", "there is no room left on the disk").toString();
    }
    if (!folder.isWritable() || (target.exists() && !target.isWritable())) {
        return Text("Files", "the file or its folder is read-only").toString();
    }
    return Text("Files", "it cannot be written ({cause})").fill({{"cause", file.errorString()}});
}

/// Where a file that does not exist yet would land, after links. Some disks ignore case.
QString landingPlace(const QString& path)
{
    const QFileInfo named(path);
    const QFileInfo file(named.isSymLink() ? named.symLinkTarget() : path);
    const QString folder = file.dir().exists() ? file.dir().canonicalPath() : file.absolutePath();
    return (folder + '/' + file.fileName()).toCaseFolded();
}

[[noreturn]] void failWriting(const QSaveFile& file)
{
    const int systemError = errno;
    throw Error(shownPath(file.fileName()) + ": " + writeFailure(file, systemError));
}

} // namespace

void checkFileSize(qint64 size)
{
    if (size > limits::fileBytes) {
        throw Error(Text("Files", "the file is larger than the limit of {limit} MiB"),
                    {{"limit", limits::fileBytes >> 20}});
    }
}

QByteArray readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(Text("Files", "the file does not exist"));
    }
    if (info.isDir()) {
        throw Error(Text("Files", "this is a folder, not a file"));
    }
    checkFileSize(info.size());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text("Files", "it cannot be read ({cause})"), {{"cause", file.errorString()}});
    }
    // A pipe has no size until it has been read.
    const QByteArray bytes = file.read(file.isSequential() ? limits::fileBytes + 1 : file.size());
    checkFileSize(bytes.size());
    return bytes;
}

void writeFiles(const std::vector<OutputFile>& files, const Progress& progress)
{
    std::list<QSaveFile> written;
    for (const auto& [path, bytes] : files) {
        errno = 0;
        QSaveFile& file = written.emplace_back(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() ||
            !file.flush()) {
            failWriting(file);
        }
    }
    progress.update(1, 1);
    for (QSaveFile& file : written) {
        if (!file.commit()) {
            failWriting(file);
        }
        platform::afterWriting(file.fileName());
    }
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFiles({{path, bytes}});
}

bool isSameFile(const QString& first, const QString& second)
{
    return QFileInfo::exists(first) ? QFileInfo(first) == QFileInfo(second)
                                    : landingPlace(first) == landingPlace(second);
}

} // namespace pixelaula
