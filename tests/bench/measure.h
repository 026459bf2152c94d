// Stopwatches, and tables in Markdown.
#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <functional>
#include <vector>

namespace pixelaula::bench {

using Times = std::vector<double>;

/// The processor time of all of this process's threads so far. Unlike the clock on the wall, it
/// stands still while another program has its turn.
double processorMilliseconds();

template <class Work>
double millisecondsOf(Work&& work)
{
    const double before = processorMilliseconds();
    work();
    return processorMilliseconds() - before;
}

/// For work that involves other processes, or waiting.
template <class Work>
double wallMillisecondsOf(Work&& work)
{
    QElapsedTimer stopwatch;
    stopwatch.start();
    work();
    return static_cast<double>(stopwatch.nsecsElapsed()) * 1e-6;
}

/// Calls `work` with 0, 1, 2…, and times each call.
Times timesOf(int count, const std::function<void(int)>& work);
/// The time that `share` of the times are within: 1 gives the worst.
double percentile(Times times, double share);
double medianOf(const Times& times);

/// Each peer does its work for a round, and returns what that took. They take turns, so a busy
/// moment on the computer slows them all alike. Returns each one's median.
Times interleave(int rounds, const std::vector<std::function<double(int)>>& peers);

/// Three significant digits.
QString figure(double value);
void printHeading(const QString& title, const QStringList& columns);
void printRow(const QStringList& cells);

} // namespace pixelaula::bench
