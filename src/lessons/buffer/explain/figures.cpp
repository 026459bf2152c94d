// The articles' figures, drawn by the rules that they explain.
#include "core/numbers.h"
#include "core/patterns.h"
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/explain.h"
#include "raster/disc.h"

#include <bit>

namespace pixelaula::buffer {
namespace {

constexpr QRectF memoryBounds(-0.2, -0.9, 12.4, 6.9);
constexpr QRectF bytesBounds(0, 0, 24, 12.5);
constexpr QRectF quarterBounds(-2.2, -1.7, 11.4, 9.9);
constexpr QRectF blendsBounds(0, 0, 132, 74);
constexpr QRectF bayerBounds(-0.1, -0.9, 10.2, 5.1);

Marks numberedBox(const QRectF& rect, const QString& text, Ink ink)
{
    return {mark::box(rect, ink).filled(), mark::label(rect.center(), text)};
}

/// A buffer of 4×3 as a picture, and as it lies in memory.
Figure memoryFigure(const Buffer& /*world*/)
{
    constexpr int width = 4;
    constexpr std::array rowInks{Ink::Orange, Ink::Blue, Ink::Green};
    Marks marks{mark::label({4, -0.45}, "x =", Ink::Faint, Qt::AlignLeft),
                mark::arrow({6, 3.25}, {6, 4.05})};
    for (int y = 0; y < std::ssize(rowInks); ++y) {
        const QString row = "y = " + QString::number(y);
        marks += {mark::label({3.9, y + 0.5}, row, rowInks[y], Qt::AlignLeft),
                  mark::label({width * (y + 0.5), 5.3}, row, rowInks[y], Qt::AlignBottom)};
        for (int x = 0; x < width; ++x) {
            const qsizetype i = pixelIndex(x, y, width);
            marks += numberedBox(QRectF(4 + x, y, 1, 1), QString::number(i), rowInks[y]);
            marks += numberedBox(QRectF(i, 4.3, 1, 1), QString::number(i), rowInks[y]);
        }
    }
    for (int x = 0; x < width; ++x) {
        marks.push_back(mark::label({4.5 + x, -0.45}, QString::number(x), Ink::Faint));
    }
    return {memoryBounds, marks};
}

/// The four bytes in memory's order, and crossing over into the word's.
Figure bytesFigure(const Buffer& world)
{
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(brushBytes(world.settings));
    constexpr std::array inks{Ink::Pink, Ink::Green, Ink::Blue, Ink::Violet};
    const QRectF swatch(0.6, 2, 3, 3);
    Marks marks{mark::swatch(swatch, QColor(bytes[0], bytes[1], bytes[2], bytes[3])),
                mark::box(swatch), mark::label({3.4, 10.5}, "0x").sized(1.3)};
    for (int i = 0; i < 4; ++i) {
        const QRectF stored(5 + 4.6 * i, 2, 4.2, 3);
        const QRectF digits(5 + 4.6 * (3 - i), 9, 4.2, 3);
        marks += numberedBox(stored, QString::number(bytes[i]), inks[i]);
        marks += numberedBox(digits, formatHex(bytes[i], 2), inks[i]);
        marks += {mark::label({stored.center().x(), 1}, QChar("RGBA"[i]), inks[i]).sized(1.3),
                  mark::arrow({stored.center().x(), 5.3}, {digits.center().x(), 8.6}, inks[i])};
    }
    return {bytesBounds, marks};
}

/// dx² + dy² for each pixel of the disc's lower right quarter.
Figure quarterFigure(const Buffer& world)
{
    constexpr int side = 8;
    Marks marks = mark::grid({0, 0, side, side});
    marks += {mark::label({side / 2.0, -1.2}, "dx", Ink::Blue),
              mark::label({-1.5, side / 2.0}, "dy", Ink::Blue)};
    for (int dy = 0; dy < side; ++dy) {
        marks += {mark::label({dy + 0.5, -0.45}, QString::number(dy), Ink::Blue),
                  mark::label({-0.45, dy + 0.5}, QString::number(dy), Ink::Blue)};
        for (int dx = 0; dx < side; ++dx) {
            const QString sum = QString::number(dx * dx + dy * dy);
            const QRectF cell(dx, dy, 1, 1);
            marks += raster::isInside(dx, dy, world.settings.radius)
                         ? numberedBox(cell, sum, Ink::Orange)
                         : Marks{mark::label(cell.center(), sum, Ink::Faint)};
        }
    }
    return {quarterBounds, marks};
}

Figure blendsFigure(const Buffer& world)
{
    constexpr int side = 64;
    Marks marks;
    for (const Blend blend : {Blend::Over, Blend::Additive}) {
        PixelBuffer picture(QSize(side, side));
        Trace trace;
        drawMixing(picture, QPoint(side, side) / 2,
                   {world.settings.brush().colour, 0.6, blend, &world.settings.rules}, trace);
        const bool over = blend == Blend::Over;
        const QRectF place(over ? 0 : blendsBounds.width() - side, 0, side, side);
        const Text name = over ? Text("Buffer", "Over") : Text("Buffer", "Additive");
        marks +=
            {mark::picture(place, picture.image()),
             mark::label({place.center().x(), side}, name.toString(), Ink::Plain, Qt::AlignBottom)};
    }
    return {blendsBounds, marks};
}

/// The matrix, with the places that a density of one half beats; and a disc made with it.
Figure bayerFigure(const Buffer& world)
{
    constexpr int reach = 16;
    PixelBuffer picture(QSize(2 * reach + 1, 2 * reach + 1));
    picture.fill(picture.rect(), mixingGround);
    Trace trace;
    drawDitherDisc(picture, {QPoint(reach, reach), reach}, {world.settings.brush().colour}, trace);

    Marks marks = mark::grid({0, 0, 4, 4});
    marks += {mark::label({2, -0.5}, "M").sized(1.3), mark::arrow({4.3, 2}, {5.1, 2}),
              mark::picture({5.4, -0.5, 4.6, 4.6}, picture.image())};
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            const QRectF cell(x, y, 1, 1);
            const QString number = QString::number(bayerMatrix[y][x]);
            marks += 0.5 > bayer(x, y) ? numberedBox(cell, number, Ink::Orange)
                                       : Marks{mark::label(cell.center(), number)};
        }
    }
    return {bayerBounds, marks};
}

} // namespace

std::vector<Illustration> figures()
{
    const auto aspect = [](const QRectF& bounds) { return bounds.width() / bounds.height(); };
    return {{"memory", aspect(memoryBounds), memoryFigure},
            {"bytes", aspect(bytesBounds), bytesFigure},
            {"quarter", aspect(quarterBounds), quarterFigure},
            {"blends", aspect(blendsBounds), blendsFigure},
            {"bayer", aspect(bayerBounds), bayerFigure}};
}

} // namespace pixelaula::buffer
