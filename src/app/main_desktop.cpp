#include "app/commands/command.h"
#include "app/commands/log.h"
#include "app/commands/surroundings.h"

#include <QApplication>

using namespace pixelaula;

namespace {

constexpr int badInput = 2;

/// The command's name may come before or after `--lang xx`.
qsizetype namePosition(const QStringList& words)
{
    return words.value(0) == "--lang" ? 2 : (words.value(0).startsWith("--lang=") ? 1 : 0);
}

int fail(const Error& error)
{
    printNotice(error.message());
    return badInput;
}

} // namespace

int main(int argc, char** argv)
{
    platform::prepareSurroundings();
    const std::vector<Command> commands{windowCommand(), renderCommand(), sheetCommand(),
                                        worksheetCommand(), markCommand()};
    QStringList words(argv + 1, argv + argc);
    const auto named = std::ranges::find(commands.begin() + 1, commands.end(),
                                         words.value(namePosition(words)), &Command::name);
    const bool opensWindow = named == commands.end();
    if (!opensWindow || words.contains("--help") || words.contains("-h") ||
        words.contains("--version")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    startLog();
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(PIXELAULA_VERSION);

    words = QCoreApplication::arguments().mid(1);
    if (!opensWindow) {
        words.removeAt(namePosition(words));
    }
    try {
        runCommand(opensWindow ? commands.front() : *named, commands, words);
    } catch (const Error& error) {
        return fail(error);
    } catch (const std::bad_alloc&) {
        return fail(outOfMemory());
    }
    return 0;
}
