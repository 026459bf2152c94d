// The lesson's exercises. Each sets a scene up, runs it, and reads its answer from the run.
#pragma once

#include "lesson/question.h"

namespace pixelaula::snake {

/// A scene with these parameters and no random apples.
Scene quietScene(QJsonObject params);
/// The numbers of the step that the scene stops at.
Variables numbersAt(const Scene& scene);

Question askEnd(Random random);
Question askJoint(Random random);
Question askCrossing(Random random);

} // namespace pixelaula::snake
