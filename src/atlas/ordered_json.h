// JSON objects whose order matters. QJsonObject sorts its keys, so "10" would come before "2".
#pragma once

#include <QJsonValue>

#include <vector>

namespace pixelaula::atlas {

struct JsonMember {
    QString key;
    QByteArray text; ///< Its value, as JSON.
};

using JsonMembers = std::vector<JsonMember>;

/// The members as they are written, repeated keys too. `object` must be valid JSON.
JsonMembers splitObject(const QByteArray& object);
/// One member a line, for an object that is nested `depth` deep.
QByteArray joinObject(const JsonMembers& members, int depth);

QJsonValue valueFromText(const QByteArray& text);
QByteArray valueToText(const QJsonValue& value);

} // namespace pixelaula::atlas
