#include "lessons/crater/drawing/artwork.h"

#include "core/random.h"
#include "lessons/crater/layout.h"
#include "raster/disc.h"

namespace pixelaula::crater {
namespace {

constexpr Rgba paperWhite{255, 255, 255};
constexpr Rgba headingInk{44, 54, 104};
constexpr Rgba bodyInk{140, 152, 186};
constexpr Rgba brandBlue{58, 104, 226};
constexpr Rgba brandOrange{255, 132, 44};
constexpr Rgba brandGreen{28, 178, 132};
constexpr Rgba brandPink{240, 84, 134};
constexpr Rgba brandYellow{255, 200, 62};

/// A box with a light upper edge and a dark lower one, and its shadow on the page.
void paintPanel(PixelBuffer& page, const QRect& rect, Rgba colour)
{
    page.fill(rect.translated(1, 2), {190, 202, 228});
    page.fill(rect, mix(colour, headingInk, 0.3));
    page.fill(rect.adjusted(0, 0, -1, -1), mix(colour, paperWhite, 0.4));
    page.fill(rect.adjusted(1, 1, -1, -1), colour);
}

/// Dashes that stand for a line of words.
void paintWords(PixelBuffer& page, const QRect& line, Rgba colour)
{
    Random random = Random(line.x()).fork(line.y());
    for (int x = line.left(); x < line.right() - 2;) {
        const int letters = random.whole(5, 15);
        page.fill(QRect(x, line.y(), letters, line.height()) & line, colour);
        x += letters + 2;
    }
}

/// Each # of the rows becomes a square of that side.
void paintGlyph(PixelBuffer& page, QPoint corner, int side, Rgba colour, const QString& rows)
{
    QPoint at;
    for (const QChar letter : rows) {
        if (letter == '#') {
            page.fill({corner + at * side, QSize(side, side)}, colour);
        }
        at = letter == ' ' ? QPoint(0, at.y() + 1) : at + QPoint(1, 0);
    }
}

void paintNavbar(PixelBuffer& page)
{
    page.fill(partRects[Navbar].translated(0, 2), {190, 202, 228});
    for (int x = 0; x < page.width(); ++x) {
        page.fill({x, 0, 1, 14}, mix(brandBlue, {132, 84, 226}, x / 240.0));
    }
    paintGlyph(page, {6, 3}, 2, brandYellow, "..#.. .###. ##.## #####");
    paintWords(page, {19, 5, 26, 4}, paperWhite);
    for (const int x : {62, 84, 106}) {
        page.fill({x, 6, 16, 2}, x == 62 ? paperWhite : Rgba{190, 204, 255});
    }
    page.fill({62, 12, 16, 2}, brandYellow);
    page.fill({146, 4, 52, 6}, paperWhite);
    page.fill({147, 3, 50, 8}, paperWhite);
    paintGlyph(page, {149, 4}, 1, brandBlue, ".##. #..# #..# .### ....# .....#");
    paintWords(page, {158, 6, 24, 2}, {200, 208, 230});
}

void paintCard(PixelBuffer& page)
{
    paintPanel(page, partRects[Card], paperWhite);
    Trace silent;
    drawDisc(page, {{156, 32}, 5.5}, {brandYellow}, silent);
    paintGlyph(page, {153, 30}, 1, headingInk, ".#...# .#...# . #.....# .#...# ..###");
    paintWords(page, {166, 28, 30, 3}, headingInk);
    paintWords(page, {166, 34, 26, 2}, bodyInk);
    int x = 152;
    for (const int height : {7, 11, 9, 15, 12, 18, 16, 22}) {
        page.fill({x, 62 - height, 7, height},
                  height > 20 ? brandOrange : mix(brandGreen, brandBlue, height / 18.0));
        x += 10;
    }
    page.fill({150, 62, 81, 1}, bodyInk);
}

void paintControls(PixelBuffer& page)
{
    paintPanel(page, partRects[Button], brandOrange);
    paintGlyph(page, {151, 79}, 1, paperWhite, "## #### ###### ####### ###### #### ##");
    paintWords(page, {162, 81, 20, 3}, paperWhite);
    paintPanel(page, partRects[OtherButton], brandGreen);
    paintGlyph(page, {198, 80}, 1, paperWhite, "......## .....## ##..## .#### ..##");
    paintWords(page, {210, 81, 20, 3}, paperWhite);

    paintPanel(page, partRects[Icon], brandPink);
    paintGlyph(page, {174, 105}, 2, paperWhite, ".##.##. ####### ####### .#####. ..###.. ...#");
    paintPanel(page, partRects[OtherIcon], brandYellow);
    page.fill({209, 106, 18, 12}, paperWhite);
    paintGlyph(page, {209, 106}, 2, brandOrange, "#.......# .#.....# ..#...# ...###");
}

} // namespace

const PixelBuffer& webPage()
{
    static const PixelBuffer picture = [] {
        PixelBuffer page(pageRect.size());
        for (int y = 0; y < page.height(); ++y) {
            page.fill({0, y, page.width(), 1}, mix({232, 240, 254}, {218, 226, 248}, y / 135.0));
        }
        paintNavbar(page);
        paintPanel(page, partRects[Image], paperWhite);
        const PixelBuffer photo = landscape(partRects[Image].size());
        page.copy(photo, photo.rect(), partRects[Image].topLeft());
        paintCard(page);
        paintPanel(page, partRects[Paragraph], paperWhite);
        page.fill({12, 102, 2, 20}, brandPink);
        paintWords(page, {18, 102, 64, 4}, headingInk);
        for (const int y : {110, 115, 120}) {
            paintWords(page, {18, y, y == 120 ? 92 : 134, 2}, bodyInk);
        }
        paintControls(page);
        return page;
    }();
    return picture;
}

const PixelBuffer& backWall()
{
    static const PixelBuffer picture = [] {
        PixelBuffer wall(pageRect.size());
        wall.fill(pageRect, {48, 40, 60});
        Random random(8);
        for (int y = 0; y < wall.height(); y += 5) {
            for (int x = y % 2 * -5; x < wall.width(); x += 10) {
                wall.fill({x, y, 9, 4}, mix({62, 52, 76}, {78, 60, 82}, random.unit()));
            }
        }
        return wall;
    }();
    return picture;
}

} // namespace pixelaula::crater
