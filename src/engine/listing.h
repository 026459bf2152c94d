// The project's own source, as a student reads it: with the tracing taken out, and with its
// comments in their language.
#pragma once

#include "core/formula/typed_rule.h"

#include <QStringList>

#include <vector>

namespace pixelaula {

struct ListingLine {
    QString code;    ///< Only its indent, if the line is all comment.
    QString comment; ///< In English, without the slashes. Several lines of it are joined.
    int number;      ///< In the source file. 0 in a student's rule.
};

using Listing = std::vector<ListingLine>;

/// Every built-in source file, relative to the repository.
const QStringList& listedFiles();
/// Whether it is one of those that are written for students.
bool isRuleFile(const QString& file);

/// Empty if the file is not built in.
Listing listingOf(const QString& file);
/// One function with the comment above it, or nothing if the file has none of that name.
Listing listingOf(const QString& file, const QString& function);
/// What a student typed, under a comment that says so.
Listing listingOf(const TypedRule& rule);
/// The names of the functions that a file defines.
QStringList functionsIn(const QString& file);
/// The function of that name that a rule in `file` would call, if it is written for students too.
Listing ruleNamed(const QString& function, const QString& file);
/// Whether that function is generic in its number type, or is a student's rule.
bool isFormula(const Listing& function);

/// A comment of rules/ in that language, or as it is if it has no translation.
QString translatedComment(const QString& comment, const QString& language);
/// With half the indent, and with its comment translated and wrapped to that many columns.
QStringList shownLines(const ListingLine& line, const QString& language, int columns);

} // namespace pixelaula
