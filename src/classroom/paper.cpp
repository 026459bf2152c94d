#include "classroom/paper.h"

#include "core/fonts.h"
#include "core/mark_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QTextDocument>

namespace pixelaula {
namespace {

constexpr int paragraphFlags = Qt::TextWordWrap | Qt::TextDontClip;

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

void paintDocument(QTextDocument& document, QPdfWriter& writer, QPainter& painter)
{
    const QSizeF page(writer.width(), writer.height());
    document.setPageSize(page);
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
