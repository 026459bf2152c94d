#include "engine/line_values.h"

#include "core/formula/notation.h"
#include "core/formula/tokens.h"

#include <QRegularExpression>

namespace pixelaula {
namespace {

QString valuesMatching(const QRegularExpression& pattern, const QString& code,
                       const Variables& values)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(code)) {
        for (const Variable& variable : values) {
            if (keyboardSpelling(variable.name).remove('_') == match.captured(1)) {
                found << notationOf(variable.name, Markup::Plain) + " = " + variable.toString();
            }
        }
    }
    found.removeDuplicates();
    return found.join("   ");
}

} // namespace

QString valuesUsedIn(const QString& code, const Variables& values)
{
    // Not a function, and not what stands before a member's dot.
    static const QRegularExpression name(R"(\b([A-Za-z]\w*)\b(?![(.]|->))");
    return valuesMatching(name, code, values);
}

QString valuesDefinedIn(const QString& code, const Variables& values)
{
    static const QRegularExpression declared(R"(^\s*const [\w:]+&? (\w+)( =|\())");
    return valuesMatching(declared, code, values);
}

} // namespace pixelaula
