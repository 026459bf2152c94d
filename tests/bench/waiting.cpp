// The heaviest scenes: how soon the window repaints after any input, and how soon Cancel stops.
#include "bench/measure.h"
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace pixelaula::bench {
namespace {

/// A crowd whose last hit was minutes ago, so that a slider has all of that to replay.
Scene crowdedSky()
{
    Scene scene{.lesson = "asteroids",
                .params = {{"fragments", 24},
                           {"minRadius", 1},
                           {"waveSize", 3000},
                           {"waveRadius", 60},
                           {"shotRadius", 15},
                           {"shotLife", 60}},
                .ticks = 12'000};
    for (int tick = 0; tick < 1200; ++tick) {
        scene.events.push_back({"fire", {}, tick});
    }
    return scene;
}

Scene longPainting()
{
    Scene scene{.lesson = "buffer",
                .params = {{"demo", "none"}, {"width", 4096}, {"height", 4096}},
                .ticks = 200'000};
    const std::unique_ptr<World> world = startWorld(testing::lessonOf("buffer"), scene);
    Random random(12);
    for (int tick = 0; tick < scene.ticks; ++tick) {
        const double x = random.between(0, 4096);
        scene.events.push_back(testing::lessonOf("buffer")
                                   .point(*world, {{x, random.between(0, 4096)}, true, "disc"})
                                   .front());
        scene.events.back().tick = tick;
    }
    return scene;
}

Scene longWalk()
{
    return {.lesson = "sheet", .params = {{"frames", 900}, {"frameSize", 256}}};
}

struct Pause {
    bool operator<(const Pause& other) const { return milliseconds < other.milliseconds; }

    double milliseconds = 0;
    QString input;
};

/// The input and the repaint that follows it, or any later event that took longer.
Pause pauseOf(const QString& name, const std::function<void()>& input)
{
    double& longest = WatchedApplication::current().longestEvent = 0;
    const double first = wallMillisecondsOf([&] {
        input();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    });
    // The result of a replay is one event, and its painting another.
    longest = 0;
    runFor(60);
    settle();
    return {std::max(first, longest), name};
}

std::vector<Pause> pausesIn(WatchedWindow& window)
{
    LessonPage& page = window.tabs().page();
    Player& player = page.player();
    CanvasView& canvas = page.stage().canvas();
    std::vector<Pause> pauses;
    const auto note = [&](const QString& name, const std::function<void()>& input) {
        pauses.push_back(pauseOf(name, input));
    };
    for (const Parameter& parameter : player.lesson().parameters) {
        const double value = player.valueOf(parameter);
        note(parameter.id, [&] {
            player.setParameter(parameter,
                                value + (value < parameter.max ? 1 : -1) * parameter.step);
        });
        note("undo", [&] { player.travel(Travel::Undo); });
    }
    for (const Overlay& overlay : player.lesson().overlays) {
        auto* action = page.findChild<QToolButton*>("overlays")
                           ->menu()
                           ->findChild<QAction*>("overlay:" + overlay.id);
        note("overlay " + overlay.id, [&] { action->trigger(); });
        action->trigger();
    }
    note("click", [&] { QTest::mouseClick(&canvas, Qt::LeftButton); });
    note("zoom", [&] { QTest::keyClick(&canvas, Qt::Key_Plus); });
    note("next tick", [&] { player.nextTick(); });
    note("scrub", [&] { player.seek(player.timeline().ticks() / 2); });
    note("step through", [&] { player.move(Move::LastEvent); });
    note("next operation", [&] { player.move(Move::NextOperation); });
    note("pixel tab", [&] { page.showSide(LessonPage::Side::Pixel); });
    note("pick a pixel", [&] { QTest::mouseClick(&canvas, Qt::LeftButton); });
    note("article tab", [&] { page.showSide(LessonPage::Side::Article); });
    note("restart", [&] { player.restart(); });
    return pauses;
}

/// From the click on Cancel until the worker itself has stopped.
double timeToCancel(const QWidget& window, const std::function<void()>& start)
{
    start();
    for (;;) {
        runFor(10);
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>("cancel")) {
            if (button->isVisible()) {
                return wallMillisecondsOf([&] {
                    button->click();
                    settle();
                });
            }
        }
        if (Worker::allIdle()) {
            qFatal("The work was over before it could be cancelled");
        }
    }
}

QString writeNoisyPicture()
{
    PixelBuffer picture(QSize(8000, 8000));
    Random random(13);
    std::generate_n(picture.pixels(), 8000 * 8000, [&] { return rgba(random.whole(0, 3), 0, 0); });
    const QString path = writableUserPath("large.png");
    writeFile(path, encodePng(picture.image()));
    return path;
}

void measureCancel(WatchedWindow& window)
{
    printHeading("From Cancel until the work has stopped, in ms", {"Work", "Worst of 3"});
    const auto row = [&](const QString& what, const std::function<void()>& start) {
        Times times(3);
        std::ranges::generate(times, [&] { return timeToCancel(window, start); });
        printRow({what, figure(percentile(times, 1))});
    };
    Player& sky = window.show("asteroids");
    row("Opening the crowded sky", [&] { sky.load(crowdedSky()); });
    sky.load(crowdedSky());
    settle();
    row("A drag of its Spread", [&] {
        for (int i = 1; i <= 40; ++i) {
            sky.setParameter(parameterNamed(sky.lesson(), "spread"), 360 - i);
            runFor(8);
        }
    });
    window.show("sheet").load(longWalk());
    settle();
    row("Exporting 900 frames of 256 px",
        [&] { window.findChild<QAction*>("exportAction")->trigger(); });
    row("Reading a PNG of 64 megapixels",
        [&, path = writeNoisyPicture()] { window.openFile(path); });
}

} // namespace

void measureWaiting()
{
    printHeading("From an input to the repaint, in ms",
                 {"Scene", "Inputs", "Median", "Longest", "After"});
    WatchedWindow window;
    for (const auto& [name, scene] :
         {std::pair{"200,000 dabs on a 4096×4096 buffer", longPainting()},
          {"40,000 particles on 4096×4096",
           {.lesson = "buffer",
            .params = {{"demo", "smoke"}, {"count", 40'000}, {"width", 4096}, {"height", 4096}},
            .ticks = 100}},
          {"900 frames of 256 px", longWalk()},
          {"A crater fired on for four hours",
           {.lesson = "crater", .params = {{"autoFire", true}}, .ticks = 900'000}},
          {"A crowded sky after ten minutes", crowdedSky()},
          {"500 segments after an hour",
           {.lesson = "snake",
            .params = {{"segments", 500}, {"practice", true}},
            .ticks = 216'000}}}) {
        window.show(scene.lesson).load(scene);
        settle();
        std::vector<Pause> pauses = pausesIn(window);
        std::sort(pauses.begin(), pauses.end());
        printRow({name, QString::number(pauses.size()),
                  figure(pauses[pauses.size() / 2].milliseconds),
                  figure(pauses.back().milliseconds), pauses.back().input});
    }
    measureCancel(window);
}

} // namespace pixelaula::bench
