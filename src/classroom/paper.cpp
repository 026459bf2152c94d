#include "classroom/paper.h"

#include "core/fonts.h"
#include "core/mark_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace pixelaula {
namespace {

constexpr int paragraphFlags = Qt::TextWordWrap | Qt::TextDontClip;

/// A heading goes onto the page of what follows it.
void keepHeadingsWithTheirText(QTextDocument& document)
{
    const auto pageOf = [&](const QTextBlock& block) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        const QTextLayout& lines = *block.layout();
        return static_cast<int>(
            (top + (lines.lineCount() > 0 ? lines.lineAt(0).rect().center().y() : 0)) /
            document.pageSize().height());
    };
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        QTextBlock next = block.next();
        while (next.text().isEmpty() && next.next().isValid()) {
            next = next.next();
        }
        if (block.blockFormat().headingLevel() > 0 && pageOf(next) > pageOf(block)) {
            QTextBlockFormat onNewPage;
            onNewPage.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(onNewPage);
        }
    }
}

} // namespace

QByteArray makePdf(const QString& title, Paper paper,
                   const std::function<void(QPdfWriter&, QPainter&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Pixelaula");
    writer.setResolution(96);
    writer.setPageSize(pageSizeOf(paper));
    writer.setPageMargins({16, 14, 16, 14}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    painter.setFont(paperFont(12));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    write(writer, painter);
    painter.end();
    return buffer.data();
}

QSizeF textAreaOf(const QPdfWriter& writer)
{
    constexpr int pageNumberHeight = 22;
    return QSize(writer.width(), writer.height() - pageNumberHeight);
}

void paintDocument(QTextDocument& document, QPdfWriter& writer, QPainter& painter)
{
    const QSizeF page = textAreaOf(writer);
    document.setPageSize(page);
    keepHeadingsWithTheirText(document);
    for (int i = 0; i < document.pageCount(); ++i) {
        if (i > 0) {
            writer.newPage();
        }
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF(QPointF(0, i * page.height()), page);
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        if (document.pageCount() > 1) {
            painter.drawText(QRectF(0, 0, writer.width(), writer.height()),
                             Qt::AlignHCenter | Qt::AlignBottom,
                             QString("%1 / %2").arg(i + 1).arg(document.pageCount()));
        }
    }
}

QFont paperFont(int pixels, QFont::Weight weight)
{
    QFont font = textFont();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinting fits letters to a screen's pixels, which spaces them unevenly in print.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double Paragraph::height(double width) const
{
    return QFontMetricsF(font).boundingRect({0, 0, width, 0}, paragraphFlags, words).height();
}

double Paragraph::paint(QPainter& painter, QPointF corner, double width) const
{
    QRectF painted;
    painter.setFont(font);
    painter.drawText({corner, QSizeF(width, 0)}, paragraphFlags, words, &painted);
    return painted.height();
}

} // namespace pixelaula
