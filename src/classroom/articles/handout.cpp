#include "classroom/articles/handout.h"

#include "classroom/articles/article_document.h"
#include "classroom/paper.h"
#include "core/language.h"

namespace pixelaula {

QByteArray handoutPdf(const Lesson& lesson, const World& world, Paper paper)
{
    const Article article = loadArticle(lesson, currentLanguage());
    ArticleDocument document(lesson, {article}, world, {.fontPixels = 14, .onPaper = true});
    document.setUseDesignMetrics(true);
    return makePdf(
        article.sections.front().title, paper,
        [&](QPdfWriter& writer, QPainter& painter) { paintDocument(document, writer, painter); });
}

} // namespace pixelaula
