// The window's commands for homework, and for whose work it is.
#include "ui_main_window.h"
#include "widgets/main_window.h"

namespace pixelaula {

void MainWindow::connectHomework()
{
    const Ui::MainWindow& ui = *m_ui;
    HomeworkCommands* homework = m_homework.get();
    connect(ui.giveAction, &QAction::triggered, homework, &HomeworkCommands::give);
    connect(ui.markAction, &QAction::triggered, homework, &HomeworkCommands::chooseFolderToMark);
    connect(ui.assignmentAction, &QAction::triggered, homework, &HomeworkCommands::editReady);
    connect(ui.paperHomeworkAction, &QAction::triggered, homework, &HomeworkCommands::print);
    connect(ui.studentAction, &QAction::triggered, homework, &HomeworkCommands::chooseStudent);
    connect(ui.homeworkMenu, &QMenu::aboutToShow, this, [this] {
        m_homework->fillMenu(*m_ui->homeworkMenu,
                             [this](const QString& path) { m_files->open(path); });
    });
    connect(ui.whoIsWorking, &QToolButton::clicked, homework, &HomeworkCommands::chooseStudent);
    connect(ui.backToMarks, &QToolButton::clicked, homework, &HomeworkCommands::showMarksAgain);
    connect(homework, &HomeworkCommands::changed, this, &MainWindow::followHomework);
    followHomework();
}

void MainWindow::followHomework()
{
    constexpr int longestName = 24;
    const Student student = currentStudent();
    m_ui->whoIsWorking->setText(student.name.left(longestName).replace('&', "&&") + " ▾");
    m_ui->whoIsWorking->setVisible(student.isNamed());
    // The bar measures its corner only when it is set.
    menuBar()->setCornerWidget(m_ui->whoIsWorking);
    m_ui->backToMarks->setVisible(m_homework->hasMarksAside());
}

} // namespace pixelaula
