// The look of an article's paragraphs, links and tables.
#pragma once

#include "classroom/articles/article.h"
#include "classroom/articles/article_style.h"

#include <QTextBlock>

class QTextTable;

namespace pixelaula {

/// Holds a link's target on its words, also where they cannot be clicked.
constexpr int linkProperty = QTextFormat::UserProperty + 1;

/// A run of words in one format, which stays selected while the text round it changes.
struct Words {
    QTextCursor cursor;
    QTextCharFormat format;
};

/// The words of the block that are a link.
std::vector<Words> linksIn(const QTextBlock& block);

void styleParagraph(const QTextBlock& block, const Lesson& lesson, const ArticleStyle& style);
void styleCaption(const QTextBlock& block, const ArticleStyle& style);
void styleCode(const QTextBlock& block, const ArticleStyle& style);
void styleTable(QTextTable& table, const ArticleStyle& style);

} // namespace pixelaula
