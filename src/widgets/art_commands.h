// Bringing a student's own art into a lesson, and taking a sprite sheet out.
#pragma once

#include "widgets/file_dialogs.h"
#include "widgets/lesson_tabs.h"

namespace pixelaula {

class ArtCommands {
public:
    explicit ArtCommands(LessonTabs& tabs) : m_tabs(tabs) {}

    void choose(const TakePaths& then);
    /// A picture, or an atlas's JSON.
    void openFile(const QString& path);
    void openImage(const QImage& image);
    /// The check-up of an animation, or the elements of a page.
    void revise();
    void exportSheet();
    void useBuiltIn();

private:
    /// The lesson in front if it takes that kind (None for any), or else the first that does.
    Player& playerFor(ArtKind kind);

    LessonTabs& m_tabs;
    QStringList m_inputFiles; ///< An export must not replace these unasked.
};

} // namespace pixelaula
