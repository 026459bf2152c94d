// A class's marks, as a table whose cells open the answers.
#pragma once

#include "classroom/assignments/mark_book.h"

#include <QDialog>

namespace Ui {
class MarksDialog;
}

namespace pixelaula {

class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(QWidget* parent, MarkBook book, const Catalog& catalog);
    ~MarksDialog() override;

signals:
    /// The table steps aside meanwhile.
    void setupRequested(const pixelaula::Setup& setup);

private:
    void showMarks();
    void openCell(int row, int column);

    std::unique_ptr<Ui::MarksDialog> m_ui;
    MarkBook m_book;
    const Catalog& m_catalog;
    Marker m_marker;
};

} // namespace pixelaula
