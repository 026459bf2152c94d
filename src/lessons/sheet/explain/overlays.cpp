// What the window draws over the canvas: overlays, handles and captions.
#include "lessons/sheet/css.h"
#include "lessons/sheet/explain/explain.h"

namespace pixelaula::sheet {
namespace {

bool showsBench(const Sheet& world)
{
    return world.baking && world.baking->bench;
}

Marks gridMarks(const Sheet& world)
{
    Marks marks;
    for (int i = world.page().first; i <= world.page().last && !showsBench(world); ++i) {
        marks.push_back(mark::box(world.placeOf(i), Ink::Blue));
    }
    return marks;
}

Marks pivotMarks(const Sheet& world)
{
    Marks marks;
    if (world.baking) {
        return marks;
    }
    for (int i = world.page().first; i <= world.page().last; ++i) {
        marks.push_back(mark::dot(world.placeOf(i).topLeft() + world.pivotOf(i), Ink::Green));
    }
    const QPointF view = world.stage().view.topLeft();
    const Blit blit = world.blit();
    const QRectF target = blit.target().translated(view);
    return marks += {mark::box(target, Ink::Blue).dashed(),
                     mark::dot(target.topLeft() + blit.offset(), Ink::Green)};
}

Table frameTable(const Sheet& world)
{
    constexpr int mostRows = 10;
    const std::vector<QRect>& frames = world.plan().trueLayout.frames;
    const int count = world.plan().count();
    Table table{{"i", "x", "y", "w×h"}};
    for (int i = 0; i < count; ++i) {
        if (i == mostRows - 2 && count > mostRows) {
            table.push_back({"…", "…", "…", "…"});
            i = count - 1;
        }
        table.push_back({QString::number(i), QString::number(frames[i].x()),
                         QString::number(frames[i].y()),
                         QString("%1×%2").arg(frames[i].width()).arg(frames[i].height())});
    }
    return table;
}

Table cssTable(const Sheet& world)
{
    Table table = cssRule(world);
    table.insert(table.begin(), {"CSS", Text("Sheet", "Value").toString()});
    return table;
}

/// The pivot of the first frame in sight, before the learner's shift, on the canvas.
QPoint restingPivot(const Sheet& world)
{
    const int first = world.page().first;
    return world.placeOf(first).topLeft() + world.plan().pivotOf(first);
}

/// The two handles sit apart, on the lines that cross at the pivot, so that either can be taken.
Handle pivotHandle(const QString& parameter, QPoint axis)
{
    return {parameter,
            [axis](const Sheet& world) -> std::optional<QPointF> {
                QPoint point =
                    restingPivot(world) + QPoint(world.settings.pivotX, world.settings.pivotY);
                point.setX(axis.x() == 1 ? point.x()
                                         : world.placeOf(world.page().first).right() + 1);
                return world.baking ? std::nullopt : std::optional<QPointF>(point);
            },
            [axis](const Sheet& world, QPointF point) {
                return QPointF::dotProduct(point - restingPivot(world), axis);
            }};
}

} // namespace

std::vector<Overlay> overlays()
{
    return {{.id = "grid", .label = Text("Sheet", "Grid"), .marks = gridMarks},
            {.id = "pivot", .label = Text("Sheet", "Pivot"), .marks = pivotMarks},
            {.id = "frames", .label = Text("Sheet", "Frame table"), .table = frameTable},
            {.id = "css", .label = Text("Sheet", "CSS rule"), .table = cssTable}};
}

std::vector<Handle> handles()
{
    return {pivotHandle("pivotX", {1, 0}), pivotHandle("pivotY", {0, 1})};
}

Marks captions(const Sheet& world, std::optional<Cursor> /*cursor*/)
{
    constexpr Qt::Alignment inCorner = Qt::AlignBottom | Qt::AlignRight;
    if (world.baking) {
        return showsBench(world) ? Marks{mark::label({0, 0}, QString("%1×").arg(oversampling),
                                                     Ink::Plain, inCorner)}
                                 : Marks();
    }
    QStringList lines;
    if (world.settings.jpeg) {
        const std::shared_ptr<const Bake> bake = world.baked(world.frame);
        lines << Text("Sheet", "JPEG: {jpeg} bytes. PNG: {png} bytes.")
                     .fill({{"jpeg", bake->jpegBytes}, {"png", bake->pngBytes}});
    }
    if (world.imported && world.imported->shrink > 1) {
        lines << Text("Sheet", "Shown at 1/{n} of its size").fill({{"n", world.imported->shrink}});
    }
    if (world.imported && world.settings.rules != Rules()) {
        lines << Text("Sheet", "Rules for the feet and the hip do not change imported art.")
                     .toString();
    }
    if (world.playsTags()) {
        constexpr int longestName = 30;
        const QString name = world.playlist->name.left(longestName);
        lines << Text("Sheet", "Tag: {name} (↓ for the next)")
                     .fill({{"name",
                             name.isEmpty() ? Text("Sheet", "all frames").toString() : name}});
    }
    return lines.isEmpty() ? Marks()
                           : Marks{mark::label(world.stage().view.topLeft(), lines.join('\n'),
                                               Ink::Plain, inCorner)};
}

QString describe(const Sheet& world)
{
    const QSize size = world.plan().trueLayout.size;
    return Text("Sheet", "A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of "
                         "0 to {last}.")
        .fill({{"w", size.width()},
               {"h", size.height()},
               {"i", world.frame},
               {"last", world.plan().count() - 1}});
}

} // namespace pixelaula::sheet
