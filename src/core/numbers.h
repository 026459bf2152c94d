// Numbers as the user's region writes them.
#pragma once

#include <QPointF>
#include <QString>

#include <optional>

namespace pixelaula {

/// No trailing zeros, and no thousands separator: "1.024" would read as a decimal next door.
QString formatNumber(double value, int maxDecimals = 2);
QString formatFixed(double value, int decimals);
QString formatPoint(QPointF point, int maxDecimals = 2);
QString formatHex(quint32 value, int digits);

/// ", " between numbers, or "; " where the comma is the decimal sign.
QString listSeparator();

/// Gives the decimals written in `text` the region's sign, and points such as (3, 4) its separator.
QString withRegionalDecimals(QString text);

/// Digits with either decimal sign, and nothing else. For what people type, see TypedNumber.
std::optional<double> parseNumber(QString text);

} // namespace pixelaula
