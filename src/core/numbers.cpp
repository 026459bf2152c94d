#include "core/numbers.h"

#include "core/language.h"

#include <QRegularExpression>

#include <cmath>

namespace pixelaula {

QString formatFixed(double value, int decimals)
{
    const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return QString::number(showsAsZero ? 0.0 : value, 'f', decimals)
        .replace('.', decimalSign())
        .replace('-', u'−');
}

QString formatNumber(double value, int maxDecimals)
{
    QString text = formatFixed(value, maxDecimals);
    if (maxDecimals > 0 && std::isfinite(value)) {
        while (text.endsWith('0')) {
            text.chop(1);
        }
        if (!text.back().isDigit()) {
            text.chop(1);
        }
    }
    return text;
}

QString formatPoint(QPointF point, int maxDecimals)
{
    return "(" + formatNumber(point.x(), maxDecimals) + listSeparator() +
           formatNumber(point.y(), maxDecimals) + ")";
}

QString formatHex(quint32 value, int digits)
{
    return QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

QString listSeparator()
{
    return decimalSign() == ',' ? "; " : ", ";
}

QString withRegionalDecimals(QString text)
{
    static const QRegularExpression point(R"(\([−-]?\d[\d.,]*(, [−-]?\d[\d.,]*)+\))");
    for (const QRegularExpressionMatch& match : point.globalMatch(QString(text))) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     match.captured().replace(", ", listSeparator()));
    }
    for (qsizetype i = 1; i + 1 < text.size(); ++i) {
        const bool isSign = text.at(i) == '.' || text.at(i) == ',';
        if (isSign && text.at(i - 1).isDigit() && text.at(i + 1).isDigit()) {
            text.replace(i, 1, decimalSign());
        }
    }
    return text;
}

std::optional<double> parseNumber(QString text)
{
    bool valid = false;
    const double value = text.replace(',', '.').replace(u'−', '-').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace pixelaula
