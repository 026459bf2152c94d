#include "core/typed_number.h"

#include "core/language.h"
#include "core/numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pixelaula {
namespace {

/// With one kind of dash, space and slash, and with ½ spelt out.
QString withPlainSigns(const QString& typed)
{
    QString text;
    for (const QChar letter : typed) {
        if (letter.decompositionTag() == QChar::Fraction) {
            text += ' ' + letter.decomposition();
        } else if (letter.category() == QChar::Punctuation_Dash || letter == u'−') {
            text += '-';
        } else if (letter.category() != QChar::Other_Format) {
            text += letter;
        }
    }
    return text.replace(u'⁄', '/').replace(u'÷', '/').replace(u'’', '\'').simplified();
}

/// Digits in groups of three, such as 1.234.567,5.
std::optional<double> readGrouped(const QString& digits)
{
    static const QRegularExpression grouped(
        R"(^[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?$)");
    const QRegularExpressionMatch match = grouped.match(digits);
    return match.hasMatch() ? parseNumber(QString(digits).remove(match.captured(1))) : std::nullopt;
}

/// None, one or both of its two readings, the region's own first.
std::vector<double> readDigits(const QString& digits)
{
    std::vector<double> readings;
    for (const std::optional<double>& reading : {readGrouped(digits), parseNumber(digits)}) {
        if (reading) {
            readings.push_back(*reading);
        }
    }
    if (digits.contains(decimalSign())) {
        std::ranges::reverse(readings);
    }
    return readings;
}

} // namespace

TypedNumber::TypedNumber(const QString& typed) : m_typed(typed.simplified().left(40))
{
    const QString text = withPlainSigns(typed);
    read(text);
    static const QRegularExpression arithmetic(R"(\d ?[-+*×·xX^:] ?[-(\d]|[√π]|\d ?pi\b)");
    if (text.isEmpty()) {
        m_problem = Text("Numbers", "The box is empty. Type a number, such as 12 or 0.5.");
    } else if (text.contains(arithmetic)) {
        m_problem = Text("Numbers", "“{typed}” is still a calculation. Type its result.");
    } else if (m_problem.isEmpty()) {
        m_problem = Text("Numbers", "“{typed}” is not one number. Type digits, such as 12 or 0.5.");
    }
}

void TypedNumber::read(const QString& text)
{
    // A word that multiplies, such as "mil" or "ribu", is no unit: dropping it would misread.
    static const QRegularExpression form(
        R"(^[=≈~]? ?(?<sign>[-+]?) ?(?:(?<units>\d+) (?=\d{1,2} ?/))?)"
        R"((?<top>[.,]?\d(?:[\d.,']| \d)*(?:e[-+]?\d+)?)(?: ?/ ?(?<bottom>[-+]?[.,]?\d[\d.,]*))?)"
        R"( ?(?<unit>(?!(?:pi|k|mil|rb|ribu|juta)\b|(?<=0)x[a-f])[\p{Latin}°%×/])"
        R"((?:[\p{Latin}°²³/. ]|\^\d|(?<=[a-z]{2})2$)*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const std::vector<double> tops = readDigits(match.captured("top"));
    const std::vector<double> bottoms = match.captured("bottom").isEmpty()
                                            ? std::vector{1.0}
                                            : readDigits(match.captured("bottom"));
    if (match.hasMatch() && (tops.empty() || bottoms.empty())) {
        m_problem = Text("Numbers", "“{typed}” has a point, a comma or a space out of place.");
    } else if (match.hasMatch() && bottoms.front() == 0) {
        m_problem = Text("Numbers", "“{typed}” divides by zero.");
    } else if (match.hasMatch()) {
        const auto valueOf = [&](double top, double bottom) {
            return (match.captured("sign") == "-" ? -1 : 1) *
                   (match.captured("units").toDouble() + top / bottom);
        };
        const bool isPercent = match.captured("unit").startsWith('%');
        for (const double share : isPercent ? std::vector{100.0, 1.0} : std::vector{1.0}) {
            for (const double top : tops) {
                for (const double bottom : bottoms) {
                    m_readings.push_back(valueOf(top, bottom) / share);
                }
            }
        }
        std::erase_if(m_readings, [](double reading) { return !std::isfinite(reading); });
        m_whole = std::round(valueOf(std::ranges::max(tops), std::ranges::max(bottoms)));
    }
}

double TypedNumber::like(double expected) const
{
    constexpr double nearlyZero = 1e-9;
    return std::ranges::min(m_readings, {}, [expected](double reading) {
        return std::abs(
            std::log((std::abs(reading) + nearlyZero) / (std::abs(expected) + nearlyZero)));
    });
}

double TypedNumber::within(double low, double high) const
{
    const auto found = std::ranges::find_if(
        m_readings, [&](double reading) { return reading >= low && reading <= high; });
    return found == m_readings.end() ? m_readings.front() : *found;
}

double TypedNumber::whole() const
{
    return m_whole;
}

} // namespace pixelaula
