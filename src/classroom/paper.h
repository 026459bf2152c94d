// PDF pages.
#pragma once

#include "classroom/paper_size.h"
#include "core/mark.h"

#include <QFont>
#include <QPdfWriter>

#include <functional>

class QTextDocument;

namespace pixelaula {

/// `write` paints the pages. Their units are those of a 96 dpi screen, inside the margins.
QByteArray makePdf(const QString& title, Paper paper,
                   const std::function<void(QPdfWriter&, QPainter&)>& write);

QSizeF textAreaOf(const QPdfWriter& writer);
/// Lays the document out in numbered pages, and paints them.
void paintDocument(QTextDocument& document, QPdfWriter& writer, QPainter& painter);

QFont paperFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Plain words that wrap to a width, measured before they are painted.
struct Paragraph {
    [[nodiscard]] double height(double width) const;
    /// Returns its height.
    double paint(QPainter& painter, QPointF corner, double width) const;

    QString words;
    QFont font;
};

} // namespace pixelaula
