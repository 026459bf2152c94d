#include "lessons/sheet/world.h"

#include "lessons/sheet/css.h"
#include "lessons/sheet/drawing/drawing.h"
#include "lessons/sheet/rules/rules.h"

#include <QJsonArray>

#include <utility>

namespace pixelaula::sheet {

PixelBuffer Bake::makeFrame(const Plan& plan, int i, Trace& trace)
{
    frame = i;
    if (plan.imported) {
        return plan.imported->shown.frames[i].pixels;
    }
    bakeWalker(bench.emplace(recipe.frameSize), recipe, i, trace);
    return std::exchange(bench, std::nullopt)->frame;
}

QRectF Blit::target() const
{
    Trace silent;
    return targetOf(*this, silent);
}

std::unique_ptr<World> Sheet::clone() const
{
    return std::make_unique<Sheet>(*this);
}

void Sheet::start()
{
    if (!art.isEmpty()) {
        imported = std::make_shared<const Imported>(art);
        playTag(0);
    }
}

void Sheet::playTag(size_t number)
{
    const std::vector<atlas::Tag>& tags = imported->shown.tags;
    m_tag = number % (tags.size() + 1);
    playlist =
        std::make_shared<const Playlist>(imported->shown, m_tag > 0 ? &tags[m_tag - 1] : nullptr);
    clock = 0;
}

void Sheet::apply(const Event& event, Random /*random*/, Trace& /*trace*/)
{
    if (event.action == u"walk") {
        facingLeft = event.flag("left");
        held.reset();
    } else if (event.action == u"hold") {
        held = static_cast<int>(event.number("frame"));
        pickedAt = tick;
    } else if (event.action == u"jump") {
        sinceJump = hasLanded() ? 0 : sinceJump;
    } else if (imported) {
        playTag(m_tag + 1);
        pickedAt = tick;
        held.reset();
    }
}

void Sheet::advance(Trace& trace)
{
    frame = std::min(frame, plan().count() - 1);
    if (!m_first || m_first->recipe != settings) {
        bakePage(baking.emplace(emptyBake(0)), plan(), trace);
        m_first = std::make_shared<const Bake>(std::move(*baking));
        baking.reset();
    }
    walk(*this, trace);
}

QSize Sheet::canvasSize() const
{
    const QSize usual = stage().canvas;
    return baking && baking->bench ? usual.expandedTo(benchSize(settings.frameSize)) : usual;
}

void Sheet::draw(PixelBuffer& canvas, Trace& trace) const
{
    if (!baking) {
        drawStage(canvas, *this, *baked(frame), trace);
        drawWalker(canvas, *this, trace);
    } else if (baking->bench) {
        drawBench(canvas, *baking, plan().layout.frames[baking->frame]);
    } else {
        drawStage(canvas, *this, *baking, trace);
    }
}

QJsonObject Sheet::state(const PixelBuffer& /*canvas*/) const
{
    const atlas::Layout& layout = plan().trueLayout;
    QJsonArray frames;
    for (const QRect& r : layout.frames) {
        frames << QJsonObject{{"x", r.x()}, {"y", r.y()}, {"w", r.width()}, {"h", r.height()}};
    }
    const QPointF pivot = imported ? imported->truePivot : walkerPivot(settings.frameSize);
    const QPoint shift = pivotShift();
    return {
        {"atlas", QJsonObject{{"width", layout.size.width()}, {"height", layout.size.height()}}},
        {"pivot", QJsonObject{{"x", pivot.x() + shift.x()}, {"y", pivot.y() + shift.y()}}},
        {"frames", frames},
        {"frame", frame},
        {"position", QJsonObject{{"x", x}, {"y", feetOf(*this).y()}}}};
}

qsizetype Sheet::bytes() const
{
    // Two pages and two layouts. The imported frames are the same for every copy.
    const QSize size = plan().largestPage;
    return sizeof(Sheet) + 2 * (sizeof(Rgba) * size.width() * size.height()) +
           2 * sizeof(QRect) * plan().count();
}

const Plan& Sheet::plan() const
{
    if (!m_plan || m_plan->recipe != settings) {
        m_plan = std::make_shared<const Plan>(settings, imported);
    }
    return *m_plan;
}

Bake Sheet::emptyBake(int index) const
{
    const Page& wanted = plan().pageOf(index);
    return {.recipe = plan().recipe,
            .page = wanted,
            .origin = stage().originOf(wanted),
            .css = settings.css,
            .premultiplied = settings.premultiplied};
}

std::shared_ptr<const Bake> Sheet::baked(int index) const
{
    for (const auto& bake : {m_first, m_other}) {
        if (bake && bake->recipe == settings && bake->page.holds(index)) {
            return bake;
        }
    }
    Bake bake = emptyBake(index);
    Trace silent;
    bakePage(bake, plan(), silent);
    return m_other = std::make_shared<const Bake>(std::move(bake));
}

QRect Sheet::placeOf(int index) const
{
    return plan().layout.frames[index].translated(stage().originOf(plan().pageOf(index)));
}

QPoint Sheet::pivotOf(int index) const
{
    // About the golden angle, so that no two frames in a row slip the same way.
    constexpr double turn = 2.4;
    return plan().pivotOf(index) + QPoint(settings.pivotX, settings.pivotY) +
           roundHalfUp(settings.wander * direction(turn * index));
}

QPoint Sheet::pivotShift() const
{
    return QPoint(settings.pivotX, settings.pivotY) * (imported ? imported->shrink : 1);
}

bool Sheet::hasLanded() const
{
    const double atRest =
        settings.rules.jumpY(stage().ground, 0, 1.0 * longestJump / ticksPerSecond, seconds());
    return jumpLeft() == 0 && abs(feetOf(*this).y() - atRest) < 1;
}

bool Sheet::isAsBaked() const
{
    return !imported && settings.softness == 0 && !settings.reduce && !settings.jpeg;
}

Blit Sheet::blit() const
{
    const std::shared_ptr<const Bake> bake = baked(frame);
    const QRectF source = plan().layout.frames[frame].translated(-bake->page.area.topLeft());
    return {settings,
            bake->pixels,
            source.translated(cssDrift(*this), 0),
            pivotOf(frame),
            feetOf(*this),
            facingLeft,
            frame,
            bake->page.area.topLeft(),
            stage().originOf(bake->page),
            stage().view.topLeft(),
            isAsBaked()};
}

} // namespace pixelaula::sheet
