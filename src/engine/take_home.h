// The web page that a student takes home: one file, with their own values, rules and art.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

/// The loops come from resources/pages, where a line that starts with `//@` stands for:
///     //@ settings radius speed   those parameters, each with its label
///     //@ values elements         those of TakeHome::values
///     //@ formula hp hitPoints    that formula, as a function of that name
///     //@ helpers mod clamp       the small functions that the formulas need, and these too
QByteArray takeHomePage(const Lesson& lesson, const World& world);

} // namespace pixelaula
