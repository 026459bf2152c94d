#include "classroom/practice/paper_table.h"

#include "classroom/paper.h"

#include <QBuffer>
#include <QTextDocument>
#include <QTextDocumentWriter>
#include <QTextTable>

namespace pixelaula {

QString plainHtml(const QString& words)
{
    return words.toHtmlEscaped().replace('\n', "<br/>");
}

QString tableHtml(const std::vector<PaperColumn>& columns, const std::vector<QStringList>& rows)
{
    QString html = "<table width='100%' border='1' cellspacing='0' cellpadding='5' style='"
                   "border-collapse: collapse; border-color: black; margin-top: 12px'><thead><tr>";
    for (const auto& [title, percent] : columns) {
        html += "<th align='left' bgcolor='#e8e8e8' width='" + QString::number(percent) + "%'>" +
                plainHtml(title.toString()) + "</th>";
    }
    html += "</tr></thead>";
    for (const QStringList& row : rows) {
        html += "<tr><td>" + row.join("</td><td>") + "</td></tr>";
    }
    return html + "</table>";
}

QByteArray documentPdf(const PaperDocument& content, Paper paper)
{
    return makePdf(content.title, paper, [&](QPdfWriter& writer, QPainter& painter) {
        QTextDocument document;
        document.setUseDesignMetrics(true);
        document.setDocumentMargin(1);
        document.setHtml(content.html);
        document.setPageSize(textAreaOf(writer));
        const auto fitsAt = [&](int pixels) {
            document.setDefaultFont(paperFont(pixels));
            return document.pageCount() == 1;
        };
        if (!std::ranges::any_of(std::array{13, 12, 11, 10}, fitsAt)) {
            document.setDefaultFont(paperFont(12));
        }
        paintDocument(document, writer, painter);
    });
}

QByteArray documentOdf(const PaperDocument& content)
{
    QTextDocument document;
    // A word processor would not have the program's own font.
    document.setDefaultFont(QFont("Arial", 10));
    document.setHtml(content.html);
    // LibreOffice takes no percentages for columns.
    constexpr double pointsAcross = 480;
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            QList<QTextLength> widths = format.columnWidthConstraints();
            for (QTextLength& width : widths) {
                width = QTextLength(QTextLength::FixedLength, width.value(pointsAcross));
            }
            format.setColumnWidthConstraints(widths);
            format.setWidth(pointsAcross);
            table->setFormat(format);
        }
    }
    QBuffer buffer;
    QTextDocumentWriter(&buffer, "odf").write(&document);
    return buffer.data();
}

PaperDocument headed(const QString& title, const QString& subtitle, const QString& html)
{
    return {title, "<p style='font-size: 15pt; font-weight: bold; margin: 0'>" + plainHtml(title) +
                       "</p><p style='margin: 4px 0'>" + plainHtml(subtitle) + "</p>" + html};
}

} // namespace pixelaula
