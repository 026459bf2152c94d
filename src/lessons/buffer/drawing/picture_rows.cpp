#include "lessons/buffer/drawing/picture_rows.h"

#include "engine/own_rules.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/rules/rules.h"
#include "raster/formula_rows.h"

namespace pixelaula::buffer {
namespace {

/// The fast path does about eight pixels in the time of one. It does not repeat for each pixel
/// what lacks x or y, and holding the three results to their range is free.
qint64 costOfRow(const Program& program, qint64 width)
{
    constexpr int atOnce = 8;
    constexpr int holding = 9;
    const std::vector<int> needs = needsOfSlots(program);
    int cost = program.cost() - holding;
    for (const auto& [op, operands, result] : program.instructions()) {
        cost -= needs[result] == NeedsBoth ? 0 : 1;
    }
    return width * std::max(cost, atOnce) / atOnce;
}

const Program& builtInPicture()
{
    static const Program program = [] {
        const RuleShape shape = ruleWithId(lesson(), "picture").shape();
        const Equation& equation = findById(lesson().formulas, shape.id)->equation;
        return Program(shape.inputs, {shape.inputs, equation.lines(), shape.outputs});
    }();
    return program;
}

void paintRows(PixelBuffer& canvas, int top, int end, const Buffer& world)
{
    if (top == end) {
        return;
    }
    const auto& own = world.settings.rules.picture.typed;
    std::array<double, 7> inputs{0,
                                 0,
                                 1.0 * canvas.width(),
                                 1.0 * canvas.height(),
                                 world.seconds(),
                                 world.centre.x(),
                                 world.centre.y()};
    const std::optional<QPoint> broken =
        paintByProgram(canvas, {0, top, canvas.width(), end - top},
                       own ? own->program() : builtInPicture(), std::span(inputs).subspan(2));
    if (own && broken) {
        inputs[0] = broken->x();
        inputs[1] = broken->y();
        std::array<double, 3> colour{};
        if (const std::optional<size_t> line = own->program().run(inputs, colour)) {
            RuleMeter::noteNotFinite(*own, *line, inputs);
        }
    }
}

} // namespace

int payForRows(const Buffer& world)
{
    const auto& own = world.settings.rules.picture.typed;
    if (!own) {
        return world.settings.height;
    }
    const qint64 cost = costOfRow(own->program(), world.settings.width);
    int rows = 0;
    while (rows < world.settings.height && RuleMeter::pay(*own, cost)) {
        ++rows;
    }
    return rows;
}

void stampPicture(PixelBuffer& canvas, const QRect& area, const Buffer& world, Trace& trace)
{
    int done = 0;
    for (int y = 0; y < area.height(); ++y) {
        if (trace.skips({0, y, canvas.width(), 1}, canvas.width())) {
            continue;
        }
        // The watched row is painted again with the next ones, so watching changes no outcome.
        paintRows(canvas, std::exchange(done, y), y, world);
        for (int x = 0; x < canvas.width(); ++x) {
            std::optional<RuleTrouble> ignored;
            const RuleMeter alreadyPaid(world.tick, ignored);
            fillPicture(canvas, {x, y, 1, 1}, world, trace);
        }
    }
    paintRows(canvas, done, area.height(), world);
}

} // namespace pixelaula::buffer
