// Reading JSON with errors that name the field and say what it should hold.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace pixelaula::json {

/// The error gives the line of a syntax mistake.
QJsonObject parse(const QByteArray& bytes);
/// The members of all the files in one of the program's own folders, as one object.
QJsonObject parseFolder(const QString& folder);

// In each of these, `name` is the field's name for the error, and a missing value is an error.
double number(const QJsonValue& value, const QString& name, double low, double high);
int whole(const QJsonValue& value, const QString& name, int low, int high);
bool flag(const QJsonValue& value, const QString& name);
QString text(const QJsonValue& value, const QString& name);
QStringList texts(const QJsonValue& value, const QString& name);
/// The index of the value among `choices`.
int choice(const QJsonValue& value, const QString& name, const QStringList& choices);
QJsonObject object(const QJsonValue& value, const QString& name);
QJsonArray array(const QJsonValue& value, const QString& name);

/// The field, or `fallback` where it is left out.
QJsonValue optional(const QJsonObject& parent, const QString& name, const QJsonValue& fallback);

inline void addIf(QJsonObject& object, const QString& name, bool isThere, const QJsonValue& value)
{
    if (isThere) {
        object[name] = value;
    }
}

} // namespace pixelaula::json
