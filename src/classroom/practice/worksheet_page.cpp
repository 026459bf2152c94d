// Lays a worksheet out: each question a row, with its figure on the right.
#include "classroom/paper.h"
#include "classroom/practice/answers.h"
#include "classroom/practice/worksheet.h"
#include "core/mark_painter.h"

#include <QPainter>

namespace pixelaula {
namespace {

constexpr double headerHeight = 74;
constexpr double rowGap = 8;
constexpr double figureGap = 14;
constexpr double blankHeight = 28;
constexpr double tickBoxSide = 11;

/// The words, and a line after them to write on.
void paintBlank(QPainter& painter, const QString& words, const QRectF& room)
{
    QRectF used;
    painter.setFont(paperFont(12));
    painter.drawText(room, Qt::AlignBottom, words + ": ", &used);
    painter.drawLine(QPointF(used.right() + 4, room.bottom() - 2),
                     QPointF(room.right() - 12, room.bottom() - 2));
}

void paintSheetHeader(QPainter& painter, const Worksheet& sheet, double width)
{
    const QRectF top(0, 0, width, 26);
    QRectF name;
    painter.setFont(paperFont(13, QFont::Bold));
    painter.drawText(top, Qt::AlignVCenter | Qt::AlignRight, sheet.name, &name);
    painter.setFont(paperFont(sheet.title.size() > 30 ? 15 : 20, QFont::Bold));
    painter.drawText(top, Qt::AlignVCenter,
                     QFontMetricsF(painter.font())
                         .elidedText(sheet.title, Qt::ElideRight, name.left() - rowGap));
    const auto part = [&](double from, double to) {
        return QRectF(from * width, top.bottom(), (to - from) * width, 36);
    };
    paintBlank(painter, Text("Paper", "Name").toString(), part(0, 0.54));
    paintBlank(painter, Text("Paper", "Class").toString(), part(0.54, 0.74));
    paintBlank(painter, Text("Paper", "Date").toString(), part(0.74, 1));
}

/// One question, measured for a page of some width.
class SheetRow {
public:
    /// `squeeze` is 1 where the page has room for every figure at its best size.
    SheetRow(const Worksheet::Item& item, double width, double squeeze)
        : m_question(&item.question), m_title{item.title, paperFont(13, QFont::Bold)},
          m_prompt{item.question.prompt, paperFont(12)}, m_width(width), m_textWidth(width)
    {
        if (hasFigure(item.question)) {
            // A figure to draw on is larger, and gives way more slowly.
            const QSizeF room = isDrawn(item.question) ? QSizeF(330, 280 * std::sqrt(squeeze))
                                                       : QSizeF(280, 220 * squeeze);
            m_figureSize = item.question.figure.bounds.size().scaled(room, Qt::KeepAspectRatio);
            m_textWidth -= m_figureSize.width() + figureGap;
        }
        double words = m_title.height(m_textWidth) + m_prompt.height(m_textWidth) + rowGap;
        const std::vector<QRectF> places = answerPlaces();
        words += places.empty() ? writingLines() * blankHeight : places.back().bottom();
        m_height = std::max(words, m_figureSize.height()) + 2 * rowGap;
    }

    [[nodiscard]] double height() const { return m_height; }

    /// `spare` is extra height, which is left for the student's working.
    void paint(QPainter& painter, double top, double spare) const
    {
        painter.drawLine(QPointF(0, top), QPointF(m_width, top));
        double y = top + rowGap;
        if (hasFigure(*m_question)) {
            const QPointF corner(m_width - m_figureSize.width(), y + spare / 2);
            paintFigure(painter, m_question->figure, {corner, m_figureSize}, Ground::Copier);
        }
        y += m_title.paint(painter, {0, y}, m_textWidth) + rowGap / 2;
        y += m_prompt.paint(painter, {0, y}, m_textWidth) + rowGap / 2;
        const std::vector<QRectF> places = answerPlaces();
        if (m_question->kind == AnswerKind::Numbers && !places.empty()) {
            y = top + m_height + spare - rowGap - places.back().bottom();
        }
        for (int line = 1; line <= writingLines(); ++line) {
            painter.drawLine(
                QLineF(0, y + line * blankHeight, m_textWidth, y + line * blankHeight));
        }
        for (size_t i = 0; i < places.size(); ++i) {
            paintAnswerPlace(painter, m_question->labels[i], places[i].translated(0, y));
        }
    }

private:
    [[nodiscard]] int writingLines() const
    {
        return m_question->kind == AnswerKind::Words
                   ? 3
                   : (m_question->kind == AnswerKind::Goal ? 1 : 0);
    }

