#pragma once

#include <QJsonObject>
#include <QMap>

namespace pixelaula {

/// A user's own words, in one or more languages. Always plain text.
struct Wording {
    bool operator==(const Wording&) const = default;

    /// In the interface's language if it has that, or else in one that it has.
    [[nodiscard]] QString toString() const;
    /// In the interface's language. The other languages keep their words.
    void rewrite(const QString& words);

    QMap<QString, QString> byLanguage;
};

/// A missing one is empty. `name` is for the error.
Wording wordingFromJson(const QJsonValue& value, const QString& name);
QJsonObject wordingToJson(const Wording& wording);

} // namespace pixelaula
