// Our own random numbers (SplitMix64): those of <random> differ between standard libraries.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace pixelaula {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 1) : m_state(seed) {}

    /// A separate stream, so that one more spark never changes the next hole.
    [[nodiscard]] constexpr Random fork(std::uint64_t number) const
    {
        return Random(scramble(scramble(m_state + stride) ^ number));
    }

    [[nodiscard]] constexpr Random fork(std::string_view purpose) const
    {
        std::uint64_t number = 0;
        for (const char letter : purpose) {
            number = number * 131 + static_cast<unsigned char>(letter);
        }
        return fork(number);
    }

    /// From 0 up to, but never, 1. Draw one number a statement: C++ leaves the order of a
    /// call's arguments to the compiler.
    constexpr double unit()
    {
        m_state += stride;
        return static_cast<double>(scramble(m_state) >> 11) * 0x1p-53;
    }

    constexpr double between(double low, double high) { return low + unit() * (high - low); }
    /// A whole number; both ends can come up.
    constexpr int whole(int low, int high)
    {
        return low + static_cast<int>(unit() * (high - low + 1));
    }
    constexpr bool chance(double probability) { return unit() < probability; }

    template <class List>
    constexpr auto pick(const List& list)
    {
        return list[whole(0, static_cast<int>(std::size(list)) - 1)];
    }

private:
    static constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t scramble(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace pixelaula