    /// Where each blank or each choice goes, below the prompt: in as many columns as fit.
    [[nodiscard]] std::vector<QRectF> answerPlaces() const
    {
        const bool isChoice = m_question->kind == AnswerKind::Choice;
        const QStringList labels = isDrawn(*m_question) ? QStringList() : m_question->labels;
        double widest = 0;
        for (const QString& label : labels) {
            widest = std::max(widest, QFontMetricsF(m_prompt.font).horizontalAdvance(label));
        }
        const double width = std::min(m_textWidth, widest + (isChoice ? 34 : 84));
        std::vector<QRectF> places;
        QPointF corner;
        for (const QString& label : labels) {
            if (corner.x() + width > m_textWidth) {
                corner = {0, places.back().bottom()};
            }
            const Paragraph choice{label, m_prompt.font};
            const double height =
                isChoice ? choice.height(width - 2 * tickBoxSide) + rowGap / 2 : blankHeight;
            places.emplace_back(corner, QSizeF(width, height));
            corner.rx() += width;
        }
        return places;
    }

    void paintAnswerPlace(QPainter& painter, const QString& label, const QRectF& place) const
    {
        if (m_question->kind == AnswerKind::Choice) {
            painter.drawRect(QRectF(place.left() + 1, place.top() + 4, tickBoxSide, tickBoxSide));
            Paragraph{label, m_prompt.font}.paint(painter, place.topLeft() + QPointF(18, 2),
                                                  place.width() - 2 * tickBoxSide);
        } else {
            paintBlank(painter, label, place);
        }
    }

    const Question* m_question;
    Paragraph m_title;
    Paragraph m_prompt;
    double m_width;
    double m_textWidth;
    QSizeF m_figureSize{0, 0};
    double m_height;
};

void paintSheet(QPainter& painter, const Worksheet& sheet, QSizeF page)
{
    // The figures give way first. If the words still do not fit, the whole page is reduced.
    constexpr double tightestSqueeze = 0.6;
    std::vector<SheetRow> rows;
    double squeeze = 1;
    double zoom = 1;
    double spare = 0;
    for (;; (squeeze > tightestSqueeze ? squeeze : zoom) *= 0.93) {
        rows.clear();
        spare = page.height() / zoom - headerHeight;
        for (const Worksheet::Item& item : sheet.items) {
            spare -= rows.emplace_back(item, page.width() / zoom, squeeze).height();
        }
        if (spare >= 0) {
            break;
        }
    }
    painter.save();
    painter.scale(zoom, zoom);
    painter.setPen(QPen(Qt::black, 0.8));
    paintSheetHeader(painter, sheet, page.width() / zoom);
    double top = headerHeight;
    for (const SheetRow& row : rows) {
        row.paint(painter, top, spare / rows.size());
        top += row.height() + spare / rows.size();
    }
    painter.restore();
}

} // namespace

QByteArray worksheetsPdf(const std::vector<Worksheet>& sheets, Paper paper,
                         const Progress& progress)
{
    const QString title =
        Text("Paper", "Worksheets: {lesson}").fill({{"lesson", sheets.front().title}});
    return makePdf(title, paper, [&](QPdfWriter& writer, QPainter& painter) {
        for (size_t i = 0; i < sheets.size(); ++i) {
            progress.update(i, sheets.size());
            const std::vector<Worksheet::Item>& items = sheets[i].items;
            const size_t pages = (items.size() - 1) / Worksheet::mostOnPage + 1;
            for (size_t page = 0; page < pages; ++page) {
                if (i + page > 0) {
                    writer.newPage();
                }
                const auto startOf = [&](size_t at) {
                    return items.begin() + (at * items.size() + pages - 1) / pages;
                };
                const QString number =
                    pages > 1 ? QString(" · %1/%2").arg(page + 1).arg(pages) : QString();
                paintSheet(
                    painter,
                    {sheets[i].title, sheets[i].name + number, {startOf(page), startOf(page + 1)}},
                    QSizeF(writer.width(), writer.height()));
            }
        }
    });
}

} // namespace pixelaula
