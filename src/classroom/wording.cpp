#include "classroom/wording.h"

#include "core/json.h"
#include "core/language.h"

namespace pixelaula {

QString Wording::toString() const
{
    const auto other = std::ranges::find_if_not(byLanguage, &QString::isEmpty);
    return byLanguage.value(currentLanguage(), other == byLanguage.end() ? QString() : *other);
}

void Wording::rewrite(const QString& words)
{
    if (words != toString()) {
        byLanguage[currentLanguage()] = words;
    }
}

Wording wordingFromJson(const QJsonValue& value, const QString& name)
{
    const QJsonObject object = value.isUndefined() ? QJsonObject() : json::object(value, name);
    Wording wording;
    for (const QString& language : object.keys()) {
        wording.byLanguage[language] = json::text(object[language], name);
    }
    return wording;
}

QJsonObject wordingToJson(const Wording& wording)
{
    QJsonObject object;
    for (const auto& [language, words] : wording.byLanguage.asKeyValueRange()) {
        object[language] = words;
    }
    return object;
}

} // namespace pixelaula
