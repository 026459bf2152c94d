// The terminal that the program was started from, if there is one.
#pragma once

#include <QString>

namespace pixelaula::platform {

enum class Stream { Output, Errors };

/// Before Qt starts. What libraries write to standard error goes to that file from now on, or
/// nowhere if there is none.
void takeOverTerminal(const QString& logPath);
/// Returns whether all of it was written.
bool print(Stream stream, const QString& text);

} // namespace pixelaula::platform
