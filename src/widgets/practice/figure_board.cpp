#include "widgets/practice/figure_board.h"

#include "classroom/practice/answers.h"
#include "core/maths.h"
#include "core/numbers.h"
#include "raster/line.h"
#include "widgets/play/gestures.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace pixelaula {
namespace {

constexpr int boardMargin = 4;
constexpr int tallestToDrawOn = 290;
constexpr int tallestToRead = 200;
constexpr int grabPixels = 8;
constexpr int stepsWithShift = 10;

QPointF arrowOf(int key)
{
    return QPointF(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                   int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
}

bool isBoardKey(const QKeyEvent& event)
{
    const int key = event.key();
    return !arrowOf(key).isNull() || key == Qt::Key_Space || key == Qt::Key_Delete ||
           key == Qt::Key_Backspace || travelOf(event);
}

} // namespace

FigureBoard::FigureBoard(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void FigureBoard::setQuestion(const Question& question)
{
    m_question = question;
    setVisible(hasFigure(question));
    setFocusPolicy(isDrawn(question) ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(isDrawn(question) ? Qt::CrossCursor : Qt::ArrowCursor);
    updateGeometry();
    update();
}

void FigureBoard::clear()
{
    m_points.clear();
    m_history.clear();
    m_revealed = false;
    m_held = -1;
    if (isDrawn(m_question)) {
        moveCursor(m_question.figure.bounds.center());
    }
}

void FigureBoard::restore(const Answer& answer)
{
    clear();
    m_points = isDrawn(m_question) ? pointsOf(answer) : QList<QPointF>();
}

void FigureBoard::reveal()
{
    m_revealed = true;
    update();
    emit guidanceChanged();
}

Answer FigureBoard::answer() const
{
    return answerOf(m_points);
}

QString FigureBoard::guidance() const
{
    const Variables variables{{"at", formatPoint(m_cursor)},
                              {"placed", m_points.size()},
                              {"wanted", m_question.answer.size() / 2}};
    if (m_revealed && isDrawn(m_question)) {
        return Text("Practice", "The right answer is drawn in green.").toString();
    }
    switch (m_question.kind) {
    case AnswerKind::Cells:
        return Text("Practice", "Click the figure to paint or erase, or use the arrows and Space.")
            .toString();
    case AnswerKind::Points:
        return Text("Practice", "Click or drag on the figure, or use the arrows and Space.\n"
                                "Placed: {placed} of {wanted} · {at}")
            .fill(variables);
    default:
        return {};
    }
}

QTransform FigureBoard::toWidget() const
{
    return fitInto(m_question.figure.bounds, room());
}

int FigureBoard::heightForWidth(int width) const
{
    const QSizeF largest(width - 2 * boardMargin,
                         scaled(isDrawn(m_question) ? tallestToDrawOn : tallestToRead));
    const QSizeF shown = m_question.figure.bounds.size().scaled(largest, Qt::KeepAspectRatio);
    return qRound(shown.height()) + 2 * boardMargin;
}

bool FigureBoard::event(QEvent* event)
{
    // The window has its own uses for these keys, which must wait while the figure has the focus.
    if (event->type() == QEvent::ShortcutOverride && isBoardKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void FigureBoard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Figure figure = m_question.figure;
    figure.marks += answerMarks(m_question, answer());
    for (Mark mark : m_revealed ? answerMarks(m_question, m_question.answer) : Marks()) {
        mark.ink = Ink::Green;
        figure.marks.push_back(mark);
        if (m_question.kind == AnswerKind::Cells) {
            figure.marks.back() =
                mark::circle(mark.points.boundingRect().center(), 0.3, Ink::Green).filled();
        }
    }
    if (hasFocus()) {
        figure.marks += cursorMarks();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(inkColour(Ink::Orange, panelGround()), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), scaled(6), scaled(6));
    }
    paintFigure(painter, figure, room(), panelGround());
}

void FigureBoard::mousePressEvent(QMouseEvent* event)
{
    const QPointF position = toWidget().inverted().map(event->position());
    const bool missesCells =
        m_question.kind == AnswerKind::Cells && !m_question.cells.contains(cellAt(position));
    m_held = -1;
    if (isDrawn(m_question) && event->button() == Qt::LeftButton && !missesCells) {
        moveCursor(position);
        press(m_question.snap > 0 ? 0 : scaled(grabPixels) / toWidget().m11());
    }
}

void FigureBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held >= 0 && event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF position = toWidget().inverted().map(event->position());
        if (m_question.kind == AnswerKind::Cells) {
            for (const QPoint cell : pixelsTowards(cellAt(m_cursor), cellAt(position))) {
                moveCursor(centreOf(cell));
                drag();
            }
        }
        moveCursor(position);
        drag();
    }
}

void FigureBoard::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        !event->isAutoRepeat()) {
        return emit entered();
    }
    if (!isBoardKey(*event)) {
        return QWidget::keyPressEvent(event);
    }
    const QPointF arrow = arrowOf(event->key());
    if (const std::optional<Travel> way = travelOf(*event)) {
        m_points = m_history.can(*way) ? m_history.travel(*way, m_points) : m_points;
    } else if (event->key() == Qt::Key_Space) {
        press(0);
    } else if (arrow.isNull() && !m_points.isEmpty()) {
        m_history.record(m_points);
        m_points.removeLast();
    }
    m_held = -1;
    const int steps = event->modifiers().testFlag(Qt::ShiftModifier) ? stepsWithShift : 1;
    moveCursor(m_cursor + arrow * steps * keyStep());
}

