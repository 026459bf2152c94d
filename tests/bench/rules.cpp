// Typed rules: pixels a second beside ExprTk, a keystroke, and a long picture in the window.
#include "bench/measure.h"
#include "bench/peer_exprtk.h"
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "engine/recording.h"
#include "engine/take_home.h"
#include "lessons/catalog.h"
#include "support/scenes.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/stage/stage.h"

#include <QPlainTextEdit>
#include <QTest>
#include <numeric>

namespace pixelaula::bench {
namespace {

Scene pictureScene(const QString& rule)
{
    return {.lesson = "buffer",
            .params = {{"demo", "formula"}, {"width", 640}, {"height", 360}},
            .rules = {{"picture", rule}}};
}

void measureAgainstExprTk()
{
    // Each means the same in both languages.
    const QStringList formulas{"x*y/900 + t",
                               "255*((floor(x/16) + floor(y/16)) % 2)",
                               "128 + 127*sin(sqrt((x-320)^2 + (y-180)^2)/6 - 4*t)",
                               "128 + 42*(sin(x/17 + t) + sin(y/11 - t) + sin((x+y)/23))",
                               "128 + 127*cos(7*atan2(y-180.5, x-320.5) + t)",
                               "if(abs(x-320) + abs(y-180) < 100 + 20*t and y > x/4, 240, 30)",
                               "9000/(1 + hypot(x-200, y-100)) + 9000/(1 + hypot(x-400, y-250))",
                               "max(0, 255 - min(abs(x - 2*y), abs(640 - x - y))*8)",
                               "255*(x*y/230400)^0.45",
                               "128 + 127*sin(x*y/500 + t)*cos((x - y)/30)"};
    printHeading("A picture of 640×360 from one formula, in ms",
                 {"Formula", "Pixelaula", "ExprTk", "Ratio", "Pixels that differ"});
    double logarithms = 0;
    for (const QString& formula : formulas) {
        const Timeline timeline(testing::lessonOf("buffer"),
                                pictureScene("R = " + formula + "\nG = R\nB = R"));
        const GreyPainter peer = exprTkPainter(formula.toStdString());
        PixelBuffer ours(timeline.canvas().size());
        PixelBuffer theirs(ours.size());
        const double seconds =
            1.0 * timeline.world().age / testing::lessonOf("buffer").ticksPerSecond;
        Trace silent;
        const auto drawTheirs = [&] {
            if (peer) {
                peer(reinterpret_cast<std::uint32_t*>(theirs.pixels()), 640, 360, seconds);
            }
        };
        const Times times = interleave(
            21, {[&](int) { return millisecondsOf([&] { timeline.world().draw(ours, silent); }); },
                 [&](int) { return millisecondsOf(drawTheirs); }});
        const int differing =
            std::transform_reduce(ours.pixels(), ours.pixels() + pixelIndex(0, 360, 640),
                                  theirs.pixels(), 0, std::plus(), std::not_equal_to());
        logarithms += std::log(times[1] / times[0]);
        printRow(QStringList{"`" + formula + "`", figure(times[0])} +
                 (peer ? QStringList{figure(times[1]), figure(times[1] / times[0]),
                                     QString::number(differing)}
                       : QStringList(3, "–")));
    }
    if (exprTkPainter("x")) {
        printRow({"Geometric mean", "", "",
                  figure(std::exp(logarithms / static_cast<double>(formulas.size()))), ""});
    }
}

void measureKeystrokes(WatchedWindow& window)
{
    printHeading("From a keystroke to the repainted window, in ms",
                 {"Lesson", "Slowest rule", "Its median", "Longest of all", "Page", "GIF of 6 s"});
    for (const Lesson* lesson : allLessons()) {
        Player& player = window.show(lesson->id);
        std::pair<double, QString> slowest;
        double longest = 0;
        for (const RuleSpec& rule : lesson->rules) {
            player.restoreDefaults();
            player.showcase(rule);
            emit window.tabs().page().stage().formulas().changeRequested(rule.id);
            runFor(500);
            player.setPlaying(false);
            auto* box = window.tabs().page().findChild<QPlainTextEdit*>("text");
            box->setPlainText(rule.examples.back().text + " + 0.");
            box->moveCursor(QTextCursor::End);
            settle();
            Times times;
            for (const char digit : QByteArray("123456789")) {
                runFor(200);
                times.push_back(wallMillisecondsOf([&] {
                    QTest::keyClick(box, digit);
                    settle();
                }));
            }
            slowest = std::max(slowest, {medianOf(times), rule.id});
            longest = std::max(longest, percentile(times, 1));
        }
        const Timeline project(*lesson, lesson->project.start);
        printRow({lesson->id, slowest.second, figure(slowest.first), figure(longest),
                  figure(millisecondsOf([&] { takeHomePage(*lesson, project.world()); })),
                  figure(millisecondsOf([&] {
                      recordGif(project.run(), {0, 6 * lesson->ticksPerSecond},
                                std::max(1, 720 / project.canvas().width()));
                  }))});
    }
}

void measureLongPicture(WatchedWindow& window)
{
    Player& player = window.show("buffer");
    player.load(pictureScene(
        "u = x/w − 0.5\nv = y/h − 0.5\nd = hypot(u; v)\na = atan2(v; u)\n"
        "p = sin(30d − 3t + 5a)\nq = noise(8u + t; 8v)\nz = mix(p; 2q − 1; d)\n"
        "R = 128 + 127·sin(3z + t)\nG = 128 + 127·cos(2z)\nB = 255·clamp(q + z/2; 0; 1)"));
    player.setPlaying(true);
    runFor(500);
    constexpr int seconds = 5;
    int frames = 0;
    const QObject context;
    QObject::connect(&player, &Player::moved, &context, [&] { ++frames; });
    const double busy = millisecondsOf([] { runFor(1000 * seconds); });
    printHeading("A picture of ten lines at 640×360, playing in the window",
                 {"Frames a second", "ms of work a frame"});
    printRow({figure(1.0 * frames / seconds), figure(busy / frames)});
}

} // namespace

void measureRules()
{
    measureAgainstExprTk();
    WatchedWindow window;
    measureKeystrokes(window);
    measureLongPicture(window);
}

} // namespace pixelaula::bench
