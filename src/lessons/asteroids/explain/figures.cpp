// The articles' figures.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/explain.h"

namespace pixelaula::asteroids {
namespace {

Mark asteroidPicture(QPointF centre, double radius)
{
    const QPointF corner(radius, radius);
    return mark::picture({centre - corner, centre + corner},
                         spriteSheet().image().copy(asteroidFrame));
}

Figure headingFigure(const Space& world)
{
    const QPointF centre(130, 100);
    const QPointF tip = centre + headingOf(exampleRotation) * 68;
    const QPointF corner(centre.x(), tip.y());
    const QPointF move = headingOf(exampleRotation) * world.settings.asteroidSpeed;
    Marks marks = dial(centre, 68);
    marks += {mark::line(centre, corner, Ink::Pink).dashed(),
              mark::line(corner, tip, Ink::Green).dashed(),
              mark::arrow(centre, tip, Ink::Blue),
              mark::dot(centre),
              mark::label(tip + QPointF(8, -12), "θ = " + formatDegrees(exampleRotation), Ink::Blue,
                          Qt::AlignRight),
              mark::label((centre + corner) / 2, "dy", Ink::Pink, Qt::AlignLeft),
              mark::label((corner + tip) / 2 - QPointF(4, 0), "dx", Ink::Green, Qt::AlignBottom),
              mark::label({218, 156}, "dx = " + formatNumber(move.x()), Ink::Green, Qt::AlignRight),
              mark::label({218, 176}, "dy = " + formatNumber(move.y()), Ink::Pink, Qt::AlignRight)};
    return {{0, 0, 300, 200}, marks};
}

Figure touchFigure(const Space& world)
{
    const double r = world.settings.waveRadius;
    const double shotRadius = world.settings.shotRadius;
    const double top = -r;
    const double bottom = std::max(r, exampleOffset.y() + shotRadius);
    const double height = (bottom - top) * 1.15;
    const QPointF middle((exampleOffset.x() + 14 - r) / 2, (top + bottom) / 2);
    QRectF bounds(0, 0, 1.5 * std::max(height, 46.0), std::max(height, 46.0));
    bounds.moveCenter(middle);

    Marks marks = twoCircles({}, exampleOffset, r, shotRadius, Ink::Yellow);
    const QPointF rim = headingOf(315) * r;
    marks +=
        {mark::line({}, rim, Ink::Orange),
         mark::dot({}),
         mark::label(rim / 2, "r = " + formatNumber(r), Ink::Orange, Qt::AlignRight | Qt::AlignTop),
         mark::label({exampleOffset.x() * 0.45, 0}, "dx = " + formatNumber(exampleOffset.x()),
                     Ink::Plain, Qt::AlignTop),
         mark::label({exampleOffset.x(), exampleOffset.y() * 0.4},
                     "dy = " + formatNumber(exampleOffset.y()), Ink::Plain, Qt::AlignRight),
         mark::label(exampleOffset * 0.4, "d = " + formatNumber(length(exampleOffset)), Ink::Blue,
                     Qt::AlignLeft | Qt::AlignBottom)};
    return {bounds, marks};
}

Figure fanFigure(const Space& world)
{
    constexpr double roomForLabel = 36;
    const Settings& settings = world.settings;
    const QPointF centre(150, 112);
    const QPointF shot = centre - headingOf(exampleRotation) * 96;
    Marks marks{mark::circle(centre, 30, Ink::Orange).dashed(),
                mark::arrow(shot, centre - headingOf(exampleRotation) * 34, Ink::Yellow).dashed(),
                labelBeyond(centre, shot, Text("Asteroids", "shot").toString(), Ink::Yellow)};
    const double share = settings.rules.fragmentRadius(settings.waveRadius, settings.fragments) /
                         settings.waveRadius;
    std::vector<double> rotations(settings.fragments);
    for (int k = 0; k < settings.fragments; ++k) {
        rotations[k] = settings.rules.fragmentRotation(exampleRotation, k, settings.spread,
                                                       settings.fragments, 0);
    }
    for (const double rotation : rotations) {
        const QPointF way = headingOf(rotation);
        marks += {mark::arrow(centre, centre + way * 52, Ink::Pink),
                  asteroidPicture(centre + way * 70, 30 * share)};
        const auto isClose = [&](double other) {
            return abs(std::remainder(other - rotation, 360)) < roomForLabel;
        };
        if (std::ranges::count_if(rotations, isClose) == 1) {
            marks.push_back(
                labelBeyond(centre, centre + way * 88, formatDegrees(rotation), Ink::Pink));
        }
    }
    return {{0, 0, 300, 225}, marks};
}

Figure sheetFigure(const Space& /*world*/)
{
    constexpr double scale = 3.6;
    const QPointF corner(8, 10);
    Marks marks = sheetMarks(Artwork(), corner, scale);
    const auto describeFrame = [&](const Text& name, std::span<const QRect> frames, double y,
                                   Ink ink) {
        const QRect& frame = frames.front();
        const QString place = QString("%1×%1, ").arg(frame.width()) + formatPoint(frame.topLeft());
        marks += {mark::label({162, y}, name.fill({{"F", frames.size()}}), ink, Qt::AlignRight)
                      .sized(1.21),
                  mark::label({162, y + 19}, place, Ink::Plain, Qt::AlignRight)};
    };
    describeFrame(Text("Asteroids", "Ship: {F} frames"), shipFrames, 22, Ink::Green);
    describeFrame(Text("Asteroids", "Shot: {F} frames"), shotFrames, 78, Ink::Yellow);
    describeFrame(Text("Asteroids", "Asteroid"), std::array{asteroidFrame}, 134, Ink::Orange);
    return {{0, 0, 300, 200}, marks};
}

Figure treeFigure(const Space& world)
{
    const QRectF bounds(0, 0, 300, 150);
    return {bounds, treeMarks(world.settings, bounds.adjusted(4, 2, -4, -2))};
}

} // namespace

std::vector<Illustration> figures()
{
    return {{"heading", 1.5, headingFigure},
            {"touch", 1.5, touchFigure},
            {"fan", 4.0 / 3, fanFigure},
            {"tree", 2, treeFigure},
            {"sheet", 1.5, sheetFigure}};
}

} // namespace pixelaula::asteroids
