// `pixelaula_tests NAME [QTest arguments]` runs the suite in NAME.cpp.
#include "support/suite.h"

#include "core/files.h"
#include "core/language.h"
#include "core/worker.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace pixelaula::testing {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(create)).second;
}

} // namespace pixelaula::testing

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // On Windows, QTest would otherwise report to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // Settings, progress and edited articles stay out of the real user's folders.
    const QTemporaryDir home;
    qputenv("PIXELAULA_HOME", home.path().toLocal8Bit());
    // No test may start a real browser, so the system's launcher is one that finds none.
    const QTemporaryDir programs;
    pixelaula::writeFile(programs.filePath("xdg-open"), "#!/bin/sh\nexit 3\n");
    QFile::setPermissions(programs.filePath("xdg-open"), QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH",
            programs.path().toLocal8Bit() + QDir::listSeparator().toLatin1() + qgetenv("PATH"));
    // A language with no region would otherwise take this computer's.
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    pixelaula::setLanguage("en_US");

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto& suites = pixelaula::testing::suites();
    const auto suite = suites.find(arguments.value(0));
    if (suite == suites.end()) {
        qWarning("Name a suite:");
        for (const auto& [name, create] : suites) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    const int failures = QTest::qExec(suite->second().get(), arguments);
    pixelaula::Worker::waitForAll();
    return failures;
}
