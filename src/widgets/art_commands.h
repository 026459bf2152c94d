// Bringing a student's own art into a lesson, and taking a sprite sheet out.
#pragma once

#include "atlas/import/import.h"
#include "widgets/file_dialogs.h"
#include "widgets/lesson_tabs.h"

namespace pixelaula {

/// For a file dialog.
QString artPatterns();

class ArtCommands {
public:
    explicit ArtCommands(LessonTabs& tabs) : m_tabs(tabs) {}

    void choose(const TakePaths& then);
    /// Whatever atlas::readArt takes.
    void openFiles(const QStringList& paths);
    void openImage(const QImage& image);
    /// The check-up of an animation, or the elements of a page.
    void revise();
    void draw();
    void exportSheet();
    void useBuiltIn();

private:
    void use(const atlas::Import& read);
    void useForSprite(const atlas::Import& read);
    void drawOn(Player& player, const Costume* costume);
    /// It brings that lesson to the front.
    Player& spritePlayer();

    LessonTabs& m_tabs;
    QStringList m_inputFiles; ///< An export must not replace these unasked.
};

} // namespace pixelaula
