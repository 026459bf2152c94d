#include "widgets/paper_choice.h"

#include "classroom/user_folder.h"
#include "widgets/file_dialogs.h"

#include <QFormLayout>

namespace pixelaula {

PaperChoice::PaperChoice(QWidget* parent) : QComboBox(parent)
{
    setObjectName("paper");
    setAccessibleName(Text("Paper", "Paper").toString());
    for (int i = 0; i < paperIds().size(); ++i) {
        addItem(paperName(static_cast<Paper>(i)));
    }
    const auto chosen =
        static_cast<int>(paperIds().indexOf(userSettings().value("paper").toString()));
    setCurrentIndex(chosen < 0 ? static_cast<int>(regionalPaper()) : chosen);
    connect(this, &QComboBox::activated, this,
            [](int index) { userSettings().setValue("paper", paperIds()[index]); });
}

void askPdfPath(QWidget* parent, const Text& title, const QString& suggestion,
                const std::function<void(const QString&, Paper)>& then, QWidget* option)
{
    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    auto* choice = new PaperChoice;
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(choice->accessibleName() + ":", choice);
    if (option != nullptr) {
        form->addRow(option);
    }
    askSavePath(
        parent, title, suggestion,
        [choice, then](const QString& path) { then(path, choice->paper()); }, options);
}

void saveDocument(QWidget* parent, const Text& title, const PaperDocument& document)
{
    const auto asPdf = [=] {
        askPdfPath(parent, title, fileNameFrom(document.title, ".pdf"),
                   [=](const QString& path, Paper paper) {
                       saveBytes(parent, path,
                                 [=](const Progress&) { return documentPdf(document, paper); });
                   });
    };
    const auto asOdf = [=] {
        askSavePath(parent, title, fileNameFrom(document.title, ".odt"), [=](const QString& path) {
            saveBytes(parent, path, [=](const Progress&) { return documentOdf(document); });
        });
    };
    ask(parent, QMessageBox::Question,
        Text("Paper", "A PDF is ready to print. An ODT can be edited in Word or LibreOffice.")
            .toString(),
        {{Text("Paper", "PDF"), QMessageBox::AcceptRole, asPdf},
         {Text("Paper", "Editable (ODT)"), QMessageBox::AcceptRole, asOdf},
         {cancelWord, QMessageBox::RejectRole}});
}

} // namespace pixelaula
