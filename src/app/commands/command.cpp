#include "app/commands/command.h"

#include "app/commands/log.h"
#include "app/commands/terminal.h"
#include "core/json.h"
#include "core/language.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <memory>

namespace pixelaula {
namespace {

std::vector<Option> optionsOf(const Command& command)
{
    std::vector<Option> options = command.options;
    options.push_back({"lang", availableLanguages().join('|'),
                       Text("Command", "The language; a region may follow, as in es_MX.")});
    options.push_back({"version", "", Text("Command", "Prints the version.")});
    options.push_back({"help", "", Text("Command", "Prints this help.")});
    return options;
}

QString usageOf(const Command& command)
{
    return ("pixelaula " + command.name + " " + command.operand).simplified();
}

void printHelp(const Command& command, const std::vector<Command>& all)
{
    constexpr int column = 41;
    printLine(Text("Command", "Usage: {usage} [options]").fill({{"usage", usageOf(command)}}));
    printLine(command.summary.toString() + "\n");
    for (const Option& option : optionsOf(command)) {
        printLine(("  --" + option.name + " " + option.value).leftJustified(column) +
                  option.help.toString());
    }
    if (command.name.isEmpty()) {
        printLine("\n" + Text("Command", "Other commands, which need no display:").toString());
        for (const Command& other : all) {
            if (!other.name.isEmpty()) {
                printLine(("  " + usageOf(other)).leftJustified(column) + other.summary.toString());
            }
        }
    }
}

} // namespace

QString Arguments::text(const QString& option) const
{
    if (!has(option) || m_options.at(option).isEmpty()) {
        throw Error(Text("Command", "--{name} needs a value"), {{"name", option}});
    }
    return m_options.at(option);
}

int Arguments::whole(const QString& option, int fallback, int low, int high) const
{
    if (!has(option)) {
        return fallback;
    }
    bool isNumber = false;
    const qint64 number = text(option).toLongLong(&isNumber);
    return json::whole(isNumber ? QJsonValue(number) : QJsonValue(text(option)), "--" + option, low,
                       high);
}

void runCommand(const Command& command, const std::vector<Command>& all, const QStringList& words)
{
    QCommandLineParser parser;
    for (const Option& option : optionsOf(command)) {
        parser.addOption(
            {option.name == "help" ? QStringList{"h", "help"} : QStringList{option.name},
             {},
             option.value});
    }
    const bool parsed = parser.parse(QStringList("pixelaula") + words);
    setLanguage(systemLanguage());
    if (!parser.value("lang").isEmpty()) {
        setLanguage(parser.value("lang"));
    }
    if (parser.isSet("help")) {
        return printHelp(command, all);
    }
    if (parser.isSet("version")) {
        return printLine("Pixelaula " PIXELAULA_VERSION);
    }
    if (!parser.unknownOptionNames().isEmpty()) {
        throw Error(Text("Command", "there is no option --{name}; see --help"),
                    {{"name", parser.unknownOptionNames().first()}});
    }
    if (!parsed) {
        throw Error(Text("Command", "an option lacks its value, or has one too many: {words}"),
                    {{"words", words.join(' ')}});
    }
    const QStringList positional = parser.positionalArguments();
    const QStringList operands = command.operand.split(' ');
    if (positional.size() > operands.size() && !command.operand.contains(u'…')) {
        throw Error(Text("Command", "“{word}” is one argument too many; see --help"),
                    {{"word", positional[operands.size()]}});
    }
    if (positional.size() < operands.size() && !command.operand.startsWith('[')) {
        throw Error(Text("Command", "{operand} is missing; see --help"),
                    {{"operand", operands[positional.size()]}});
    }
    std::map<QString, QString> given;
    for (const Option& option : optionsOf(command)) {
        if (parser.isSet(option.name)) {
            given[option.name] = option.value.isEmpty() ? QString() : parser.value(option.name);
        }
    }
    command.run({positional, given});
}

void printLine(const QString& line)
{
    if (!platform::print(platform::Stream::Output, line + '\n')) {
        throw Error(Text("Command", "the result could not be written to standard output"));
    }
}

void printNotice(const QString& line)
{
    printToTerminal("pixelaula: " + line.simplified() + '\n');
}

Progress terminalProgress()
{
    struct Meter {
        QElapsedTimer clock;
        qint64 nextShown = 1000;
    };
    const auto meter = std::make_shared<Meter>();
    meter->clock.start();
    return Progress([meter](double done) {
        if (meter->clock.elapsed() > meter->nextShown) {
            meter->nextShown = meter->clock.elapsed() + 250;
            // The carriage return lets whatever comes next take the same line.
            printToTerminal(QString::number(static_cast<int>(done * 100)) + "%\r");
        }
        return true;
    });
}

} // namespace pixelaula
