#include "core/value.h"

#include "core/numbers.h"
#include "core/text.h"

#include <QStringList>

namespace pixelaula {

QString Value::toString(int maxDecimals) const
{
    switch (kind) {
    case Kind::Truth:
        return yesOrNo(number != 0);
    case Kind::Point:
        return formatPoint(place.topLeft(), maxDecimals);
    case Kind::Rect:
        return formatNumber(place.width(), maxDecimals) + "×" +
               formatNumber(place.height(), maxDecimals);
    case Kind::Colour: {
        QStringList bytes;
        for (const int shift : {0, 8, 16, 24}) {
            bytes << QString::number(static_cast<std::uint32_t>(number) >> shift & 0xFF);
        }
        return "(" + bytes.join(listSeparator()) + ")";
    }
    default:
        return formatNumber(number, maxDecimals);
    }
}

QString yesOrNo(bool yes)
{
    return (yes ? Text("Lesson", "yes") : Text("Lesson", "no")).toString();
}

} // namespace pixelaula
