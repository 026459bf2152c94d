// An assignment as worksheets, for students with no computer.
#pragma once

#include "classroom/practice/worksheet.h"
#include "classroom/walkthrough.h"

namespace pixelaula {

/// The order's set number plays no part. Composing throws Error if it could not be marked.
ComposeSheets sheetsOf(const Walkthrough& assignment, const Catalog& catalog);

} // namespace pixelaula
