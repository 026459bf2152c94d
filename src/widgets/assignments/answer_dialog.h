// One question's answers, a student at a time, with a box for the points of an open one.
#pragma once

#include "classroom/assignments/mark_book.h"

#include <QDialog>

namespace Ui {
class AnswerDialog;
}

namespace pixelaula {

class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    AnswerDialog(QWidget* parent, MarkBook& book, Marker& marker, const Catalog& catalog, int row,
                 int question);
    ~AnswerDialog() override;

    void done(int result) override;

signals:
    void pointsGiven();
    void setupRequested(const pixelaula::Setup& setup);

private:
    [[nodiscard]] Given given() const;
    [[nodiscard]] const Question& question() const;
    void showRow(int row);
    /// Returns false, and says why, if what was typed cannot be the points.
    bool takePoints();
    void openScene();

    std::unique_ptr<Ui::AnswerDialog> m_ui;
    MarkBook& m_book;
    Marker& m_marker;
    const Catalog& m_catalog;
    int m_row;
    int m_question;
};

} // namespace pixelaula
