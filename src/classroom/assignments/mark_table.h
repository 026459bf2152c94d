// The marks as a spreadsheet takes them.
#pragma once

#include "classroom/assignments/mark_book.h"

namespace pixelaula {

/// The name, the group and the number stand before the questions, and the total after them.
constexpr int studentColumns = 3;

/// With its heading. An open answer with no points yet is "?", and no answer is an empty cell.
Table tableOf(const MarkBook& book);
/// UTF-8 with a byte-order mark, and the region's separator.
QByteArray csvOf(const MarkBook& book);
/// For the clipboard.
QString tabbedTextOf(const MarkBook& book);

} // namespace pixelaula
