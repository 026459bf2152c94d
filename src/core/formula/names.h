// What a word in a rule may mean, when it is no known name.
#pragma once

#include <QStringList>

namespace pixelaula {

/// `mtheta` is m and θ, if those are known. Empty if the word is not made of such letters.
QStringList splitIntoLetters(const QString& word, const QStringList& known);
/// The known name or function that is fewest slips away. Empty if none is near.
QString nearestName(const QString& word, const QStringList& known);

} // namespace pixelaula
