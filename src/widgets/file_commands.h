// Opening whatever a user hands the window, and saving scenes and pictures.
#pragma once

#include "widgets/art_commands.h"
#include "widgets/assignments/homework_commands.h"
#include "widgets/file_dialogs.h"
#include "widgets/pasted.h"
#include "widgets/walkthroughs/guide.h"

namespace pixelaula {

class FileCommands {
public:
    FileCommands(LessonTabs& tabs, Guide& guide, ArtCommands& art, HomeworkCommands& homework)
        : m_tabs(tabs), m_guide(guide), m_art(art), m_homework(homework)
    {
    }

    void choose();
    void chooseEarlierWork();
    /// A scene, a walkthrough, a hand-in, an atlas or a picture, whatever its name. An error
    /// changes nothing, and is shown unless `failed` takes it.
    void open(const QString& path, const Worker::Failed& failed = {});
    void take(const Pasted& pasted);
    void paste();
    void copyLink();
    void claimFileType();
    void saveScene();
    void savePicture();
    void copyPicture();
    void saveGif();
    void saveTakeHomePage();

private:
    void save(const Text& title, const QString& suffix, const MakeBytes& make);
    [[nodiscard]] QImage picture() const;

    LessonTabs& m_tabs;
    Guide& m_guide;
    ArtCommands& m_art;
    HomeworkCommands& m_homework;
};

} // namespace pixelaula
