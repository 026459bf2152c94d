// How soon the program shows a lesson, and how much memory it takes.
#include "bench/measure.h"
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "lessons/catalog.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QThread>

namespace pixelaula::bench {
namespace {

/// On a display that has nothing else on it, a row is of one colour until a window is painted.
bool screenIsBlank()
{
    QScreen* screen = QGuiApplication::primaryScreen();
    const QSize size = screen->size();
    const QImage row = screen->grabWindow(0, 0, size.height() / 2, size.width(), 1).toImage();
    QSet<QRgb> colours;
    for (int x = 0; x < row.width(); ++x) {
        colours << row.pixel(x, 0);
    }
    return colours.size() <= 2;
}

void waitUntil(bool blank)
{
    const QDeadlineTimer deadline(10'000);
    while (screenIsBlank() != blank) {
        if (deadline.hasExpired()) {
            qFatal("This section needs an empty X display, as scripts/bench gives it");
        }
        QThread::msleep(1);
    }
}

double timeToFirstPaint(const QString& lesson)
{
    waitUntil(true);
    QProcess program;
    const double took = wallMillisecondsOf([&] {
        program.start(QCoreApplication::applicationDirPath() + "/pixelaula", {"--lesson", lesson});
        waitUntil(false);
    });
    program.kill();
    program.waitForFinished();
    return took;
}

} // namespace

void measureStart()
{
    printHeading("From starting the program to a painted lesson", {"Lesson", "ms"});
    std::vector<std::function<double(int)>> starts;
    for (const Lesson* lesson : allLessons()) {
        starts.emplace_back([lesson](int /*round*/) { return timeToFirstPaint(lesson->id); });
    }
    const Times medians = interleave(15, starts);
    for (size_t i = 0; i < medians.size(); ++i) {
        printRow({allLessons()[i]->id, figure(medians[i])});
    }
}

void measureMemory()
{
    WatchedWindow window;
    for (const Lesson* lesson : allLessons()) {
        window.show(lesson->id).setPlaying(true);
        runFor(1000);
    }
    QFile file("/proc/self/smaps_rollup");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("This section needs Linux");
    }
    const QString report = file.readAll();
    const auto megabytes = [&](const QString& name) {
        const QRegularExpression line("\n" + name + ": +(\\d+) kB");
        return figure(line.match(report).captured(1).toDouble() * 1024 / 1e6);
    };
    printHeading("Memory with every tab played, in MB", {"PSS", "RSS", "Of which not from files"});
    printRow({megabytes("Pss"), megabytes("Rss"), megabytes("Anonymous")});
}

} // namespace pixelaula::bench
