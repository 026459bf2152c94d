// Keeps what a student makes in one lesson, and brings it back at the next start.
#pragma once

#include "classroom/keeper.h"
#include "classroom/work_files.h"
#include "widgets/play/player.h"

namespace pixelaula {

class WorkRecorder : public QObject {
    Q_OBJECT

public:
    WorkRecorder(Player& player, Keeper& keeper);

    /// An edit keeps itself. This keeps how far the lesson has played since, for closing.
    void keepPlace();

signals:
    /// What was found has been put on the canvas.
    void resumed(const pixelaula::LastWork& found);

private:
    void resume();
    void onEdited(const Timeline& before, Edit kind);
    void keep(const std::shared_ptr<WorkFile>& file, const Timeline& timeline);

    Player& m_player;
    Keeper& m_keeper;
    // Null until there is something to keep.
    std::shared_ptr<WorkFile> m_ownFile;
    std::shared_ptr<WorkFile> m_visitFile;
};

} // namespace pixelaula
