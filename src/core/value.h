// What a step reports, and what fills a sentence: a number, a truth, a place or a colour.
#pragma once

#include <QRectF>

#include <cstdint>
#include <type_traits>

namespace pixelaula {

struct Value {
    enum class Kind { Number, Truth, Point, Rect, Colour };

    constexpr Value() = default;
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr Value(Number number)
        : kind(std::is_same_v<Number, bool> ? Kind::Truth : Kind::Number),
          number(static_cast<double>(number))
    {
    }
    constexpr Value(QPointF point) : kind(Kind::Point), place(point, QSizeF()) {}
    constexpr Value(QPoint point) : Value(QPointF(point)) {}
    constexpr Value(const QRectF& rect) : kind(Kind::Rect), place(rect) {}
    constexpr Value(const QRect& rect) : Value(QRectF(rect)) {}
    template <class Colour>
        requires requires(Colour colour) { colour.packed(); }
    constexpr Value(Colour colour) : kind(Kind::Colour), number(colour.packed())
    {
    }

    /// A point is "(3, 4)", a rectangle its size, "40×14", and a colour "(255, 138, 42, 255)".
    [[nodiscard]] QString toString(int maxDecimals) const;

    Kind kind = Kind::Number;
    double number = 0; ///< A colour's is its four bytes, packed.
    QRectF place;
};

QString yesOrNo(bool yes);

} // namespace pixelaula
