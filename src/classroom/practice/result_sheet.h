// What a student hands in after the exercises.
#pragma once

#include "classroom/paper_size.h"
#include "classroom/practice/results.h"

#include <QDate>

namespace pixelaula {

QByteArray resultSheetPdf(const Lesson& lesson, const std::vector<Result>& results,
                          const QString& student, QDate date, Paper paper);

} // namespace pixelaula
