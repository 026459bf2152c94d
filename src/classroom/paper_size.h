// The sizes of paper that schools print on.
#pragma once

#include <QPageSize>
#include <QStringList>

namespace pixelaula {

enum class Paper { A4, Letter, F4 };

/// For the command line and the settings, in the order of the enum.
const QStringList& paperIds();
/// With its measurements, in the user's language.
QString paperName(Paper paper);
QPageSize pageSizeOf(Paper paper);
Paper regionalPaper();

} // namespace pixelaula
