// What resources/pages/asteroids.js is given.
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/explain/explain.h"

#include <QJsonArray>

namespace pixelaula::asteroids {
namespace {

constexpr QPoint sheetInArt(0, field.height());

QImage skyAboveSheet(const PixelBuffer& sheet)
{
    PixelBuffer art((nebula().rect() | sheet.rect().translated(sheetInArt)).size());
    art.copy(nebula(), nebula().rect(), {});
    art.copy(sheet, sheet.rect(), sheetInArt);
    return art.image();
}

QJsonArray framesInArt(std::span<const QRect> frames)
{
    QJsonArray list;
    for (const QRect& frame : frames) {
        const QPoint corner = sheetInArt + frame.topLeft();
        list << QJsonArray{corner.x(), corner.y(), frame.width()};
    }
    return list;
}

} // namespace

TakeHome takeHome(const Space& world)
{
    return {.script = "asteroids",
            .instructions = lesson().howToPlay,
            .values = {{"width", field.width()},
                       {"height", field.height()},
                       {"ticksPerSecond", ticksPerSecond},
                       {"waveStart", QJsonArray{waveStart.x(), waveStart.y()}},
                       {"shieldTicks", shieldTicks},
                       {"mostAsteroids", mostAsteroids},
                       {"shipFrames", framesInArt(world.artwork->ship)},
                       {"shotFrames", framesInArt(shotFrames)},
                       {"rockFrames", framesInArt(world.artwork->asteroid)},
                       {"gameOver", Text("Asteroids", "Game over").toString()},
                       {"playAgain",
                        Text("Asteroids", "Click or press Space to play again").toString()}},
            .art = skyAboveSheet(world.artwork->sheet),
            .keys = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " "}};
}

} // namespace pixelaula::asteroids
