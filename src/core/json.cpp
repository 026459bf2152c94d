#include "core/json.h"

#include "core/error.h"
#include "core/files.h"

#include <QJsonDocument>

#include <QDirIterator>
#include <cmath>

namespace pixelaula::json {
namespace {

QString quoted(const QJsonValue& value)
{
    constexpr int longest = 60;
    const QString list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const QString shown = list.mid(1, list.size() - 2);
    return shown.size() > longest ? shown.left(longest) + "…" : shown;
}

[[noreturn]] void refuse(const QJsonValue& value, const QString& name, const QString& expected)
{
    if (value.isUndefined()) {
        throw Error(Text("Json", "“{name}” is missing"), {{"name", name}});
    }
    throw Error(Text("Json", "“{name}” is {value}, but must be {expected}"),
                {{"name", name}, {"value", quoted(value)}, {"expected", expected}});
}

} // namespace

QJsonObject parse(const QByteArray& bytes)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &problem);
    if (document.isNull()) {
        throw Error(Text("Json", "this is not valid JSON in UTF-8 (see line {line})"),
                    {{"line", bytes.left(problem.offset).count('\n') + 1}});
    }
    if (!document.isObject()) {
        throw Error(Text("Json", "the file must hold a JSON object, not a list"));
    }
    return document.object();
}

QJsonObject parseFolder(const QString& folder)
{
    QJsonObject all;
    for (QDirIterator it(folder, QDir::Files); it.hasNext();) {
        const QJsonObject some = parse(readFile(it.next()));
        for (auto member = some.begin(); member != some.end(); ++member) {
            all[member.key()] = member.value();
        }
    }
    return all;
}

double number(const QJsonValue& value, const QString& name, double low, double high)
{
    if (!value.isDouble() || value.toDouble() < low || value.toDouble() > high) {
        refuse(
            value, name,
            Text("Json", "a number from {low:4} to {high:4}").fill({{"low", low}, {"high", high}}));
    }
    return value.toDouble();
}

int whole(const QJsonValue& value, const QString& name, int low, int high)
{
    const double found = value.toDouble();
    if (!value.isDouble() || found != std::floor(found) || found < low || found > high) {
        refuse(value, name,
               Text("Json", "a whole number from {low} to {high}")
                   .fill({{"low", low}, {"high", high}}));
    }
    return static_cast<int>(found);
}

bool flag(const QJsonValue& value, const QString& name)
{
    if (!value.isBool()) {
        refuse(value, name, Text("Json", "true or false").toString());
    }
    return value.toBool();
}

QString text(const QJsonValue& value, const QString& name)
{
    if (!value.isString()) {
        refuse(value, name, Text("Json", "text in quotes").toString());
    }
    return value.toString();
}

QStringList texts(const QJsonValue& value, const QString& name)
{
    QStringList list;
    for (const auto& entry : array(value, name)) {
        list << text(entry, name);
    }
    return list;
}

int choice(const QJsonValue& value, const QString& name, const QStringList& choices)
{
    const qsizetype index = value.isString() ? choices.indexOf(value.toString()) : -1;
    if (index < 0) {
        refuse(value, name, Text("Json", "one of: {list}").fill({{"list", choices.join(", ")}}));
    }
    return static_cast<int>(index);
}

QJsonObject object(const QJsonValue& value, const QString& name)
{
    if (!value.isObject()) {
        refuse(value, name, Text("Json", "a JSON object").toString());
    }
    return value.toObject();
}

QJsonArray array(const QJsonValue& value, const QString& name)
{
    if (!value.isArray()) {
        refuse(value, name, Text("Json", "a list").toString());
    }
    return value.toArray();
}

QJsonValue optional(const QJsonObject& parent, const QString& name, const QJsonValue& fallback)
{
    return parent.contains(name) ? parent[name] : fallback;
}

} // namespace pixelaula::json
