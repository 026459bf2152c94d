// Reading and writing whole files. Every failure is an Error that names the cause.
#pragma once

#include "core/progress.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace pixelaula {

/// Refuses a file past limits::fileBytes. The error leaves naming the file to `within`.
QByteArray readFile(const QString& path);

/// Throws when `size` is more than readFile would take, so that whatever saves reopens.
void checkFileSize(qint64 size);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Replaces none of the files until all are written in full. The error names the file.
void writeFiles(const std::vector<OutputFile>& files, const Progress& progress = {});
void writeFile(const QString& path, const QByteArray& bytes);

/// Whether two paths name one file, which need not exist yet.
bool isSameFile(const QString& first, const QString& second);

} // namespace pixelaula
