#include "atlas/ordered_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pixelaula::atlas {

JsonMembers splitObject(const QByteArray& object)
{
    JsonMembers members;
    int depth = 0;
    bool inString = false;
    qsizetype start = object.indexOf('{') + 1;
    qsizetype colon = 0;
    for (qsizetype i = start; i < object.size() && depth >= 0; ++i) {
        const char c = object[i];
        if (inString) {
            inString = c != '"';
            i += c == '\\' ? 1 : 0;
            continue;
        }
        if (depth == 0 && c == ':') {
            colon = i;
        } else if (depth == 0 && (c == ',' || c == '}') && colon > start) {
            members.push_back({valueFromText(object.mid(start, colon - start)).toString(),
                               object.mid(colon + 1, i - colon - 1)});
            start = i + 1;
        }
        inString = c == '"';
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    }
    return members;
}

QByteArray joinObject(const JsonMembers& members, int depth)
{
    const QByteArray indent(2 * depth, ' ');
    QByteArrayList lines;
    for (const auto& [key, text] : members) {
        lines << indent + "  " + valueToText(key) + ": " + text;
    }
    return "{\n" + lines.join(",\n") + "\n" + indent + "}";
}

// Qt reads and writes only whole documents, so a lone value travels in a list.

QJsonValue valueFromText(const QByteArray& text)
{
    return QJsonDocument::fromJson("[" + text + "]").array().at(0);
}

QByteArray valueToText(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace pixelaula::atlas
