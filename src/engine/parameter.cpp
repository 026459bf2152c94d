#include "engine/parameter.h"

#include "core/json.h"
#include "core/numbers.h"

#include <algorithm>
#include <cmath>

namespace pixelaula {

double Parameter::fromJson(const QJsonValue& value) const
{
    switch (kind) {
    case Kind::Number:
        return json::number(value, id, min, max);
    case Kind::Whole:
        return json::whole(value, id, static_cast<int>(min), static_cast<int>(max));
    case Kind::Switch:
        return json::flag(value, id) ? 1 : 0;
    case Kind::Choice:
        break;
    }
    QStringList ids;
    for (const Choice& choice : choices) {
        ids << choice.id;
    }
    return json::choice(value, id, ids);
}

QJsonValue Parameter::toJson(double value) const
{
    if (kind == Kind::Choice) {
        return choices.at(static_cast<size_t>(value)).id;
    }
    return kind == Kind::Switch ? QJsonValue(value != 0) : QJsonValue(value);
}

QString Parameter::format(double value) const
{
    if (kind == Kind::Choice) {
        return choices.at(static_cast<size_t>(value)).label.toString();
    }
    if (kind == Kind::Switch) {
        return (value != 0 ? Text("Lesson", "on") : Text("Lesson", "off")).toString();
    }
    const QString fixed =
        formatFixed(value, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
    const QString exact = formatNumber(value, 6);
    return exact.size() > fixed.size() ? exact : fixed;
}

double Parameter::snap(double value) const
{
    // The second rounding turns 0.30000000000000004 into 0.3.
    return std::clamp(std::round(std::round(value / step) * step * 1e6) / 1e6, min, max);
}

} // namespace pixelaula
