// Bad input, told in the user's language.
#pragma once

#include "core/text.h"

#include <exception>

namespace pixelaula {

class Error : public std::exception {
public:
    explicit Error(QString message) : m_message(std::move(message)) {}
    explicit Error(const Text& text, const Variables& variables = {})
        : m_message(text.fill(variables))
    {
    }

    [[nodiscard]] const QString& message() const { return m_message; }
    [[nodiscard]] const char* what() const noexcept override { return "pixelaula::Error"; }

private:
    QString m_message;
};

inline Error outOfMemory()
{
    return Error(Text("Files", "there is not enough memory for this"));
}

/// Runs `work`, and puts `place` (a file, or a part of one) in front of any error from it.
/// A place that is costly to name can be a function, which is called only on failure.
template <class Place, class Work>
auto within(const Place& place, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        if constexpr (std::is_invocable_v<Place>) {
            throw Error(place() + ": " + error.message());
        } else {
            throw Error(QString(place) + ": " + error.message());
        }
    }
}

} // namespace pixelaula
