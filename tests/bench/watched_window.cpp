#include "bench/watched_window.h"

#include "bench/measure.h"
#include "lessons/catalog.h"
#include "widgets/view_menus.h"

#include <QTest>
#include <QThread>

namespace pixelaula::bench {

WatchedApplication& WatchedApplication::current()
{
    return *static_cast<WatchedApplication*>(instance());
}

bool WatchedApplication::notify(QObject* receiver, QEvent* event)
{
    if (QThread::currentThread() != thread()) {
        return QApplication::notify(receiver, event);
    }
    if (event->type() == QEvent::Timer && receiver->objectName() != u"runFor") {
        ++wakeUps;
    }
    bool handled = false;
    const double took =
        wallMillisecondsOf([&] { handled = QApplication::notify(receiver, event); });
    longestEvent = std::max(longestEvent, took);
    return handled;
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer end;
    end.setObjectName("runFor");
    end.callOnTimeout(&loop, &QEventLoop::quit);
    end.start(milliseconds);
    loop.exec();
}

WatchedWindow::WatchedWindow() : MainWindow((applyTheme(rememberedTheme()), allLessons()))
{
    setGeometry(0, 0, 1366, 768);
    MainWindow::show();
    if (!QTest::qWaitForWindowExposed(this)) {
        qFatal("The window did not appear");
    }
}

Player& WatchedWindow::show(const QString& lesson)
{
    Player& player = tabs().open(lesson).player();
    player.setPlaying(false);
    settle();
    return player;
}

} // namespace pixelaula::bench
