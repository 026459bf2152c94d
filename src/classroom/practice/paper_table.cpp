#include "classroom/practice/paper_table.h"

#include "classroom/paper.h"

#include <QTextDocument>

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

QByteArray documentPdf(const QString& title, const QString& subtitle, const QString& html,
                       Paper paper)
{
    return makePdf(title, paper, [&](QPdfWriter& writer, QPainter& painter) {
        QTextDocument document;
        document.setUseDesignMetrics(true);
        document.setDocumentMargin(1);
        document.setHtml("<p style='font-size: 20px; font-weight: bold; margin: 0'>" +
                         plainHtml(title) + "</p><p style='margin: 4px 0'>" + plainHtml(subtitle) +
                         "</p>" + html);
        document.setPageSize(QSizeF(writer.width(), writer.height()));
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

} // namespace pixelaula
