#include "core/formula/names.h"

#include "core/formula/functions.h"
#include "core/formula/tokens.h"

namespace pixelaula {
namespace {

/// Letters added, dropped, changed or swapped cost 2; the wrong case only 1.
qsizetype slipsBetween(const QString& a, const QString& b)
{
    QList<qsizetype> older;
    QList<qsizetype> above;
    for (qsizetype j = 0; j <= b.size(); ++j) {
        above << 2 * j;
    }
    for (qsizetype i = 0; i < a.size(); ++i) {
        QList<qsizetype> row{2 * (i + 1)};
        for (qsizetype j = 0; j < b.size(); ++j) {
            const int change = a[i] == b[j] ? 0 : (a[i].toLower() == b[j].toLower() ? 1 : 2);
            row << std::min({above[j] + change, above[j + 1] + 2, row[j] + 2});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]) {
                row.last() = std::min(row.last(), older[j - 1] + 2);
            }
        }
        older = std::exchange(above, row);
    }
    return above.last();
}

} // namespace

QStringList splitIntoLetters(const QString& word, const QStringList& known)
{
    const auto isKnown = [&](const QString& letter) {
        return letter == "pi" || letter == "π" || known.contains(symbolOf(letter));
    };
    QStringList letters;
    for (qsizetype at = 0; at < word.size(); at += letters.last().size()) {
        const auto spelt = std::ranges::find_if(spelledLetters(), [&](const QString& letter) {
            return QStringView(word).mid(at).startsWith(letter) && isKnown(letter);
        });
        letters << (spelt != spelledLetters().end() ? *spelt : word.mid(at, 1));
        if (!word[at].isLetter() || !isKnown(letters.last())) {
            return {};
        }
    }
    return letters;
}

QString nearestName(const QString& word, const QStringList& known)
{
    QStringList candidates = known;
    for (const NamedFunction& function : namedFunctions()) {
        candidates << function.names.first();
        // sinx is short for sin(x).
        if (word.startsWith(candidates.last()) &&
            known.contains(symbolOf(word.mid(candidates.last().size())))) {
            return candidates.last() + "(" + word.mid(candidates.last().size()) + ")";
        }
        // And rcos for r·cos.
        if (word.endsWith(candidates.last()) &&
            known.contains(symbolOf(word.chopped(candidates.last().size())))) {
            return word.chopped(candidates.last().size()) + "·" + candidates.last();
        }
    }
    const QString typed = keyboardSpelling(word.left(40));
    QString nearest;
    qsizetype fewest = std::max<qsizetype>(2, typed.size() + 1);
    for (const QString& candidate : candidates << "π") {
        if (const qsizetype slips = slipsBetween(typed, keyboardSpelling(candidate).left(40));
            slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace pixelaula
