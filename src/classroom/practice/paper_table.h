// A heading and tables as a PDF: the form that the result sheet and the lesson plan share.
#pragma once

#include "classroom/paper_size.h"
#include "core/text.h"

#include <QStringList>

namespace pixelaula {

struct PaperColumn {
    Text title;
    int percent; ///< Of the page's width.
};

/// A user's words as HTML that shows them as they are.
QString plainHtml(const QString& words);

/// The cells are HTML. The heading row repeats on each page.
QString tableHtml(const std::vector<PaperColumn>& columns, const std::vector<QStringList>& rows);

struct PaperDocument {
    QString title;
    QString html;
};

PaperDocument headed(const QString& title, const QString& subtitle, const QString& html);
/// The letters shrink a little if that keeps it to one page; otherwise it runs on.
QByteArray documentPdf(const PaperDocument& content, Paper paper);
/// For a word processor.
QByteArray documentOdf(const PaperDocument& content);

} // namespace pixelaula
