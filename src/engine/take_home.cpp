#include "engine/take_home.h"

#include "core/files.h"
#include "core/formula/javascript.h"
#include "core/image_file.h"
#include "core/language.h"
#include "engine/cards.h"
#include "engine/listing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pixelaula {
namespace {

/// No value can close the script that it stands in.
QString literalOf(const QJsonValue& value)
{
    const QString list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    static const QRegularExpression beforeNumber(R"(,(?=[-\d\[{]))");
    return list.mid(1, list.size() - 2)
        .replace("<", "\\u003c")
        .replace(beforeNumber, value.isString() ? "," : ", ");
}

class ScriptWriter {
public:
    ScriptWriter(const Lesson& lesson, const World& world, const TakeHome& home)
        : m_lesson(lesson), m_world(world), m_home(home)
    {
    }

    QString write()
    {
        static const QRegularExpression comment(R"(^(.*?(?:^| )// )(.*)$)");
        const QString source = QString(readFile(":/pages/" + m_home.script + ".js")).trimmed();
        for (const QString& line : source.split('\n')) {
            if (line.startsWith("//@ ")) {
                const QStringList words = line.split(' ');
                obey(words[1], words.mid(2));
            } else if (const QRegularExpressionMatch match = comment.match(line);
                       match.hasMatch()) {
                m_lines << match.captured(1) +
                               translatedComment(match.captured(2), currentLanguage());
            } else {
                m_lines << line;
            }
        }
        return (m_lines.first(m_helpersAt) + m_writer.helpers() + m_lines.mid(m_helpersAt))
            .join('\n');
    }

private:
    void obey(const QString& order, const QStringList& names)
    {
        if (order == "formula") {
            return addFormula(*findById(m_lesson.formulas, names.at(0)), names.at(1));
        }
        for (const QString& name : names) {
            if (order == "settings") {
                const Parameter& parameter = parameterNamed(m_lesson, name);
                m_lines << "const " + name + " = " +
                               literalOf(parameter.toJson(parameter.load(m_world))) + "; // " +
                               parameter.label.toString();
            } else if (order == "values") {
                m_lines << "const " + name + " = " + literalOf(m_home.values[name]) + ";";
            } else {
                m_writer.need(name);
            }
        }
        m_helpersAt = order == "helpers" ? m_lines.size() : m_helpersAt;
    }

    void addFormula(const Formula& formula, const QString& name)
    {
        const RuleSpec* spec = findById(m_lesson.rules, formula.id);
        const auto typed = spec != nullptr ? spec->load(m_world) : nullptr;
        QStringList lines = m_writer.function(
            name, spec != nullptr ? spec->shape().inputs : formula.equation.inputs(),
            typed ? typed->equation() : formula.equation);
        lines.first() +=
            " // " +
            (typed ? Text("Rules", "Your rule: {title}").fill({{"title", formula.title.toString()}})
                   : formula.title.toString());
        m_lines += lines;
    }

    const Lesson& m_lesson;
    const World& m_world;
    const TakeHome& m_home;
    JavaScriptWriter m_writer;
    QStringList m_lines;
    qsizetype m_helpersAt = 0;
};

QString buttonsFor(const QStringList& keys)
{
    const QMap<QString, QString> faces{
        {"ArrowLeft", "←"}, {"ArrowRight", "→"}, {"ArrowUp", "↑"}, {"ArrowDown", "↓"}, {" ", "●"}};
    const QString button =
        "<button value='%1' tabindex='-1' onpointerdown='window.onkeydown({key: value})'\n"
        "  onpointerup='window.onkeyup({key: value})' onpointerleave='window.onkeyup({key: "
        "value})'>%2</button>\n";
    QString html;
    for (const QString& key : keys) {
        html += button.arg(key, faces.value(key, key));
    }
    return html;
}

} // namespace

QByteArray takeHomePage(const Lesson& lesson, const World& world)
{
    const TakeHome home = lesson.takeHome(world);
    const QMap<QString, QString> parts{
        {"language", currentLanguage()},
        {"title", lesson.title.toString().toHtmlEscaped()},
        {"instructions", home.instructions.toString().toHtmlEscaped()},
        {"howToChange", Text("Rules", "This program is yours. Open this file in Notepad, change a "
                                      "number, save it, and reload the page.")
                            .toString()
                            .toHtmlEscaped()},
        {"buttons", buttonsFor(home.keys)},
        {"script", ScriptWriter(lesson, world, home).write()},
        {"art", home.art.isNull() ? QString()
                                  : R"(<img id="art" hidden alt="" src="data:image/png;base64,)" +
                                        encodePng(home.art).toBase64() + "\">\n"}};
    static const QRegularExpression gap(R"(@(\w+)@)");
    const QString frame = readFile(":/pages/page.html");
    QString page;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : gap.globalMatch(frame)) {
        page += frame.mid(done, match.capturedStart() - done) + parts.value(match.captured(1));
        done = match.capturedEnd();
    }
    // An old Notepad shows a file without these as one long line.
    return page.append(frame.mid(done)).replace('\n', "\r\n").toUtf8();
}

} // namespace pixelaula
