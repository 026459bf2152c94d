// The exercises on paper, for students with no computer.
#pragma once

#include "classroom/paper_size.h"
#include "classroom/practice/question_set.h"
#include "core/progress.h"

namespace pixelaula {

constexpr int usualVariants = 4;

/// One student's page.
struct Worksheet {
    struct Item {
        QString title; ///< With its number on the page.
        Question question;
    };

    /// "Set 1 · Variant 3", by which a teacher finds it in the key.
    [[nodiscard]] QString name() const;

    QString lessonTitle;
    int set;
    int variant;
    std::vector<Item> items;
};

/// Every variant of a set has the same kinds of question, so that they are equally hard.
std::vector<Worksheet> composeWorksheets(const Lesson& lesson, int set, int variants,
                                         const Progress& progress = {});

/// One page for each.
QByteArray worksheetsPdf(const std::vector<Worksheet>& sheets, Paper paper,
                         const Progress& progress = {});
QByteArray answerKeyPdf(const std::vector<Worksheet>& sheets, Paper paper,
                        const Progress& progress = {});

struct WorksheetOrder {
    int set = firstSet;
    int variants = usualVariants;
    Paper paper = regionalPaper();
    QString path;
    QString keyPath; ///< Empty for no key.
};

/// Writes both files or neither. Throws Error.
void writeWorksheets(const Lesson& lesson, const WorksheetOrder& order, const Progress& progress);

} // namespace pixelaula
