#include "lessons/sheet/explain/situations.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

namespace {

Variables rowOf(const Sheet& world, int i)
{
    const atlas::Layout& layout = world.plan().trueLayout;
    Variables values{{"F", world.plan().count()}, {"E", layout.spacing.extrude}, {"i", i}};
    values.merge(rowInputs(world.plan().count(), layout.perRow, layout.frames[0].width()));
    return values;
}

Variables legOf(const Pose& pose, const Recipe& recipe, int i)
{
    const Limb& leg = pose.legs[0];
    return {{"i", i},
            {"φ", pose.phase},
            {"θ", footPhase(pose.phase, 0)},
            {"L", recipe.stride},
            {"H", recipe.lift},
            {"leg", 0},
            {"a", distanceBetween(leg.root, leg.joint)},
            {"b", distanceBetween(leg.joint, leg.tip)},
            {"d", distanceBetween(leg.root, leg.tip)}};
}

QString frameName(int i)
{
    return Text("Sheet", "Frame {i}").fill({{"i", i}});
}

} // namespace

Variables rowInputs(int count, int perRow, double frameWidth)
{
    if (perRow == 0) {
        return {};
    }
    return perRow < count ? Variables{{"FR", frameWidth}, {"F_r", perRow}}
                          : Variables{{"FR", frameWidth}};
}

std::optional<Situation> rowInView(const Sheet& world)
{
    return Situation{rowOf(world, world.frame)};
}

Marks frameStartMarks(double atlasLeft, const QRectF& frame, const QString& label)
{
    const QPointF tip = frame.topLeft() - QPointF(0, 5);
    return {mark::box(frame, Ink::Yellow), mark::arrow({atlasLeft, tip.y()}, tip, Ink::Yellow),
            mark::label(tip, label, Ink::Yellow, Qt::AlignRight)};
}

std::optional<Situation> frameInRow(const Sheet& world)
{
    return Situation{
        rowOf(world, world.frame),
        frameStartMarks(world.stage().originOf(world.page()).x(), world.placeOf(world.frame), "x")};
}

std::optional<Situation> rowForCss(const Sheet& world)
{
    return world.plan().trueLayout.isOneEvenRow() ? rowInView(world) : std::nullopt;
}

Variables exampleRow(const Sheet& world)
{
    Variables values = rowOf(world, std::min(2, world.plan().count() - 1));
    values.merge({{"css", static_cast<int>(Css::Steps)}});
    return values;
}

std::optional<Situation> clockNow(const Sheet& world)
{
    if (world.held || world.followsPlaylist()) {
        return std::nullopt;
    }
    return Situation{{{"t", world.seconds()},
                      {"F", world.plan().count()},
                      {"X", world.x},
                      {"k", world.heading()},
                      {"u", world.jumpLeft()}}};
}

std::optional<Situation> walkerNow(const Sheet& world)
{
    const Blit blit = world.blit();
    return Situation{{{"X", blit.position.x()},
                      {"Y", blit.position.y()},
                      {"k", world.heading()},
                      {"Y_0", world.stage().ground},
                      {"u", world.jumpLeft()},
                      {"t", world.seconds()},
                      {"t_j", world.jumpSeconds()},
                      {"p_x", blit.offset().x()},
                      {"p_y", blit.offset().y()}},
                     {mark::dot(world.stage().view.topLeft() + blit.position, Ink::Green)}};
}

Variables exampleWalker(const Sheet& world)
{
    const Variables all = facts(world);
    return {{"t", exampleTime},
            {"F", world.plan().count()},
            {"X", exampleFeet.x()},
            {"Y", exampleFeet.y()},
            {"k", 1},
            {"Y_0", exampleFeet.y()},
            {"u", 0.5},
            {"t_j", 0.5 * jumpTicks / ticksPerSecond},
            {"p_x", all["pivotX"]},
            {"p_y", all["pivotY"]},
            {"subpixel", false}};
}

std::optional<Situation> legInView(const Sheet& world)
{
    if (world.imported) {
        return std::nullopt;
    }
    Trace silent;
    const Pose pose = poseOf(world.settings, world.frame, silent);
    const Limb& leg = pose.legs[0];
    const QPointF corner = world.placeOf(world.frame).topLeft();
    const auto onCanvas = [&](QPointF point) { return corner + point / oversampling; };
    return Situation{legOf(pose, world.settings, world.frame),
                     {mark::line(onCanvas(leg.root), onCanvas(leg.joint), Ink::Pink),
                      mark::line(onCanvas(leg.joint), onCanvas(leg.tip), Ink::Pink)},
                     frameName(world.frame)};
}

Variables exampleLeg(const Sheet& world)
{
    Trace silent;
    const int last = world.settings.frames - 1;
    return legOf(poseOf(world.settings, last, silent), world.settings, last);
}

std::optional<Situation> partlyCoveredCell(const Sheet& world)
{
    if (world.imported) {
        return std::nullopt;
    }
    const int i = world.page().first;
    Bench bench(world.settings.frameSize);
    Trace silent;
    drawBody(bench, poseOf(world.settings, i, silent), silent);
    for (int y = 0; y < bench.size; ++y) {
        for (int x = 0; x < bench.size; ++x) {
            if (const double c = coverageOf(bench.samplesOf({x, y})); c > 0.4 && c < 0.8) {
                const QPoint cell = world.placeOf(i).topLeft() + QPoint(x, y);
                return Situation{
                    {{"c", c}},
                    {mark::circle(centreOf(cell), 2.5, Ink::Yellow), mark::cell(cell, Ink::Yellow)},
                    frameName(i)};
            }
        }
    }
    return std::nullopt;
}

Variables haloInputs(const Edge& edge)
{
    return edge.pixel.y() == 0 ? Variables()
                               : Variables{{"c_1", edge.inside.red},
                                           {"a_1", edge.inside.alpha},
                                           {"c_0", edge.outside.red},
                                           {"a_0", edge.outside.alpha}};
}

Marks haloMarks(QPointF corner, QPointF edge)
{
    return {mark::box({corner + edge - QPointF(0, 1), QSizeF(1, 2)}, Ink::Yellow),
            mark::circle(corner + edge + QPointF(0.5, 0), 3, Ink::Yellow)};
}

std::optional<Situation> edgeInView(const Sheet& world)
{
    const Edge edge = topEdgeOf(world.baked(world.frame)->pixels);
    return Situation{haloInputs(edge), haloMarks(world.stage().strip.topLeft(), edge.pixel)};
}

} // namespace pixelaula::sheet
