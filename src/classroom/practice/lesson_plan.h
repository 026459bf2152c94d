// A walkthrough's notes, for the teacher to hold while leading it.
#pragma once

#include "classroom/practice/paper_table.h"
#include "classroom/walkthrough.h"

namespace pixelaula {

PaperDocument lessonPlanOf(const Walkthrough& walkthrough, const Catalog& catalog);

} // namespace pixelaula
