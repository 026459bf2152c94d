#include "atlas/import/names.h"

#include <QRegularExpression>

namespace pixelaula::atlas {

QString sortingKey(const QString& name)
{
    static const QRegularExpression piece(R"((\d+)|\D+)");
    static const QRegularExpression suffix(R"(\.[a-z]+$)");
    constexpr int digits = 20;
    QString key;
    // Without its suffix, "walk.png" comes before "walk (2).png".
    for (const QRegularExpressionMatch& match : piece.globalMatch(name.toLower().remove(suffix))) {
        key += match.capturedLength(1) > 0 ? match.captured().rightJustified(digits, '0')
                                           : match.captured();
    }
    return key;
}

std::optional<int> lastNumberIn(const QString& name)
{
    static const QRegularExpression number(R"((?<!\d)(\d{1,6})\D*$)");
    const QRegularExpressionMatch match = number.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace pixelaula::atlas
