#include "core/text.h"

#include "core/numbers.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <stdexcept>

namespace pixelaula {

QString Variable::toString(int maxDecimals) const
{
    return word.isNull() ? Value::toString(std::max(decimals, maxDecimals)) : word;
}

const Variable* Variables::find(const QString& name) const
{
    const auto found = std::ranges::find(m_list, name, &Variable::name);
    return found == m_list.end() ? nullptr : &*found;
}

const Variable& Variables::at(const QString& name) const
{
    const Variable* variable = find(name);
    if (variable == nullptr) {
        throw std::logic_error("no variable named " + name.toStdString());
    }
    return *variable;
}

const Variable& Variables::at(const QString& name, Value::Kind kind) const
{
    const Variable& variable = at(name);
    if (variable.kind != kind) {
        throw std::logic_error("the wrong kind of variable: " + name.toStdString());
    }
    return variable;
}

double Variables::operator[](const QString& name) const
{
    const Variable& variable = at(name);
    return (variable.kind == Value::Kind::Truth ? variable : at(name, Value::Kind::Number)).number;
}

QPointF Variables::point(const QString& name) const
{
    return at(name, Value::Kind::Point).place.topLeft();
}

QRectF Variables::rect(const QString& name) const
{
    return at(name, Value::Kind::Rect).place;
}

std::uint32_t Variables::colour(const QString& name) const
{
    return static_cast<std::uint32_t>(at(name, Value::Kind::Colour).number);
}

QPointF Variables::point(const QString& x, const QString& y) const
{
    return {(*this)[x], (*this)[y]};
}

void Variables::merge(const Variables& others)
{
    for (const Variable& other : others) {
        const auto found = std::ranges::find(m_list, other.name, &Variable::name);
        if (found == m_list.end()) {
            m_list.push_back(other);
        } else {
            *found = other;
        }
    }
}

QString Text::toString() const
{
    return isEmpty() ? QString()
                     : withRegionalDecimals(QCoreApplication::translate(m_context, m_source));
}

QString Text::fill(const Variables& variables) const
{
    const QString pattern = toString().replace("}, {", "}" + listSeparator() + "{");
    return replacePlaceholders(pattern, [&](const QString& name, int decimals) {
        const Variable* variable = variables.find(name);
        return variable != nullptr ? variable->toString(decimals) : "{" + name + "}";
    });
}

QString replacePlaceholders(const QString& pattern,
                            const std::function<QString(const QString&, int)>& replacement)
{
    static const QRegularExpression placeholder(R"(\{([^{}:\s]+)(?::(\d))?\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        const int decimals = match.hasCaptured(2) ? match.captured(2).toInt() : 2;
        result += pattern.mid(done, match.capturedStart() - done);
        result += replacement(match.captured(1), decimals);
        done = match.capturedEnd();
    }
    return result + pattern.mid(done);
}

} // namespace pixelaula
