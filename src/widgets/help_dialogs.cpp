#include "widgets/help_dialogs.h"

#include "classroom/articles/glossary.h"
#include "core/files.h"
#include "core/language.h"
#include "core/text.h"
#include "ui_text_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/paper_choice.h"
#include "widgets/theme.h"

#include <QAction>
#include <QFile>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace pixelaula {
namespace {

void showHelpText(QWidget* parent, const Text& title, const QString& html, bool canBeSaved = false)
{
    auto* dialog = new QDialog(parent);
    Ui::TextDialog ui{};
    ui.setupUi(dialog);
    dialog->setWindowTitle(title.toString());
    ui.text->setAccessibleName(title.toString());
    ui.text->document()->setDocumentMargin(scaled(12));
    ui.text->setHtml(html);
    if (canBeSaved) {
        QPushButton* save =
            ui.buttons->addButton(Text("Help", "Save…").toString(), QDialogButtonBox::ActionRole);
        save->setObjectName("saveDocument");
        QObject::connect(save, &QPushButton::clicked, dialog,
                         [=] { saveDocument(dialog, title, {title.toString(), html}); });
    }
    resizeWithText(*dialog, {560, 620});
    openDialog(dialog);
}

QString guideNamed(const QString& name)
{
    // Its first links lead to its translations.
    static const QRegularExpression otherLanguages(R"(^\[.*\)$)",
                                                   QRegularExpression::MultilineOption);
    const QString translated = ":/docs/" + name + "." + currentLanguage() + ".md";
    const QString guide =
        readFile(QFile::exists(translated) ? translated : ":/docs/" + name + ".md");
    return QTextDocumentFragment::fromMarkdown(QString(guide).remove(otherLanguages)).toHtml();
}

constexpr Text licencesWord = Text("Help", "Licences");

void showNotices(QWidget* parent)
{
    // A package adds those of what it bundles: inside the program, or beside it.
    QString notices;
    for (const QString& path : {QString(":/notices.txt"), QString(":/bundled-notices.txt"),
                                QCoreApplication::applicationDirPath() + "/bundled-notices.txt"}) {
        notices += QFile::exists(path) ? readFile(path) + '\n' : QByteArray();
    }
    auto* dialog = new QDialog(parent);
    auto* text = new QPlainTextEdit(notices);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    text->setReadOnly(true);
    text->setAccessibleName(licencesWord.toString());
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->layout()->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setWindowTitle(licencesWord.toString());
    resizeWithText(*dialog, {640, 620});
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
    showHelpText(parent, Text("Help", "Teaching with Pixelaula"), guideNamed("teaching"), true);
}

void showCourse(QWidget* parent)
{
    showHelpText(parent, Text("Help", "Course plan"), guideNamed("course"), true);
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
    const Text about =
        Text("Help", "Pixelaula {version} teaches how 2D games draw and "
                     "move.\n\nIts articles and translations were written by a "
                     "language model, and have not yet been reviewed by native "
                     "speakers.\n\nIt uses Qt {qt}, Highway, giflib and the DejaVu fonts. "
                     "“Licences” has their notices, and says where their source is.");
    ask(parent, QMessageBox::Information,
        about.fill(
            {{"version", QCoreApplication::applicationVersion()}, {"qt", QString(qVersion())}}),
        {{okWord, QMessageBox::RejectRole},
         {licencesWord, QMessageBox::ActionRole, [parent] { showNotices(parent); }}});
}

} // namespace pixelaula
