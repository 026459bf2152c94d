#include "widgets/assignments/marks_dialog.h"

#include "classroom/assignments/mark_table.h"
#include "core/numbers.h"
#include "ui_marks_dialog.h"
#include "widgets/assignments/answer_dialog.h"
#include "widgets/button_rows.h"
#include "widgets/file_dialogs.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QHeaderView>

namespace pixelaula {
namespace {

std::pair<QString, Ink> lookOf(const Score& score)
{
    switch (score.outcome) {
    case Score::Outcome::Right:
        return {"✓ " + formatNumber(score.points), Ink::Green};
    case Score::Outcome::Wrong:
        return {"✗ 0", Ink::Pink};
    case Score::Outcome::Waiting:
        return {"?", Ink::Blue};
    case Score::Outcome::Marked:
        return {formatNumber(score.points), Ink::Plain};
    default:
        return {"–", Ink::Faint};
    }
}

/// A tip is rich text if it looks like it, so it always is.
QString tipOf(const QString& words)
{
    return "<p>" + words.toHtmlEscaped() + "</p>";
}

} // namespace

MarksDialog::MarksDialog(QWidget* parent, MarkBook book, const Catalog& catalog)
    : QDialog(parent), m_ui(std::make_unique<Ui::MarksDialog>()), m_book(std::move(book)),
      m_catalog(catalog), m_marker(m_book.assignment(), catalog)
{
    m_ui->setupUi(this);
    resizeWithText(*this, {900, 640});
    arrangeInRows(*m_ui->commands, {m_ui->copy, m_ui->saveCsv, m_ui->closeMarks},
                  width() - scaled(24));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    m_ui->title->setText(
        titleOf(m_book.assignment()) + " · " +
        Text("Homework", "Students: {count}").fill({{"count", m_book.rows().size()}}));
    m_ui->problems->setPlainText(Text("Homework", "Files that need a look: {count}")
                                     .fill({{"count", m_book.problems().size()}}) +
                                 '\n' + m_book.problems().join('\n'));
    m_ui->problems->setHidden(m_book.problems().isEmpty());
    m_ui->problems->setMaximumHeight(scaled(104));
    showMarks();
    m_ui->table->verticalHeader()->hide();
    m_ui->table->resizeColumnsToContents();
    for (int column = 0; column < m_ui->table->columnCount(); ++column) {
        m_ui->table->setColumnWidth(
            column, std::clamp(m_ui->table->columnWidth(column), scaled(52), scaled(240)));
    }
    connect(m_ui->table, &QTableWidget::cellClicked, this, &MarksDialog::openCell);
    connect(m_ui->table, &QTableWidget::cellActivated, this, &MarksDialog::openCell);
    connect(m_ui->closeMarks, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(tabbedTextOf(m_book));
        showNote(this,
                 Text("Homework", "The table is copied. Paste it into a spreadsheet.").toString());
    });
    connect(m_ui->saveCsv, &QPushButton::clicked, this, [this] {
        askSavePath(
            this, Text("Homework", "Save the marks"),
            fileNameFrom(titleOf(m_book.assignment()), ".csv"), [this](const QString& path) {
                saveBytes(this, path, [csv = csvOf(m_book)](const Progress&) { return csv; });
            });
    });
}

MarksDialog::~MarksDialog() = default;

void MarksDialog::showMarks()
{
    const Table table = tableOf(m_book);
    QTableWidget& view = *m_ui->table;
    view.setRowCount(static_cast<int>(m_book.rows().size()));
    view.setColumnCount(static_cast<int>(table[0].size()));
    for (int column = 0; column < view.columnCount(); ++column) {
        const int question = column - studentColumns;
        const bool isQuestion = question >= 0 && question < m_book.questionCount();
        QString title = table[0][column];
        if (isQuestion) {
            // Its number, and the share of the class that got it right.
            const bool hasShare = !m_book.stopOf(question).task->isOpen() && view.rowCount() > 0;
            title = title.section('.', 0, 0) + '\n' +
                    (hasShare ? QString::number(
                                    qRound(100.0 * m_book.count(question, Score::Outcome::Right) /
                                           view.rowCount())) +
                                    '%'
                              : "✎");
        }
        view.setHorizontalHeaderItem(column, new QTableWidgetItem(title));
        view.horizontalHeaderItem(column)->setToolTip(tipOf(table[0][column]));
        for (int row = 0; row < view.rowCount(); ++row) {
            const auto [words, ink] = isQuestion ? lookOf(m_book.rows()[row].scores[question])
                                                 : std::pair(table[row + 1][column], Ink::Plain);
            auto* cell = new QTableWidgetItem(words);
            cell->setForeground(inkColour(ink, panelGround()));
            cell->setTextAlignment(column > 0 ? Qt::AlignCenter : Qt::AlignVCenter);
            view.setItem(row, column, cell);
        }
    }
    showOrHide(m_ui->summary, m_book.summary().join('\n'));
}

void MarksDialog::openCell(int row, int column)
{
    const int question = column - studentColumns;
    if (question < 0 || question >= m_book.questionCount() ||
        QApplication::activeModalWidget() != this) {
        return;
    }
    auto* dialog = new AnswerDialog(this, m_book, m_marker, m_catalog, row, question);
    connect(dialog, &AnswerDialog::setupRequested, this, &MarksDialog::setupRequested);
    connect(dialog, &AnswerDialog::pointsGiven, this, &MarksDialog::showMarks);
    openDialog(dialog);
}

} // namespace pixelaula
