// The articles' figures, each drawn by the code that it illustrates.
#include "core/numbers.h"
#include "lessons/sheet/drawing/drawing.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {
namespace {

constexpr double figureWidth = 300;

struct Panel {
    PixelBuffer picture;
    QString label;
};

/// Square pictures side by side, each with its label below.
Figure panels(const std::vector<Panel>& all, double aspect)
{
    constexpr double gap = 4;
    const double side = (figureWidth + gap) / static_cast<double>(all.size()) - gap;
    Figure figure{{0, 0, figureWidth, figureWidth / aspect}};
    QRectF place(0, 0, side, side);
    for (const Panel& panel : all) {
        figure.marks +=
            {mark::picture(place, panel.picture.image()),
             mark::label({place.center().x(), side}, panel.label, Ink::Plain, Qt::AlignBottom)};
        place.translate(side + gap, 0);
    }
    return figure;
}

/// The walker's first frame at three times its size, as those settings would draw it.
PixelBuffer portrait(const Settings& settings)
{
    Sheet world;
    world.settings = settings;
    world.settings.frames = 1;
    world.settings.scale = 3;
    Blit blit = world.blit();
    blit.position = blit.offset();
    PixelBuffer picture(blit.target().size().toSize());
    picture.fill(picture.rect(), {44, 46, 104});
    Trace silent;
    drawBlit(picture, picture.rect(), blit, silent);
    return picture;
}

Figure atlasFigure(const Sheet& world)
{
    const std::shared_ptr<const Bake> bake = world.baked(0);
    const int shown = std::min(3, bake->page.last + 1);
    const std::vector<QRect>& frames = world.plan().layout.frames;
    const QImage picture =
        onChequers(bake->pixels, 2)
            .image()
            .copy(0, 0, frames[shown - 1].right() + 1 + world.settings.spacing().margin(),
                  bake->pixels.height());
    const double zoom = std::min(280.0 / picture.width(), 98.0 / picture.height());
    const QTransform place = QTransform::fromTranslate(10, 30).scale(zoom, zoom);
    const QRectF whole = place.mapRect(QRectF(picture.rect()));
    Marks marks{mark::picture(whole, picture)};
    for (int i = 0; i < shown; ++i) {
        const QRectF box = place.mapRect(QRectF(frames[i]));
        const QPointF foot(box.left(), whole.bottom() + 18);
        marks += {mark::box(box, Ink::Blue), mark::line(box.bottomLeft(), foot, Ink::Pink),
                  mark::label(foot, QString("x = %1").arg(world.plan().trueLayout.frames[i].x()),
                              Ink::Pink, Qt::AlignRight | Qt::AlignTop)};
    }
    const QRectF first = place.mapRect(QRectF(frames[0]));
    const QPointF middle(first.center().x(), 22);
    marks += {mark::arrow(middle, {first.left(), 22}, Ink::Blue),
              mark::arrow(middle, {first.right(), 22}, Ink::Blue),
              mark::label(middle, QString("FR = %1").arg(world.plan().trueLayout.frames[0].width()),
                          Ink::Blue, Qt::AlignTop),
              mark::label({290, 22}, QString("P = %1").arg(world.settings.padding), Ink::Pink,
                          Qt::AlignTop | Qt::AlignLeft)};
    return {{0, 0, figureWidth, figureWidth / 2}, marks};
}

Figure pivotFigure(const Sheet& world)
{
    const QRect frame = world.plan().layout.frames[0];
    const double zoom = 130.0 / std::max(frame.width(), frame.height());
    const QRectF box(QPointF(85, 24), QSizeF(frame.size()) * zoom);
    const QPoint pivot =
        world.plan().pivotOf(0) + QPoint(world.settings.pivotX, world.settings.pivotY);
    const QPointF feet = box.topLeft() + QPointF(pivot) * zoom;
    const QString numbers = formatPoint(pivot);
    return {
        {0, 0, figureWidth, figureWidth / 1.8},
        {mark::picture(box, onChequers(world.baked(0)->pixels, 2).image().copy(frame)),
         mark::box(box, Ink::Blue),
         mark::line({10, feet.y()}, {290, feet.y()}, Ink::Green).dashed(),
         mark::line({feet.x(), box.top() - 8}, {feet.x(), box.bottom() + 8}, Ink::Green).dashed(),
         mark::swatch({feet - QPointF(4, 4), QSizeF(8, 8)}, Qt::white), mark::dot(feet, Ink::Green),
         mark::dot(box.topLeft(), Ink::Blue),
         mark::label(box.topLeft(), formatPoint({}), Ink::Blue, Qt::AlignLeft | Qt::AlignTop),
         mark::label({box.right(), feet.y()}, Text("Sheet", "Pivot").toString() + "\n" + numbers,
                     Ink::Green, Qt::AlignRight | Qt::AlignTop),
         mark::arrow({40, 50}, {40, 100}), mark::label({40, 75}, "y", Ink::Plain, Qt::AlignLeft)}};
}

Figure stagesFigure(const Sheet& world)
{
    Trace silent;
    Recipe recipe = world.settings;
    recipe.frameSize = std::min(recipe.frameSize, Recipe().frameSize);
    recipe.light = recipe.outline = false;
    Bench bench(recipe.frameSize);
    bakeWalker(bench, recipe, 0, silent);
    const PixelBuffer flat = bench.frame;
    addLight(bench, silent);
    addOutline(bench, silent);
    return panels({{onChequers(bench.smooth, 2 * oversampling), Text("Sheet", "Smooth").toString()},
                   {onChequers(flat, 2), Text("Sheet", "Cells").toString()},
                   {onChequers(bench.frame, 2), Text("Sheet", "Finished").toString()}},
                  2.5);
}

Figure haloFigure(const Sheet& /*world*/)
{
    static const std::array pictures = [] {
        Settings settings;
        settings.linear = settings.matte = true;
        const PixelBuffer halo = portrait(settings);
        settings.bleed = true;
        return std::array{halo, portrait(settings)};
    }();
    return panels({{pictures[0], Text("Sheet", "White matte").toString()},
                   {pictures[1], Text("Sheet", "Alpha bleed").toString()}},
                  1.75);
}

Figure jpegFigure(const Sheet& world)
{
    static const PixelBuffer lossless = portrait({});
    Settings settings;
    settings.jpeg = true;
    settings.quality = world.settings.quality;
    return panels(
        {{lossless, "PNG"}, {portrait(settings), QString("JPEG, q = %1").arg(settings.quality)}},
        1.75);
}

} // namespace

std::vector<Illustration> figures()
{
    return {{"atlas", 2, atlasFigure},
            {"pivot", 1.8, pivotFigure},
            {"stages", 2.5, stagesFigure},
            {"halo", 1.75, haloFigure},
            {"jpeg", 1.75, jpegFigure}};
}

} // namespace pixelaula::sheet