QRectF FigureBoard::room() const
{
    return QRectF(rect()).adjusted(boardMargin, boardMargin, -boardMargin, -boardMargin);
}

double FigureBoard::keyStep() const
{
    if (m_question.kind == AnswerKind::Cells) {
        return 1;
    }
    // No longer than the tolerance, so that the keys can always reach the answer.
    return m_question.snap > 0
               ? m_question.snap
               : std::min(m_question.tolerance, m_question.figure.bounds.width() / 50);
}

Marks FigureBoard::cursorMarks() const
{
    if (m_question.kind == AnswerKind::Cells) {
        return {mark::box({m_cursor + QPointF(0.15, 0.15), QSizeF(0.7, 0.7)}, Ink::Orange)};
    }
    const double arm = m_question.figure.bounds.width() / 28;
    return {mark::line(m_cursor - QPointF(arm, 0), m_cursor + QPointF(arm, 0), Ink::Orange),
            mark::line(m_cursor - QPointF(0, arm), m_cursor + QPointF(0, arm), Ink::Orange)};
}

void FigureBoard::moveCursor(QPointF position)
{
    const bool cells = m_question.kind == AnswerKind::Cells;
    const QRectF area =
        cells ? QRectF(m_question.cells).adjusted(0, 0, -1, -1) : m_question.figure.bounds;
    const double snap = cells ? 1 : m_question.snap;
    const auto settle = [&](double value, double low, double high) {
        return snap > 0 ? snap * std::clamp(std::floor(value / snap + (cells ? 0 : 0.5)),
                                            std::ceil(low / snap), std::floor(high / snap))
                        : std::clamp(value, low, high);
    };
    m_cursor = {settle(position.x(), area.left(), area.right()),
                settle(position.y(), area.top(), area.bottom())};
    setAccessibleDescription(formatPoint(m_cursor));
    update();
    emit guidanceChanged();
}

void FigureBoard::press(double reach)
{
    m_history.record(m_points);
    const auto nearest = std::ranges::min_element(
        m_points, {}, [&](QPointF point) { return distanceBetween(point, m_cursor); });
    const bool onOne = nearest != m_points.end() && distanceBetween(*nearest, m_cursor) <= reach;
    m_erasing = onOne;
    m_held = nearest - m_points.begin();
    if (m_question.kind == AnswerKind::Points && !onOne &&
        m_points.size() < std::ssize(m_question.answer) / 2) {
        m_held = m_points.size();
        m_points << m_cursor;
    }
    drag();
}

void FigureBoard::drag()
{
    if (m_question.kind == AnswerKind::Points) {
        m_points[m_held] = m_cursor;
    } else {
        m_points.removeAll(m_cursor);
        if (!m_erasing) {
            m_points << m_cursor;
        }
    }
    emit guidanceChanged();
}

} // namespace pixelaula
