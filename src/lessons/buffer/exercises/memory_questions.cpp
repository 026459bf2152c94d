// Where a pixel lies, and what its four bytes are.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/buffer/exercises/exercises.h"
#include "raster/steps.h"

#include <bit>

namespace pixelaula::buffer {
namespace {

Rehearsal<Buffer> onePixel(QSize size, QPoint pixel)
{
    return painted(size, {{Tool::Pixel, pixel, 0, Settings().brush()}});
}

/// With all the rows in view, because the index counts them.
Setup indexShown(const Rehearsal<Buffer>& run)
{
    Setup setup = lookingAt(run.world().paint.rect(), run.shownAt({"stroke"}, {"index"}));
    setup.overlays = {"indices"};
    return setup;
}

/// How far into the buffer's memory its one painted pixel lies.
int paintedIndex(const PixelBuffer& paint)
{
    const Rgba* first = paint.pixels();
    return static_cast<int>(std::find_if(first, first + paint.width() * paint.height(),
                                         [](Rgba pixel) { return pixel.alpha > 0; }) -
                            first);
}

/// Multiples of 16, and a little more, are easy to turn into hexadecimal by hand.
Rgba easyColour(Random& random)
{
    std::array<std::uint8_t, 4> bytes{0, 0, 0, 255};
    for (int channel = 0; channel < 3; ++channel) {
        const int sixteens = random.whole(1, 14);
        bytes[channel] = 16 * sixteens + random.pick(std::array{0, 4, 8, 10});
    }
    return std::bit_cast<Rgba>(bytes);
}

Figure pixelInBuffer(QSize size, QPoint pixel)
{
    const QRectF buffer({}, size);
    const QSizeF paper = buffer.size().expandedTo({size.height() * 1.5, 0}) * 1.3;
    const QPointF at = centreOf(pixel);
    return {{buffer.center() - QPointF(paper.width(), size.height() + paper.width() / 5) / 2,
             QSizeF(paper.width(), size.height() + paper.width() / 5)},
            {mark::box(buffer),
             mark::box(QRectF(0, 0, size.width(), pixel.y()), Ink::Blue).filled(),
             mark::dot(at, Ink::Orange),
             mark::label(at, formatPoint(pixel), Ink::Orange,
                         at.y() > buffer.center().y() ? Qt::AlignTop : Qt::AlignBottom),
             mark::label({buffer.center().x(), 0}, formatNumber(size.width()), Ink::Plain,
                         Qt::AlignTop),
             mark::label({0, buffer.center().y()}, formatNumber(size.height()), Ink::Plain,
                         Qt::AlignLeft)}};
}

Figure bytesInMemory(Rgba colour)
{
    Marks marks{mark::swatch({0, -1, 4, 0.5}, QColor(colour.red, colour.green, colour.blue))};
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(colour);
    for (int i = 0; i < 4; ++i) {
        marks += {mark::box({1.0 * i, 0, 1, 0.7}),
                  mark::label({i + 0.5, 0}, QChar("RGBA"[i]), Ink::Plain, Qt::AlignTop),
                  mark::label({i + 0.5, 0.35}, formatNumber(bytes[i])).sized(1.3)};
    }
    return {{-0.4, -1.2, 4.8, 2.1}, marks};
}

constexpr int sampleRadius = 30;

Setup colourSetup(Rgba colour)
{
    return {.scene = {.lesson = lesson().id,
                      .params = {{"red", colour.red},
                                 {"green", colour.green},
                                 {"blue", colour.blue},
                                 {"radius", sampleRadius},
                                 {"glowRadius", 0}}},
            .formulas = {"word"}};
}

/// Stops where the disc's last pixel is stored.
Setup colourStored(Rgba colour)
{
    const Settings usual;
    Setup setup = colourSetup(colour);
    setup.scene.step = {
        "disc", 1, {usual.width / 2, usual.height / 2 + sampleRadius}, raster::steps::stored.id};
    return setup;
}

} // namespace

Question askIndex(Random random)
{
    const int w = 10 * random.whole(3, 16);
    const int h = 10 * random.whole(2, 9);
    const int x = random.whole(2, w - 1);
    const int y = random.whole(2, h - 1);
    const Rehearsal<Buffer> run = onePixel({w, h}, {x, y});
    const int i = paintedIndex(run.world().paint);
    const auto indexAndByte = [](qsizetype index) { return Answer{1.0 * index, 4.0 * index}; };
    Variables v = run.variablesAt({"stroke"});
    v.merge({{"h", h}, {"byte", 4 * i}});
    return {
        .prompt =
            Text("Buffer",
                 "A buffer is {w} pixels wide and {h} high, with 4 bytes a pixel. What is the "
                 "index i = {=i} of pixel ({x}, {y}), and how many bytes come before it?")
                .fill(v),
        .figure = pixelInBuffer({w, h}, {x, y}),
        .labels = {Text("Buffer", "Index").toString(),
                   Text("Buffer", "Bytes before it").toString()},
        .answer = indexAndByte(i),
        .mistakes = {{indexAndByte(pixelIndex(y, x, w)),
                      Text("Buffer", "You swapped x and y. The second number, y, counts the rows.")
                          .toString()},
                     {indexAndByte(pixelIndex(x, y, h)),
                      Text("Buffer", "You used the height. A row is as long as the buffer is wide.")
                          .toString()},
                     {{1.0 * i, 1.0 * i},
                      Text("Buffer", "The index is right, but each pixel before it takes 4 bytes.")
                          .toString()}},
        .hint = Text("Buffer", "Skip {y} whole rows of {w} pixels, then {x} pixels more.").fill(v),
        .solution = Text("Buffer", "i = {i=}; 4·{i} = {byte} bytes").fill(v),
        .showMe = indexShown(run)};
}

Question askPlace(Random random)
{
    const int w = random.whole(7, 12);
    const int h = random.whole(4, 6);
    const int x = random.whole(1, w - 1);
    const int y = random.whole(1, h - 1);
    const QRect cells(0, 0, w, h);
    const Rehearsal<Buffer> run = onePixel(cells.size(), {x, y});
    const int i = paintedIndex(run.world().paint);
    const auto cell = [](int column, int row) { return Answer{1.0 * column, 1.0 * row}; };
    const Variables v = run.variablesAt({"stroke"});
    return {
        .prompt = Text("Buffer", "This buffer is w = {w} pixels wide, and pixel (x, y) has the "
                                 "index {=i}. Paint the pixel whose index is {i}.")
                      .fill(v),
        .figure = numberedGrid(cells),
        .kind = AnswerKind::Cells,
        .cells = cells,
        .answer = cell(x, y),
        .mistakes =
            {{cell(x - 1, y),
              Text("Buffer", "You counted from 1. The first pixel has the index 0.").toString()},
             {cell(i / h, i % h),
              Text("Buffer", "You counted down the columns. Memory runs along the rows.")
                  .toString()}},
        .hint = Text("Buffer", "Divide {i} by {w}. The whole part is y, and the remainder is x.")
                    .fill(v),
        .solution = Text("Buffer", "{i=}, so it is pixel {pixel}").fill(v),
        .showMe = indexShown(run)};
}

Question askWord(Random random)
{
    const Setup setup = colourStored(easyColour(random));
    const PixelBuffer paint = Timeline(lesson(), setup.scene).canvas();
    const Rgba c = paint.at({paint.width() / 2, paint.height() / 2});
    if (c.red == c.green || c.green == c.blue || c.blue == c.red) {
        return askWord(random); // Two of the choices could look alike.
    }
    // The right word, then those that spell RRGGBBAA, AARRGGBB and BBGGRRAA.
    QStringList words{wordOf(c), wordOf({c.alpha, c.blue, c.green, c.red}),
                      wordOf({c.blue, c.green, c.red, c.alpha}),
                      wordOf({c.alpha, c.red, c.green, c.blue})};
    const int turn = random.whole(0, 3);
    std::ranges::rotate(words, words.end() - turn);
    const auto choice = [turn](int unturned) { return Answer{1.0 * ((unturned + turn) % 4)}; };
    const Variables v{{"r", c.red},
                      {"g", c.green},
                      {"b", c.blue},
                      {"word", wordOf(c)},
                      {"R", formatHex(c.red, 2)},
                      {"G", formatHex(c.green, 2)},
                      {"B", formatHex(c.blue, 2)}};
    return {
        .prompt = Text("Buffer", "A pixel's bytes in memory are R = {r}, G = {g}, B = {b} and A = "
                                 "255. The first byte is the smallest part of the number "
                                 "(little-endian). Which hexadecimal number is it?")
                      .fill(v),
        .figure = bytesInMemory(c),
        .kind = AnswerKind::Choice,
        .labels = words,
        .answer = choice(0),
        .mistakes =
            {{choice(1),
              Text("Buffer",
                   "That is the order in memory. In a number, the smallest part is written last.")
                  .toString()},
             {choice(2),
              Text("Buffer", "Alpha is in its place, but red and blue are swapped.").toString()},
             {choice(3),
              Text("Buffer",
                   "Alpha is the last byte, so it is the largest part and is written first.")
                  .toString()}},
        .hint =
            Text("Buffer", "The order is 0xAABBGGRR. Each pair of digits is sixteens, then ones.")
                .toString(),
        .solution = Text("Buffer", "A = FF, B = {B}, G = {G}, R = {R}: {word}").fill(v),
        .showMe = setup};
}

Question askColour(Random random)
{
    const Rgba wanted = easyColour(random);
    const auto unmet = [wanted](const Buffer& world) {
        const Rgba now = world.settings.brush().colour;
        if (now == wanted) {
            return QString();
        }
        if (now.red == wanted.blue && now.blue == wanted.red && now.red != now.blue) {
            return Text("Buffer", "Red and blue are swapped: red is the last pair of digits.")
                .toString();
        }
        const auto [id, byte] = now.red != wanted.red       ? std::pair("red", wanted.red)
                                : now.green != wanted.green ? std::pair("green", wanted.green)
                                                            : std::pair("blue", wanted.blue);
        return Text("Buffer",
                    "{channel} is not right yet. Its digits are {digits}: sixteens, then ones.")
            .fill({{"channel", parameterNamed(lesson(), id).label.toString()},
                   {"digits", formatHex(byte, 2)}});
    };
    return {.prompt =
                Text("Buffer",
                     "Set red, green and blue so that the disc's pixels hold the number {word}.")
                    .fill({{"word", wordOf(wanted)}}),
            .kind = AnswerKind::Goal,
            .solution = wordOf(wanted) + " = " + Value(wanted).toString(0),
            .start = colourSetup(Settings().brush().colour),
            .unmet = unmet,
            .showMe = colourStored(wanted)};
}

} // namespace pixelaula::buffer
