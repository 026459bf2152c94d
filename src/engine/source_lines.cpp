#include "engine/source_lines.h"

#include "core/files.h"

#include <QDir>
#include <QRegularExpression>

namespace pixelaula {
namespace {

QString codeOf(const QString& line)
{
    return line.section("//", 0, 0).trimmed();
}

int statementStart(const QStringList& source, int line)
{
    static const QRegularExpression finished("(^|[;{}:])$");
    while (line > 0 && !codeOf(source[line - 1]).contains(finished)) {
        --line;
    }
    return line;
}

/// The start of the statement or the head before that line, passing over other reports.
int statementBefore(const QStringList& source, int line)
{
    while (--line > 0) {
        if (const QString code = codeOf(source[line]); !code.isEmpty() && code != "{") {
            line = code == "}" ? line : statementStart(source, line);
            if (!startsReport(source[line])) {
                break;
            }
        }
    }
    return std::max(0, line);
}

/// The head of the block that this line closes, or of the branch before this `else`.
int headOf(const QStringList& source, int closing)
{
    int line = closing;
    do {
        line = statementBefore(source, line);
    } while (line > 0 && indentOf(source[line]) > indentOf(source[closing]));
    return line;
}

bool isBranch(const QString& line)
{
    static const QRegularExpression branch(R"(^\s*(\} else\b|if \())");
    return line.contains(branch);
}

int decidingBranch(const QStringList& source, int report)
{
    int line = statementBefore(source, report);
    if (codeOf(source[line]) == "}" && isBranch(source[headOf(source, line)])) {
        line = headOf(source, line);
    } else {
        for (int indent = indentOf(source[report]); line > 0;
             line = statementBefore(source, line)) {
            if (indentOf(source[line]) < indent && isBranch(source[line])) {
                break;
            }
            indent = std::min(indent, indentOf(source[line]));
        }
    }
    return codeOf(source[line]) == "} else {" ? headOf(source, line) : line;
}

} // namespace

QStringList sourceLines(const QString& file)
{
    const QString path = QDir::cleanPath(":/" + file);
    return path.startsWith(":/src/") && QFileInfo(path).isFile()
               ? QString(readFile(path)).remove('\r').split('\n')
               : QStringList();
}

int indentOf(const QString& line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return c != ' '; }) -
                            line.begin());
}

bool startsReport(const QString& line)
{
    static const QRegularExpression report(R"(^\s*trace\.(report|announce)\()");
    return line.contains(report);
}

int statementEnd(const QStringList& source, int first)
{
    const auto goesOn = [&](int line) {
        return !codeOf(source[line]).endsWith(';') && !codeOf(source[line]).endsWith('{') &&
               line + 1 < source.size() && codeOf(source[line + 1]) != "{";
    };
    while (goesOn(first)) {
        ++first;
    }
    return first;
}

int functionStart(const QStringList& source, int line)
{
    while (line > 1 && codeOf(source.value(line - 1)) != "{") {
        --line;
    }
    return line;
}

LineSpan linesReportedBy(const QStringList& source, int reportLine, bool isVerdict)
{
    if (reportLine > source.size()) {
        return {0, 0};
    }
    const int report = statementStart(source, reportLine - 1);
    int line = isVerdict ? decidingBranch(source, report) : statementBefore(source, report);
    if (codeOf(source[line]) == "}") {
        line = headOf(source, line);
    }
    return {line + 1, statementEnd(source, line) + 1};
}

} // namespace pixelaula
