#include "app/command.h"

#include <QGuiApplication>
#include <QTextStream>

using namespace pixelaula;

int main(int argc, char** argv)
{
    const std::vector<Command> commands{
        renderCommand(),
#if __has_include("app/sheet_command.cpp")
        sheetCommand(),
#endif
#if __has_include("app/worksheet_command.cpp")
        worksheetCommand(),
#endif
    };
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const auto named = std::ranges::find(commands, first, &Command::name);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QGuiApplication application(argc, argv);
    try {
        runCommand(*named, commands, QCoreApplication::arguments().mid(2));
    } catch (const Error& error) {
        QTextStream(stderr) << "pixelaula: " << error.message().simplified() << '\n';
        return 2;
    }
    return 0;
}
