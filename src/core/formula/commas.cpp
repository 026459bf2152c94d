#include "core/formula/commas.h"

#include <set>

namespace pixelaula {
namespace {

using Indices = std::vector<size_t>;

/// What lies directly within one pair of brackets.
struct Bracket {
    const Token* name = nullptr;
    const Operator* function = nullptr;
    bool hasSemicolon = false;
    int separators = 0; ///< The commas that cannot be decimal signs.
    Indices doubtful;
};

bool liesBetweenDigits(const Tokens& line, size_t comma)
{
    const auto isDigits = [](const Token& token) {
        return token.kind == Token::Kind::Number &&
               std::ranges::all_of(token.text, [](QChar each) { return each.isDigit(); });
    };
    return comma > 0 && isDigits(line[comma - 1]) && isDigits(line[comma + 1]) &&
           line[comma - 1].place.start + line[comma - 1].place.length + 1 ==
               line[comma + 1].place.start;
}

/// Adds up to two ways to make `wanted` more of the commas from `from` on separators. A number has
/// only one decimal sign, so two commas round the same digits cannot both be one.
void findReadings(const Indices& commas, size_t from, int wanted, Indices decimals,
                  std::vector<Indices>& readings)
{
    for (size_t i = from; i < commas.size() && readings.size() < 2; ++i) {
        if (wanted > 0) {
            findReadings(commas, i + 1, wanted - 1, decimals, readings);
        }
        if (!decimals.empty() && decimals.back() + 2 == commas[i]) {
            return;
        }
        decimals.push_back(commas[i]);
    }
    if (wanted == 0) {
        readings.push_back(decimals);
    }
}

Indices decimalsIn(const Bracket& bracket)
{
    constexpr size_t mostToSearch = 16;
    if (bracket.function == nullptr || bracket.hasSemicolon || bracket.doubtful.empty()) {
        return bracket.doubtful;
    }
    std::vector<Indices> readings;
    const int missing = bracket.function->arity - 1 - bracket.separators;
    const bool takesMore = op::takesMore(bracket.function);
    const bool isClear =
        bracket.doubtful.size() <= (takesMore ? 1 : mostToSearch) && (!takesMore || missing == 1);
    if (isClear) {
        findReadings(bracket.doubtful, 0, std::max(0, missing), {}, readings);
    }
    if (!isClear || readings.size() > 1) {
        throw RuleMistake(bracket.name->place,
                          Text("Rules", "The commas of {name} can be read in more than one way: "
                                        "put ; between its arguments."),
                          {{"name", bracket.name->text}});
    }
    // With no reading at all, the parser says how many arguments it takes.
    return readings.empty() ? Indices() : readings.front();
}

} // namespace

Tokens withDecimalsJoined(const Tokens& line, AngleUnit angles)
{
    std::set<size_t> decimals;
    std::vector<Bracket> open(1);
    const auto close = [&] {
        std::ranges::copy(decimalsIn(open.back()), std::inserter(decimals, decimals.end()));
        open.pop_back();
    };
    for (size_t i = 0; i < line.size(); ++i) {
        if (line[i].is("(")) {
            const bool isNamed = i > 0 && line[i - 1].kind == Token::Kind::Name;
            open.push_back(isNamed ? Bracket{&line[i - 1], functionNamed(line[i - 1].text, angles)}
                                   : Bracket());
        } else if (line[i].is(")") && open.size() > 1) {
            close();
        } else if (line[i].is(";")) {
            open.back().hasSemicolon = true;
        } else if (line[i].is(",") && liesBetweenDigits(line, i)) {
            open.back().doubtful.push_back(i);
        } else if (line[i].is(",")) {
            ++open.back().separators;
        }
    }
    while (!open.empty()) {
        close();
    }

    Tokens joined;
    for (size_t i = 0; i < line.size(); ++i) {
        if (decimals.contains(i) && !joined.back().text.contains('.')) {
            const Token& fraction = line[++i];
            joined.back().text += '.' + fraction.text;
            joined.back().place.length += 1 + fraction.place.length;
        } else {
            joined.push_back(line[i]);
        }
    }
    return joined;
}

} // namespace pixelaula
