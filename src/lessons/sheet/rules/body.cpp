// The smooth drawing: lines with round ends along the bones, from back to
// front.
#include "lessons/sheet/drawing/drawing.h"
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void drawBody(Bench& bench, const Pose& pose, Trace& trace)
{
    const std::vector<Part> parts = partsOf(pose);
    trace.report(steps::smooth, "frame", bench.frame.rect(), "smooth",
                 bench.smooth.rect(), "count", parts.size());
    for (size_t k = 0; k < parts.size(); ++k) {
        const Capsule& shape = parts[k].shape;
        drawSmooth(bench.smooth, shape, {parts[k].material.base});
        trace.report(steps::part, "k", k, "from", shape.from, "to", shape.to,
                     "radius", shape.radius);
    }
}

} // namespace pixelaula::sheet
