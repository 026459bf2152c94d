// The program's own letters, so that the window and the paper look the same on every computer.
#pragma once

#include <QFont>

namespace pixelaula {

QFont textFont();
QFont codeFont();

} // namespace pixelaula
