#include "widgets/help_dialogs.h"

#include "classroom/articles/glossary.h"
#include "core/files.h"
#include "core/language.h"
#include "core/text.h"
#include "ui_text_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/theme.h"

#include <QAction>
#include <QFile>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace pixelaula {
namespace {

void showHelpText(QWidget* parent, const Text& title, const QString& html)
{
    auto* dialog = new QDialog(parent);
    Ui::TextDialog ui{};
    ui.setupUi(dialog);
    dialog->setWindowTitle(title.toString());
    ui.text->setAccessibleName(title.toString());
    ui.text->document()->setDocumentMargin(scaled(12));
    ui.text->setHtml(html);
    resizeWithText(*dialog, {560, 620});
    openDialog(dialog);
}

QString keyRow(const QString& keys, const QString& meaning)
{
    return "<tr><td><b>" + keys.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped() +
           "</td></tr>";
}

} // namespace

void showGlossary(QWidget* parent)
{
    showHelpText(parent, Text("Help", "Glossary"),
                 QTextDocumentFragment::fromMarkdown(glossaryMarkdown(currentLanguage())).toHtml());
}

void showTeachingGuide(QWidget* parent)
{
    // Its first links lead to its translations.
    static const QRegularExpression otherLanguages(R"(^\[.*\)$)",
                                                   QRegularExpression::MultilineOption);
    const QString translated = ":/docs/teaching." + currentLanguage() + ".md";
    const QString guide =
        QString(readFile(QFile::exists(translated) ? translated : ":/docs/teaching.md"))
            .remove(otherLanguages);
    showHelpText(parent, Text("Help", "Teaching with Pixelaula"),
                 QTextDocumentFragment::fromMarkdown(guide).toHtml());
}

void showKeys(QWidget* parent, const QList<QAction*>& actions)
{
    const QString space = QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText);
    QString html =
        "<table cellpadding='3'>" + keyRow("Tab", Text("Help", "The next control").toString()) +
        keyRow("Ctrl+Tab", Text("Help", "The next lesson").toString()) +
        keyRow("← ↑ → ↓", Text("Help", "On the canvas: steer, or move the cursor (faster with "
                                       "Shift). While stepping: back and forward.")
                              .toString()) +
        keyRow(space, Text("Help", "On the canvas: fire, or click at the cursor").toString()) +
        keyRow("+  −  0", Text("Help", "On the canvas: zoom in, zoom out, fit. The wheel zooms "
                                       "too, and the right button pans.")
                              .toString());
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            html +=
                keyRow(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                       action->text().remove('&').remove(u'…'));
        }
    }
    showHelpText(parent, Text("Help", "Keys"), html + "</table>");
}

void showAbout(QWidget* parent)
{
    const Text about = Text("Help", "Pixelaula {version} teaches how 2D games draw and "
                                    "move.\n\nIts articles and translations were written by a "
                                    "language model, and have not yet been reviewed by native "
                                    "speakers.\n\nIt uses Qt {qt}, Highway and giflib.");
    inform(parent, about.fill({{"version", QCoreApplication::applicationVersion()},
                               {"qt", QString(qVersion())}}));
}

} // namespace pixelaula
