// Finding one's way in the built-in source, by the layout that clang-format gives it.
#pragma once

#include <QStringList>

namespace pixelaula {

/// `file` is relative to the repository. Empty if it is not built in.
QStringList sourceLines(const QString& file);
int indentOf(const QString& line);
bool startsReport(const QString& line);
/// The index of the last line of the statement that starts at `first`.
int statementEnd(const QStringList& source, int first);

/// The line, numbered from 1, at which the function round that one opens.
int functionStart(const QStringList& source, int line);

/// Numbered from 1, both included.
struct LineSpan {
    [[nodiscard]] bool contains(int line) const { return line >= first && line <= last; }

    int first;
    int last;
};

/// The statement that a report on that line tells of: the one before it. For a verdict it is the
/// `if` that decided: the one that has just ended, or else the one round the report.
LineSpan linesReportedBy(const QStringList& source, int reportLine, bool isVerdict);

} // namespace pixelaula
