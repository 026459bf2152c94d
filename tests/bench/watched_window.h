// The real window, in an application that keeps count of its timers and of its longest pause.
#pragma once

#include "support/settle.h"
#include "widgets/main_window.h"

#include <QApplication>

namespace pixelaula::bench {

class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;
    static WatchedApplication& current();
    bool notify(QObject* receiver, QEvent* event) override;

    int wakeUps = 0; ///< Timer events, apart from those of `runFor`.
    double longestEvent =
        0; ///< In milliseconds by the clock: for so long, nothing else was handled.
};

/// Lets the event loop run, and sleep, as it does for a user.
void runFor(int milliseconds);
using testing::settle;

/// Shown at 1366×768.
class WatchedWindow : public MainWindow {
public:
    WatchedWindow();
    /// Brings that lesson to the front, painted and paused.
    Player& show(const QString& lesson);
};

} // namespace pixelaula::bench
