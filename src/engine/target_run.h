// A challenge's target: the student's own run, with the rules that would solve it.
#pragma once

#include "engine/run.h"

namespace pixelaula {

class TargetRun {
public:
    /// `earlier`, if there is one, saves replaying what has not changed.
    TargetRun(const Run& own, int ticks, const TargetRun* earlier, const Progress& progress);

    [[nodiscard]] const PixelBuffer& canvas() const { return m_canvas; }

private:
    Run m_run;
    std::unique_ptr<World> m_world;
    PixelBuffer m_canvas;
};

} // namespace pixelaula
