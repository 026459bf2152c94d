// What the commands of the command line share.
#pragma once

#include "core/error.h"
#include "core/progress.h"

#include <QStringList>

#include <map>

namespace pixelaula {

struct Option {
    QString name;
    QString value; ///< Such as "FILE". Empty for a switch.
    Text help;
};

/// A command line that has been checked against its command's options.
class Arguments {
public:
    Arguments(QStringList positional, std::map<QString, QString> options)
        : m_positional(std::move(positional)), m_options(std::move(options))
    {
    }

    /// An argument that is not an option, or an empty string.
    [[nodiscard]] QString operand(int index = 0) const { return m_positional.value(index); }
    [[nodiscard]] const QStringList& operands() const { return m_positional; }
    [[nodiscard]] bool has(const QString& option) const { return m_options.contains(option); }
    /// Throws if the option is missing.
    [[nodiscard]] QString text(const QString& option) const;
    [[nodiscard]] int whole(const QString& option, int fallback, int low, int high) const;

private:
    QStringList m_positional;
    std::map<QString, QString> m_options;
};

struct Command {
    QString name;    ///< Empty for the window.
    QString operand; ///< As the usage line shows them: in square brackets if optional, with … for
                     ///< any number.
    Text summary;
    std::vector<Option> options;
    /// Throws Error for bad input.
    std::function<void(const Arguments&)> run;
};

Command windowCommand();
Command renderCommand();
Command sheetCommand();
Command worksheetCommand();
Command markCommand();

/// Sets the language, then prints the help or runs the command. `words` follow its name.
void runCommand(const Command& command, const std::vector<Command>& all, const QStringList& words);

void printLine(const QString& line);
/// On standard error.
void printNotice(const QString& line);
/// Shows a percentage on standard error once a second has passed, so make one for the whole
/// command. Ctrl+C cancels.
Progress terminalProgress();

} // namespace pixelaula
