#include "classroom/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QTextDocument>

namespace pixelaula {
namespace {

QPageSize regionalPaper()
{
    static constexpr std::array letterRegions{
        QLocale::Belize,     QLocale::Canada,       QLocale::Chile,
        QLocale::Colombia,   QLocale::CostaRica,    QLocale::DominicanRepublic,
        QLocale::ElSalvador, QLocale::Guatemala,    QLocale::Mexico,
        QLocale::Nicaragua,  QLocale::Panama,       QLocale::Philippines,
        QLocale::PuertoRico, QLocale::UnitedStates, QLocale::Venezuela};
    const bool letter = std::ranges::count(letterRegions, QLocale().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

} // namespace

QByteArray makePdf(const QString& title, const std::function<void(QPdfWriter&, QPainter&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Pixelaula");
    writer.setResolution(96);
    writer.setPageSize(regionalPaper());
    writer.setPageMargins({16, 14, 16, 14}, QPageLayout::Millimeter);
    QPainter painter(&writer);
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

} // namespace pixelaula
