#pragma once

#include "classroom/student.h"

#include <functional>

class QWidget;

namespace pixelaula {

/// `then` also hears whether a new student takes a copy of the work that has no name.
void askStudent(QWidget* parent, bool needsName,
                const std::function<void(const Student&, bool)>& then);

} // namespace pixelaula
