// Each gives a stranger's bytes to one reader, and uses the result as the program would.
// The fuzzers and the tests of their finds share them. A refusal is thrown as an Error.
#pragma once

#include <QByteArray>

namespace pixelaula::testing {

/// Runs only the scene's first ticks.
void feedScene(const QByteArray& bytes);
void feedWalkthrough(const QByteArray& bytes);
/// It is marked against tests/formats/assignment-2.pixelaula.
void feedHandIn(const QByteArray& bytes);
/// The picture beside the atlas is sheet.png, of 64×64.
void feedAtlas(const QByteArray& bytes);
/// The first line is the id of the article's lesson.
void feedArticle(const QByteArray& bytes);
/// The first line is a lesson's id and a rule's, with a space between.
void feedRule(const QByteArray& bytes);

} // namespace pixelaula::testing
