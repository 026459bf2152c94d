// Standard error is for our own lines. The remarks of Qt and its libraries go to a log instead.
#pragma once

#include <QString>

namespace pixelaula {

/// Call once, before any thread starts.
void startLog();
/// To the standard error that the program was started with.
void printToTerminal(const QString& text);

} // namespace pixelaula
