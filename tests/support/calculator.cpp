#include "support/calculator.h"

#include "core/patterns.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <numbers>

namespace pixelaula::testing {
namespace {

class Calculator {
public:
    explicit Calculator(QString text) : m_text(std::move(text)) {}

    double whole()
    {
        const double value = logic();
        return m_at == m_text.size() ? value : fail();
    }

private:
    [[noreturn]] double fail() const
    {
        throw std::runtime_error("cannot calculate " + m_text.toStdString());
    }

    bool take(const QString& sign)
    {
        const bool found = m_text.mid(m_at).startsWith(sign);
        m_at += found ? sign.size() : 0;
        return found;
    }

    double logic()
    {
        double value = both();
        while (take("or")) {
            value = both() != 0 || value != 0;
        }
        return value;
    }

    double both()
    {
        double value = comparison();
        while (take("and")) {
            value = comparison() != 0 && value != 0;
        }
        return value;
    }

    double comparison()
    {
        const double left = sum();
        for (const QString sign : {"<", "≤", ">", "≥"}) {
            if (take(sign)) {
                const double gap = tidy(left - sum());
                return gap == 0 ? sign == "≤" || sign == "≥"
                                : (gap < 0) == (sign == "<" || sign == "≤");
            }
        }
        return left;
    }

    /// A calculator works in decimal, where 8.2·15 is exactly 123.
    static double tidy(double value) { return std::round(value * 1e10) / 1e10; }

    double sum()
    {
        for (double value = product();;) {
            if (take("+")) {
                value += product();
            } else if (take("−")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product()
    {
        for (double value = power();;) {
            if (take("·")) {
                value *= power();
            } else if (take("/")) {
                value /= power();
            } else if (take("mod")) {
                const double divisor = power();
                value -= divisor * std::floor(tidy(value / divisor));
            } else {
                return value;
            }
        }
    }

    double power()
    {
        if (take("−")) {
            return -power();
        }
        const double base = take("√") ? std::sqrt(atom()) : atom();
        m_sawDegrees = take("°") || m_sawDegrees;
        return take("^") ? std::pow(base, power()) : base;
    }

    double atom()
    {
        static const QRegularExpression token(R"(\d+(\.\d+)?|[a-z][a-z2]*(?=\())");
        if (take("(")) {
            const double value = logic();
            return take(")") ? value : fail();
        }
        const QString word =
            token.match(m_text, m_at, {}, QRegularExpression::AnchorAtOffsetMatchOption).captured();
        m_at += word.size();
        if (word.isEmpty() || word[0].isDigit()) {
            const double number = word.isEmpty() ? 1 : word.toDouble();
            return take("π") ? number * std::numbers::pi : (word.isEmpty() ? fail() : number);
        }
        m_sawDegrees = false;
        std::vector<double> arguments;
        while (take("(") || take(",")) {
            arguments.push_back(logic());
        }
        return take(")") ? call(word, arguments) : fail();
    }

    [[nodiscard]] double call(const QString& name, std::vector<double> v) const
    {
        v.resize(3);
        const double angle = v[0] * (m_sawDegrees ? std::numbers::pi / 180 : 1);
        const auto whole = [](double value) {
            return std::abs(value) < 1e9 ? static_cast<int>(value) : 0;
        };
        const std::map<QString, double> results{{"sin", std::sin(angle)},
                                                {"cos", std::cos(angle)},
                                                {"acos", std::acos(std::clamp(v[0], -1.0, 1.0))},
                                                {"atan2", std::atan2(v[0], v[1])},
                                                {"abs", std::abs(v[0])},
                                                {"floor", std::floor(tidy(v[0]))},
                                                {"ceil", std::ceil(tidy(v[0]))},
                                                {"round", std::floor(tidy(v[0]) + 0.5)},
                                                {"min", std::min(v[0], v[1])},
                                                {"max", std::max(v[0], v[1])},
                                                {"clamp", std::min(std::max(v[0], v[1]), v[2])},
                                                {"if", v[0] != 0 ? v[1] : v[2]},
                                                {"bayer", bayer(whole(v[0]), whole(v[1]))}};
        return results.contains(name) ? results.at(name) : fail();
    }

    QString m_text;
    qsizetype m_at = 0;
    bool m_sawDegrees = false;
};

} // namespace

double calculate(const QString& html)
{
    static const QRegularExpression tagOrSpace(R"(<[^>]*>|\s)");
    QString text = html;
    text.replace("<sup>", "^(").replace("</sup>", ")").remove(tagOrSpace);
    return Calculator(text.replace("&lt;", "<").replace("&gt;", ">")).whole();
}

} // namespace pixelaula::testing
