// A walkthrough's notes, for the teacher to hold while leading it.
#pragma once

#include "classroom/paper_size.h"
#include "classroom/walkthrough.h"

namespace pixelaula {

/// One page for a walkthrough of the usual length; a longer one runs on.
QByteArray lessonPlanPdf(const Walkthrough& walkthrough, Paper paper);

} // namespace pixelaula
