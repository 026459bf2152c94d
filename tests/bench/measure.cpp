#include "bench/measure.h"

#include <QTextStream>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace pixelaula::bench {

double processorMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

Times timesOf(int count, const std::function<void(int)>& work)
{
    Times times(count);
    for (int i = 0; i < count; ++i) {
        times[i] = millisecondsOf([&] { work(i); });
    }
    return times;
}

double percentile(Times times, double share)
{
    std::ranges::sort(times);
    return times.at(std::lround(share * static_cast<double>(times.size() - 1)));
}

double medianOf(const Times& times)
{
    return percentile(times, 0.5);
}

Times interleave(int rounds, const std::vector<std::function<double(int)>>& peers)
{
    std::vector<Times> times(peers.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t turn = 0; turn < peers.size(); ++turn) {
            const size_t i = (turn + round) % peers.size();
            times[i].push_back(peers[i](round));
        }
    }
    Times medians(peers.size());
    std::ranges::transform(times, medians.begin(), medianOf);
    return medians;
}

QString figure(double value)
{
    const double digits = std::floor(std::log10(std::max(std::abs(value), 0.01)));
    return QString::number(value, 'f', std::max(0, 2 - static_cast<int>(digits)));
}

void printHeading(const QString& title, const QStringList& columns)
{
    QTextStream(stdout) << "\n## " << title << "\n\n";
    printRow(columns);
    printRow(QStringList(columns.size(), "---"));
}

void printRow(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

} // namespace pixelaula::bench
