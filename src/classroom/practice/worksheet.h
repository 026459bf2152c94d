// The exercises on paper, for students with no computer.
#pragma once

#include "classroom/paper_size.h"
#include "classroom/practice/question_set.h"
#include "core/progress.h"

namespace pixelaula {

constexpr int usualVariants = 4;

/// One student's pages.
struct Worksheet {
    struct Item {
        QString title; ///< With its number on the page.
        Question question;
    };

    /// With more, the figures would be too small to draw on.
    static constexpr size_t mostOnPage = 5;

    QString title;
    QString name; ///< "Set 1 · Variant 3", by which a teacher finds it in the key.
    std::vector<Item> items;
};

/// Every variant of a set has the same kinds of question, so that they are equally hard.
std::vector<Worksheet> composeWorksheets(const Lesson& lesson, int set, int variants,
                                         const Progress& progress = {});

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

using ComposeSheets = std::function<std::vector<Worksheet>(const WorksheetOrder&, const Progress&)>;
ComposeSheets exercisesOf(const Lesson& lesson);

/// Writes both files or neither. Throws Error.
void writeWorksheets(const ComposeSheets& compose, const WorksheetOrder& order,
                     const Progress& progress);

} // namespace pixelaula
