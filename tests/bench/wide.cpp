// Each feature at its usual size and far beyond it, through the window and the command line.
#include "bench/measure.h"
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/language.h"
#include "core/scene_file.h"
#include "engine/history.h"
#include "lessons/catalog.h"
#include "support/scenes.h"
#include "widgets/art/page_picture.h"

#include <cmath>

namespace pixelaula::bench {
namespace {

/// Prints the median of `measure` at each of two sizes.
void compare(const QString& what, int usual, int large, const std::function<double(int)>& measure)
{
    const Times ms = interleave(3, {[&](int /*round*/) { return measure(usual); },
                                    [&](int /*round*/) { return measure(large); }});
    printRow({what, QString::number(usual), figure(ms[0]), QString::number(large), figure(ms[1])});
}

Scene sceneWith(const QString& lesson, const QJsonObject& params)
{
    return {.lesson = lesson, .params = params};
}

Scene fireOf(int count)
{
    return sceneWith("buffer", {{"demo", "fire"}, {"count", count}});
}
Scene bufferOf(int side)
{
    return sceneWith("buffer", {{"width", side}, {"height", side}});
}
Scene walkerOf(int size)
{
    return sceneWith("sheet", {{"frameSize", size}, {"frames", 4096}});
}
Scene waveOf(int count)
{
    return sceneWith("asteroids", {{"waveSize", count}});
}
Scene snakeOf(int segments)
{
    return sceneWith("snake", {{"segments", segments}, {"practice", true}});
}

struct Heavy {
    QString what;
    QString parameter;
    int usual;
    int large;
    Scene (*scene)(int);
};

void measurePlay(WatchedWindow& window, const Heavy& heavy)
{
    Player& player = window.show(heavy.scene(1).lesson);
    compare(heavy.what + ": slowest frame", heavy.usual, heavy.large, [&](int size) {
        Scene scene = heavy.scene(size);
        scene.ticks = 100;
        player.load(scene);
        settle();
        return percentile(timesOf(13,
                                  [&](int /*tick*/) {
                                      player.nextTick();
                                      settle();
                                  }),
                          1);
    });
    compare(heavy.what + ": its slider", heavy.usual, heavy.large, [&](int size) {
        player.load(heavy.scene(size));
        settle();
        return millisecondsOf([&] {
            player.setParameter(parameterNamed(player.lesson(), heavy.parameter), size - 1);
            settle();
        });
    });
    player.restoreDefaults();
}

/// That many shots or strokes, a second apart.
Scene clicksOn(const QString& id, const QJsonObject& params, int count)
{
    const Lesson& lesson = testing::lessonOf(id);
    Scene scene = sceneWith(id, params);
    const std::unique_ptr<World> world = startWorld(lesson, scene);
    Random random(9);
    for (int i = 0; i < count; ++i) {
        const double x = random.unit() * world->canvasSize().width();
        const double y = random.unit() * world->canvasSize().height();
        for (Event& event : lesson.point(*world, {{x, y}, false, lesson.tools.front().id})) {
            event.tick = i * lesson.ticksPerSecond;
            scene.events.push_back(std::move(event));
        }
    }
    scene.ticks = count * lesson.ticksPerSecond;
    return scene;
}

void measureHistory(const QString& id, const QJsonObject& params)
{
    compare("Pixel history, " + id + " (clicks)", 600, 6000, [&](int count) {
        const Timeline timeline(testing::lessonOf(id), clicksOn(id, params, count));
        return millisecondsOf([&] { pixelHistory(timeline.run(), timeline.ticks(), {80, 45}); });
    });
}

/// Smooth shades with some grain, which a JPEG encoder treats much as it does a photograph.
QString writePhoto(int megapixels)
{
    const int side = static_cast<int>(std::sqrt(megapixels * 1e6 / 12));
    PixelBuffer photo(QSize(4 * side, 3 * side));
    Random random(10);
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            photo.set({x, y}, rgba(60.0 * x / side, 80.0 * y / side, random.between(100, 140)));
        }
    }
    const QString path = writableUserPath("photo.jpg");
    photo.image().save(path);
    return path;
}

double timeCommand(const QStringList& arguments)
{
    return wallMillisecondsOf([&] {
        if (const testing::Outcome outcome = testing::runProgram(arguments);
            outcome.exitCode != 0) {
            qFatal("%s", qPrintable(outcome.errors));
        }
    });
}

void measureCommands()
{
    const QString out = writableUserPath("out");
    for (const Lesson* lesson : allLessons()) {
        compare("`render` " + lesson->id + " (ticks)", 100'000, 1'000'000, [&](int ticks) {
            Scene scene = openingScene(*lesson);
            scene.ticks = ticks;
            writeFile(out, serializeScene(scene));
            return timeCommand({"render", out});
        });
    }
    compare("`sheet --bleed` (frames)", 400, 4096, [&](int frames) {
        return timeCommand({"sheet", "--frames", QString::number(frames), "--bleed", "--out", out});
    });
    compare("`sheet --frame-size 256` (frames)", 90, 900, [&](int frames) {
        return timeCommand(
            {"sheet", "--frames", QString::number(frames), "--frame-size", "256", "--out", out});
    });
    compare("`worksheet crater --key` (variants)", 4, 40, [&](int variants) {
        return timeCommand({"worksheet", "crater", "--variants", QString::number(variants), "--out",
                            out + ".pdf", "--key", out + "-key.pdf"});
    });
}

} // namespace

void measureWide()
{
    printHeading("Larger work, in ms", {"Work (what is counted)", "Size", "ms", "Size", "ms"});
    WatchedWindow window;
    for (const Heavy& heavy : {Heavy{"Fire (particles)", "count", 4000, 40'000, fireOf},
                               {"Buffer (side)", "width", 400, 4096, bufferOf},
                               {"4096 frames (frame size)", "frameSize", 32, 256, walkerOf},
                               {"Asteroids (in a wave)", "waveSize", 300, 3000, waveOf},
                               {"Snake (segments)", "segments", 50, 500, snakeOf}}) {
        measurePlay(window, heavy);
    }
    printRow({"Language switch, every tab visited", "",
              figure(medianOf(timesOf(
                  6,
                  [](int i) {
                      setLanguage(availableLanguages()[(i + 1) % availableLanguages().size()]);
                      settle();
                  }))),
              "", ""});
    setLanguage("en_US");

    compare("Slowest of 50 seeks, crater (seconds played)", 600, 6000, [](int seconds) {
        Timeline timeline(testing::lessonOf("crater"),
                          clicksOn("crater", {{"autoFire", true}}, seconds));
        const int end = timeline.ticks();
        Random random(11);
        return percentile(timesOf(50, [&](int /*i*/) { timeline.seek(random.whole(1, end)); }), 1);
    });
    measureHistory("buffer", {{"demo", "none"}});
    measureHistory("crater", {});
    compare("A JPEG made into a page (megapixels)", 1, 12, [](int megapixels) {
        const QString path = writePhoto(megapixels);
        return millisecondsOf([&] { reduceToPage(readImage(path), {240, 135}, PageFit::Fill); });
    });
    measureCommands();
}

} // namespace pixelaula::bench
