// Running a scene out of sight: where exercises, figures and facts get their numbers.
#pragma once

#include "engine/cards.h"

namespace pixelaula {

/// `OwnWorld` is the lesson's own kind of world.
template <class OwnWorld>
class Rehearsal {
public:
    Rehearsal(const Lesson& lesson, Scene scene)
        : m_scene(withLesson(lesson, std::move(scene))), m_run(lesson, m_scene)
    {
        m_run.bring(m_world, m_scene.ticks);
    }

    /// At the end of the last tick.
    [[nodiscard]] const OwnWorld& world() const& { return static_cast<const OwnWorld&>(*m_world); }
    [[nodiscard]] OwnWorld world() && { return world(); }
    [[nodiscard]] const Scene& scene() const { return m_scene; }

    /// Runs one more tick, with that input.
    void advance(Events input = {})
    {
        for (Event& event : input) {
            event.tick = m_scene.ticks;
            m_scene.events.push_back(event);
        }
        m_run.branch(m_scene.ticks, std::move(input));
        m_run.bring(m_world, ++m_scene.ticks);
    }

    /// The scene stopped at that step of its last tick, with those formulas in view.
    [[nodiscard]] Setup shownAt(const StepAddress& step, const QStringList& formulas) const
    {
        Setup setup{.scene = m_scene, .formulas = formulas};
        setup.scene.step = step;
        return setup;
    }
    /// What that step's sentence is filled from.
    [[nodiscard]] Variables variablesAt(const StepAddress& step) const
    {
        return variablesOf(m_run.lesson(),
                           *Timeline(m_run.lesson(), shownAt(step, {}).scene).step());
    }

private:
    static Scene withLesson(const Lesson& lesson, Scene scene)
    {
        scene.lesson = lesson.id;
        return scene;
    }

    Scene m_scene;
    Run m_run;
    std::unique_ptr<World> m_world;
};

} // namespace pixelaula
