// How the player changes or replaces its run, and returns to an earlier one.
#include "widgets/player.h"
#include "widgets/tasks.h"

#include <QWidget>

namespace pixelaula {

void Player::setParameter(const Parameter& parameter, double value)
{
    if (value == valueOf(parameter)) {
        return;
    }
    if (parameter.effect != Effect::Restart) {
        m_timeline.set(parameter, value);
        m_restartedBy = nullptr;
        return publish();
    }
    Scene before = m_timeline.scene();
    Scene scene = freshScene();
    scene.params[parameter.id] = parameter.toJson(value);
    scene.step = before.step;
    if (open(scene) &&
        (m_restartedBy != &parameter || !before.events.empty() || !parameter.isNumeric())) {
        remember(std::move(before));
        m_restartedBy = &parameter;
    }
    publish();
}

Scene Player::freshScene() const
{
    const Scene& current = m_timeline.run().scene();
    return {.lesson = current.lesson,
            .seed = current.seed,
            .params = paramsOf(lesson(), m_timeline.worldAfterTick()),
            .art = current.art};
}

bool Player::open(const Scene& scene)
{
    std::optional<Timeline> opened;
    const bool succeeded = attemptWithProgress(m_page, Text("Player", "Replaying the scene…"),
                                               [&](const Progress& progress) {
                                                   opened.emplace(lesson(), scene, progress);
                                                   if (scene.ticks == 0) {
                                                       opened->seek(1);
                                                   }
                                               });
    if (succeeded) {
        m_timeline = std::move(*opened);
        m_pending.clear();
        setPlaying(m_playing && !isStepping());
    }
    return succeeded;
}

void Player::remember(Scene scene)
{
    constexpr size_t mostKept = 20;
    if (m_earlier.size() == mostKept) {
        m_earlier.erase(m_earlier.begin());
    }
    m_earlier.push_back(std::move(scene));
    m_restartedBy = nullptr;
}

bool Player::load(const Scene& scene)
{
    Scene before = m_timeline.scene();
    if (!open(scene)) {
        return false;
    }
    remember(std::move(before));
    publish();
    return true;
}

void Player::restart()
{
    load(freshScene());
}

void Player::restoreDefaults()
{
    load(openingScene(lesson()));
}

void Player::useArt(const Art& art)
{
    Scene scene = freshScene();
    scene.art = art;
    load(scene);
}

void Player::undo()
{
    if (canUndo() && open(m_earlier.back())) {
        m_earlier.pop_back();
        m_restartedBy = nullptr;
        publish();
    }
}

} // namespace pixelaula
