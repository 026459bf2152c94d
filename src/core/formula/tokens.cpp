#include "core/formula/tokens.h"

#include <QHash>
#include <QRegularExpression>

namespace pixelaula {
namespace {

constexpr QStringView greekLetters = u"αβγδθρστφωπΔ";

/// The longer of two spellings that start alike comes first.
const std::vector<std::pair<QString, QString>>& signSpellings()
{
    static const auto all = [] {
        std::vector<std::pair<QString, QString>> spellings;
        for (const QString group :
             {"== ===",      "≠ !== !=",    "≤ <=", "≥ >=",  "^ **", "and &&", "or ||", "not !",
              "− - – — ‐ ‑", "· * × ⋅ ∙ •", "/ ÷",  "mod %", "° º",  "+",      "<",     ">",
              "=",           "²",           "³",    "√",     "(",    ")",      ",",     ";"}) {
            const QStringList ways = group.split(' ');
            for (const QString& way : ways.mid(1) + ways.first(1)) {
                if (!way[0].isLower() || way == "º") {
                    spellings.emplace_back(way, ways.first());
                }
            }
        }
        return spellings;
    }();
    return all;
}

/// Signs from school or from other languages, which a rule writes differently.
Text cureForSign(QChar sign)
{
    switch (sign.unicode()) {
    case '?':
        return Text("Rules", "To choose, write if(test; yes; no).");
    case ':':
        return Text("Rules", "To divide, write /.");
    case '|':
        return Text("Rules", "For a number without its sign, write abs(…).");
    case '[':
    case ']':
    case '{':
    case '}':
        return Text("Rules", "A rule has only round brackets: write ( and ).");
    default:
        return Text("Rules", "The sign “{sign}” means nothing in a rule: remove it.");
    }
}

Token tokenAt(const QString& text, qsizetype at)
{
    static const QRegularExpression word(
        R"(\G(?:((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][0-9]+|[eE][-+][0-9]+(?![\p{L}.]))?))"
        R"(|(?:Math\.)?([^\P{L}º](?:[^\P{L}º]|[\p{M}0-9_₀-₉])*)"
        R"((?:['′’´]+(?:_[\p{L}0-9]+|[₀-₉]+)?)?)))");
    if (const QRegularExpressionMatch match = word.match(text, at); match.hasMatch()) {
        const Place place{at, match.capturedLength()};
        // Indonesian cards print their own words. The Spanish y and o would be taken for names.
        static const QHash<QString, QString> words{
            {"mod", "mod"}, {"and", "and"}, {"dan", "and"},   {"or", "or"},
            {"atau", "or"}, {"not", "not"}, {"tidak", "not"}, {"bukan", "not"}};
        if (const QString sign = words.value(match.captured(2).toLower()); !sign.isEmpty()) {
            return {Token::Kind::Sign, sign, place};
        }
        return match.hasCaptured(1) ? Token{Token::Kind::Number, match.captured(1), place}
                                    : Token{Token::Kind::Name, match.captured(2), place};
    }
    for (const auto& [spelling, sign] : signSpellings()) {
        if (QStringView(text).mid(at).startsWith(spelling)) {
            return {Token::Kind::Sign, sign, {at, spelling.size()}};
        }
    }
    const Place place{at, text[at].isHighSurrogate() ? 2 : 1};
    throw RuleMistake(place, cureForSign(text[at]), {{"sign", text.mid(at, place.length)}});
}

} // namespace

std::vector<Tokens> linesOfTokens(const QString& text)
{
    std::vector<Tokens> lines;
    Tokens line;
    int depth = 0;
    const auto endLine = [&] {
        if (!line.empty()) {
            line.push_back({Token::Kind::End, {}, line.back().place});
            lines.push_back(std::exchange(line, {}));
        }
        depth = 0;
    };
    const auto breaksLine = [&](qsizetype at) {
        return at == text.size() || text[at] == '\n' || text[at] == '\r';
    };
    for (qsizetype at = 0; at < text.size();) {
        if (breaksLine(at) || (text[at] == ';' && depth <= 0)) {
            endLine();
            ++at;
        } else if (text[at].isSpace() || text[at].category() == QChar::Other_Format) {
            ++at;
        } else if (QStringView(text).mid(at).startsWith(u"//")) {
            while (!breaksLine(at)) {
                ++at;
            }
        } else {
            const Token& token = line.emplace_back(tokenAt(text, at));
            depth += int{token.is("(")} - int{token.is(")")};
            at += token.place.length;
        }
    }
    endLine();
    return lines;
}

const QStringList& spelledLetters()
{
    static const QStringList names{"alpha", "beta", "gamma", "delta", "theta", "rho",
                                   "sigma", "tau",  "phi",   "omega", "pi",    "Delta"};
    return names;
}

QString symbolOf(const QString& typedName)
{
    QString symbol;
    for (const QChar letter : typedName.normalized(QString::NormalizationForm_C)) {
        if (letter >= u'₀' && letter <= u'₉') {
            symbol += (symbol.contains('_') ? "" : "_") + QString::number(letter.digitValue());
        } else {
            symbol +=
                QStringView(u"'’´").contains(letter) ? u'′' : (letter == u'ϕ' ? u'φ' : letter);
        }
    }
    const QString base = symbol.section('_', 0, 0).section(u'′', 0, 0);
    const qsizetype greek = spelledLetters().indexOf(base == "PI" ? "pi" : base);
    return greek < 0 ? symbol : greekLetters[greek] + symbol.mid(base.size());
}

QString keyboardSpelling(QString symbol)
{
    for (qsizetype i = 0; i < greekLetters.size(); ++i) {
        symbol.replace(greekLetters[i], spelledLetters()[i]);
    }
    return symbol.replace(u'′', '\'');
}

} // namespace pixelaula
