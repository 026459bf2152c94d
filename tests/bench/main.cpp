// `pixelaula_bench SECTION` runs one section. scripts/bench runs each in a process of its own.
#include "bench/sections.h"
#include "bench/watched_window.h"
#include "core/language.h"

#include <QTemporaryDir>

#include <map>

using namespace pixelaula::bench;

int main(int argc, char** argv)
{
    const std::map<QString, void (*)()> sections{
        {"discs", measureDiscs},   {"shots", measureShots},     {"timeline", measureTimeline},
        {"window", measureWindow}, {"start", measureStart},     {"memory", measureMemory},
        {"wide", measureWide},     {"waiting", measureWaiting}, {"rules", measureRules}};

    const QTemporaryDir home;
    qputenv("PIXELAULA_HOME", home.path().toLocal8Bit());
    const WatchedApplication application(argc, argv);
    pixelaula::setLanguage("en_US");

    const auto section = sections.find(QCoreApplication::arguments().value(1));
    if (section == sections.end()) {
        qWarning("Name a section:");
        for (const auto& [name, measure] : sections) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    section->second();
    pixelaula::Worker::waitForAll();
    return 0;
}
