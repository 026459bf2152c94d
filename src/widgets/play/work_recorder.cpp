#include "widgets/play/work_recorder.h"

namespace pixelaula {

WorkRecorder::WorkRecorder(Player& player, Keeper& keeper) : m_player(player), m_keeper(keeper)
{
    connect(&player, &Player::edited, this, &WorkRecorder::onEdited);
    connect(&player, &Player::visitChanged, this, [this] { m_visitFile.reset(); });
    resume();
}

void WorkRecorder::resume()
{
    const auto found = std::make_shared<LastWork>();
    const auto change = [found](Timeline& copy) {
        *found = readLastWork(copy.lesson(), copy.progress().part(0, 0));
        if (found->scene) {
            copy.show(Take(*found->scene));
        }
    };
    m_player.replayer().ask(
        {.change = change, .done = [this, found](const Timeline&) { emit resumed(*found); }});
}

void WorkRecorder::onEdited(const Timeline& before, Edit kind)
{
    const bool visiting = m_player.isVisiting();
    std::shared_ptr<WorkFile>& file = visiting ? m_visitFile : m_ownFile;
    // Undo does not outlast the window, so what an edit sweeps away stays in a file of its own.
    if (file && kind != Edit::Travel && kind != Edit::Redraw &&
        losesWork(before, m_player.timeline())) {
        keep(std::exchange(file, nullptr), before);
    }
    if (!file && (!visiting || kind == Edit::Action)) {
        file = std::make_shared<WorkFile>(m_player.lesson().id,
                                          visiting ? WorkKind::Visit : WorkKind::Own);
    }
    keep(file, m_player.timeline());
}

void WorkRecorder::keepPlace()
{
    keep(m_ownFile, m_player.ownTimeline());
}

void WorkRecorder::keep(const std::shared_ptr<WorkFile>& file, const Timeline& timeline)
{
    if (!file) {
        return;
    }
    // It reopens with all that was made in view, even if it was left rewound.
    Take take = timeline.take();
    take.outline.ticks = std::max(take.outline.ticks, take.events.end());
    take.outline.step.reset();
    const auto rewound =
        timeline.ticks() < take.outline.ticks ? std::make_shared<Timeline>(timeline) : nullptr;
    m_keeper.keep(file.get(), [file, take, rewound, canvas = timeline.canvas().image()] {
        if (rewound) {
            rewound->setProgress({});
            rewound->seek(take.outline.ticks);
        }
        file->write(take.scene(), rewound ? rewound->canvas().image() : canvas);
    });
}

} // namespace pixelaula
