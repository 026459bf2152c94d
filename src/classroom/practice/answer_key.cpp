// The answers to a class's worksheets, in two columns, with the working.
#include "classroom/paper.h"
#include "classroom/practice/answers.h"
#include "classroom/practice/worksheet.h"
#include "core/mark_painter.h"

#include <QPainter>

namespace pixelaula {
namespace {

constexpr double keyTitleHeight = 32;
constexpr double variantBarHeight = 20;
constexpr double keyGap = 6;
constexpr double columnGap = 22;

Figure answeredFigure(const Question& question)
{
    Figure figure = question.figure;
    figure.marks += answerMarks(question, question.answer);
    if (question.kind == AnswerKind::Cells) {
        // With no colour, only a cross tells the answer from cells that the figure itself shades.
        for (const QPointF& cell : pointsOf(question.answer)) {
            figure.marks += {mark::line(cell, cell + QPointF(1, 1)),
                             mark::line(cell + QPointF(1, 0), cell + QPointF(0, 1))};
        }
    }
    return figure;
}

/// One question's answer, with its figure on the right if the answer is drawn.
class KeyEntry {
public:
    KeyEntry(const Worksheet::Item& item, double width)
        : m_paragraphs{{item.title, paperFont(10)},
                       {answerText(item.question), paperFont(11, QFont::Bold)},
                       {item.question.solution, paperFont(10)}},
          m_width(width), m_textWidth(width)
    {
        if (m_paragraphs[1].words == m_paragraphs[2].words) {
            m_paragraphs.pop_back();
        }
        if (isDrawn(item.question)) {
            m_figure = answeredFigure(item.question);
            m_figureSize = m_figure.bounds.size().scaled(width / 2, 125, Qt::KeepAspectRatio);
            m_textWidth -= m_figureSize.width() + keyGap;
        }
        double words = 0;
        for (const Paragraph& paragraph : m_paragraphs) {
            words += paragraph.height(m_textWidth);
        }
        m_height = std::max(words, m_figureSize.height()) + keyGap;
    }

    [[nodiscard]] double height() const { return m_height; }

    void paint(QPainter& painter, QPointF corner) const
    {
        if (!m_figureSize.isEmpty()) {
            const QPointF offset(m_width - m_figureSize.width(), 0);
            paintFigure(painter, m_figure, {corner + offset, m_figureSize}, Ground::Copier);
        }
        for (const Paragraph& paragraph : m_paragraphs) {
            corner.ry() += paragraph.paint(painter, corner, m_textWidth);
        }
    }

private:
    std::vector<Paragraph> m_paragraphs;
    Figure m_figure;
    QSizeF m_figureSize{0, 0};
    double m_width;
    double m_textWidth;
    double m_height;
};

/// Hands out room down the left column, then the right, then on a new page.
class KeyColumns {
public:
    KeyColumns(QPdfWriter& writer, QPainter& painter, QString title)
        : m_writer(writer), m_painter(painter),
          m_title{std::move(title), paperFont(16, QFont::Bold)}
    {
        m_title.paint(m_painter, {}, m_writer.width());
    }

    [[nodiscard]] double width() const { return (m_writer.width() - columnGap) / 2; }

    /// Moves on to the next column unless this one has that much left, or is still empty.
    void keepTogether(double height)
    {
        if (m_corner.y() + height <= m_writer.height() || m_corner.y() == keyTitleHeight) {
            return;
        }
        const bool wasLeft = m_corner.x() == 0;
        m_corner = {wasLeft ? width() + columnGap : 0, keyTitleHeight};
        if (!wasLeft) {
            m_writer.newPage();
            m_title.paint(m_painter, {}, m_writer.width());
        }
    }

    QPointF take(double height)
    {
        keepTogether(height);
        return std::exchange(m_corner, m_corner + QPointF(0, height));
    }

private:
    QPdfWriter& m_writer;
    QPainter& m_painter;
    Paragraph m_title;
    QPointF m_corner{0, keyTitleHeight};
};

void paintVariantKey(QPainter& painter, KeyColumns& columns, const Worksheet& sheet)
{
    std::vector<KeyEntry> entries;
    double height = variantBarHeight + keyGap;
    for (const Worksheet::Item& item : sheet.items) {
        height += entries.emplace_back(item, columns.width()).height();
    }
    columns.keepTogether(height);
    const QRectF bar(columns.take(variantBarHeight + keyGap),
                     QSizeF(columns.width(), variantBarHeight));
    painter.fillRect(bar, QColor(0xE8E8E8));
    painter.setFont(paperFont(12, QFont::Bold));
    painter.drawText(bar, Qt::AlignCenter, sheet.name);
    for (const KeyEntry& entry : entries) {
        entry.paint(painter, columns.take(entry.height()));
    }
}

} // namespace

QByteArray answerKeyPdf(const std::vector<Worksheet>& sheets, Paper paper, const Progress& progress)
{
    const QString title =
        Text("Paper", "Answer key: {lesson}").fill({{"lesson", sheets.front().title}});
    return makePdf(title, paper, [&](QPdfWriter& writer, QPainter& painter) {
        KeyColumns columns(writer, painter, title);
        for (size_t i = 0; i < sheets.size(); ++i) {
            progress.update(i, sheets.size());
            paintVariantKey(painter, columns, sheets[i]);
        }
    });
}

} // namespace pixelaula
