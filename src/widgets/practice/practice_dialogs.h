// The short questions that the exercise panel's menu asks.
#pragma once

#include "classroom/practice/results.h"

class QWidget;

namespace pixelaula {

void askSetNumber(QWidget* parent, int current, const std::function<void(int)>& then);

/// Asks for the student's name, which is not kept, and for a file.
void askAndSaveResultSheet(QWidget* parent, const Lesson& lesson,
                           const std::vector<Result>& results);

} // namespace pixelaula
