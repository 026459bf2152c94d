// The window: a frame of play, every slider, and sleeping when there is nothing to do.
#include "bench/measure.h"
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "lessons/catalog.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

namespace pixelaula::bench {
namespace {

/// All the work from one tick to the next, while the lesson plays by its own timer.
Times frameTimes(Player& player)
{
    constexpr int frames = 400;
    Times times;
    Random random(4);
    player.setSpeed(60.0 / player.lesson().ticksPerSecond);
    player.setPlaying(true);
    runFor(200);
    const QObject context;
    double last = 0;
    QObject::connect(&player, &Player::moved, &context, [&] {
        const double now = processorMilliseconds();
        times.push_back(now - std::exchange(last, now));
    });
    while (std::ssize(times) < frames) {
        const QSize size = player.timeline().canvas().size();
        const double x = random.unit() * size.width();
        const double y = random.unit() * size.height();
        const std::vector<Choice>& tools = player.lesson().tools;
        player.point({{x, y}, false, tools.empty() ? QString() : tools.front().id});
        runFor(700);
    }
    times.erase(times.begin());
    return times;
}

int wakeUpsInASecond()
{
    runFor(1000);
    int& wakeUps = WatchedApplication::current().wakeUps = 0;
    runFor(1000);
    return wakeUps;
}

/// Each parameter's median over a drag up to twice its default, which keeps sizes usual.
std::pair<double, QString> slowestSlider(Player& player)
{
    constexpr int moves = 9;
    std::pair<double, QString> slowest;
    for (const Parameter& parameter : player.lesson().parameters) {
        const double usual = player.valueOf(parameter);
        const double top = parameter.logarithmic ? 2 * usual : parameter.max;
        const Times times = timesOf(moves, [&](int i) {
            const double value = parameter.isNumeric()
                                     ? parameter.min + (top - parameter.min) * (i + 1) / moves
                                     : std::fmod(usual + i + 1, parameter.max + 1);
            player.setParameter(parameter, parameter.snap(value));
            settle();
        });
        slowest = std::max(slowest, {medianOf(times), parameter.id});
        player.setParameter(parameter, usual);
        settle();
    }
    return slowest;
}

} // namespace

void measureWindow()
{
    printHeading("The window at 1366×768, in ms",
                 {"Lesson", "Frame, median", "Frame, 99th percentile", "Slowest slider",
                  "Wake-ups paused", "Wake-ups minimized"});
    WatchedWindow window;
    for (const Lesson* lesson : allLessons()) {
        Player& player = window.show(lesson->id);
        window.tabs().page().stage().canvas().setFocus();
        const Times frames = frameTimes(player);
        window.showMinimized();
        const int minimized = wakeUpsInASecond();
        window.showNormal();
        player.setPlaying(false);
        const int paused = wakeUpsInASecond();
        const auto [slider, id] = slowestSlider(player);
        printRow({lesson->id, figure(medianOf(frames)), figure(percentile(frames, 0.99)),
                  figure(slider) + " (" + id + ")", QString::number(paused),
                  QString::number(minimized)});
    }
}

} // namespace pixelaula::bench
