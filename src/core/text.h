// Words that a user sees, and the numbers that go into them.
#pragma once

#include "core/value.h"

#include <QPointF>
#include <QString>

#include <concepts>
#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

namespace pixelaula {

class TypedRule;

/// A value or a word with a name: what fills a `{name}` in a sentence or a formula.
struct Variable : Value {
    template <class Type>
        requires std::is_convertible_v<Type, Value>
    Variable(QString name, const Type& value) : Value(value), name(std::move(name))
    {
    }
    Variable(QString name, QString word)
        : name(std::move(name)), word(word.isNull() ? "" : std::move(word))
    {
    }

    [[nodiscard]] QString toString(int maxDecimals = 2) const;

    QString name;
    QString word;                          ///< Shown in place of the value, unless it is null.
    int decimals = 0;                      ///< It needs this many, even where fewer are asked for.
    std::shared_ptr<const TypedRule> rule; ///< See `ownRule`.
};

class Variables {
public:
    Variables() = default;
    Variables(std::initializer_list<Variable> variables) : m_list(variables) {}

    [[nodiscard]] const Variable* find(const QString& name) const;
    /// Asking for one that is not there, or for the wrong kind, is a programming error.
    [[nodiscard]] const Variable& at(const QString& name) const;
    double operator[](const QString& name) const;
    [[nodiscard]] QPointF point(const QString& name) const;
    [[nodiscard]] QRectF rect(const QString& name) const;
    /// Its four bytes, packed.
    [[nodiscard]] std::uint32_t colour(const QString& name) const;
    [[nodiscard]] int whole(const QString& name) const { return static_cast<int>((*this)[name]); }
    [[nodiscard]] QPointF point(const QString& x, const QString& y) const;

    /// Adds each of `others`, in place of any variable of the same name.
    void merge(const Variables& others);

    [[nodiscard]] auto begin() const { return m_list.begin(); }
    [[nodiscard]] auto end() const { return m_list.end(); }

private:
    [[nodiscard]] const Variable& at(const QString& name, Value::Kind kind) const;

    std::vector<Variable> m_list;
};

/// English source text that is translated when it is shown, so it can be a constant.
/// Write `Text("Context", "Words")` with round brackets: that is the form that lupdate collects.
class Text {
public:
    constexpr Text() = default;
    constexpr Text(const char* context, const char* source) : m_context(context), m_source(source)
    {
    }

    [[nodiscard]] bool isEmpty() const { return m_source == nullptr; }
    [[nodiscard]] QString toString() const;
    /// The translation with each `{name}` filled in; `{name:4}` allows four decimals, not two.
    [[nodiscard]] QString fill(const Variables& variables) const;

private:
    const char* m_context = nullptr;
    const char* m_source = nullptr;
};

/// Replaces each `{name}` or `{name:decimals}` in one pass, so a user's own braces stay text.
QString replacePlaceholders(const QString& pattern,
                            const std::function<QString(const QString&, int)>& replacement);

} // namespace pixelaula
