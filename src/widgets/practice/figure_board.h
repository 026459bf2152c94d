// A question's figure, on which cells are painted or points are placed, by mouse or by keys.
#pragma once

#include "core/undo_history.h"
#include "engine/question.h"

#include <QWidget>

namespace pixelaula {

class FigureBoard : public QWidget {
    Q_OBJECT

public:
    explicit FigureBoard(QWidget* parent = nullptr);

    /// Keeps the answer so far, so that it also serves for a change of language.
    void setQuestion(const Question& question);
    void clear();
    /// Puts an earlier answer back.
    void restore(const Answer& answer);
    /// Draws the right answer beside the student's own, until the next `clear`.
    void reveal();
    [[nodiscard]] Answer answer() const;
    /// How to answer, and where the cursor is. Empty for a figure that is only to be read.
    [[nodiscard]] QString guidance() const;
    /// From the figure's units to the widget's.
    [[nodiscard]] QTransform toWidget() const;

    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void guidanceChanged();
    /// The key that asks for the answer to be checked.
    void entered();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF room() const;
    [[nodiscard]] double keyStep() const;
    [[nodiscard]] Marks cursorMarks() const;
    void moveCursor(QPointF position);
    /// Begins a stroke, or takes up the point within `reach` or a new one.
    void press(double reach);
    void drag();

    Question m_question;
    QList<QPointF> m_points; ///< For cells, their top-left corners.
    UndoHistory<QList<QPointF>> m_history;
    QPointF m_cursor;
    bool m_erasing = false;
    bool m_revealed = false;
    qsizetype m_held = -1; ///< The point that is being dragged.
};

} // namespace pixelaula
