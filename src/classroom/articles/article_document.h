// One article, or two side by side, as rich text whose numbers follow the world.
#pragma once

#include "classroom/articles/article.h"
#include "classroom/articles/article_objects.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

class QTextTable;

namespace pixelaula {

class ArticleDocument : public QTextDocument {
public:
    ArticleDocument(const Lesson& lesson, std::vector<Article> columns, const World& world,
                    const ArticleStyle& style);

    /// Once a rule is replaced or restored, it takes a new document.
    [[nodiscard]] bool canFollow(const World& world) const;
    /// Rewrites only what has changed, so that nothing flickers.
    void follow(const World& world);

    [[nodiscard]] int sectionCount() const { return static_cast<int>(m_sections.size()); }
    [[nodiscard]] QTextBlock sectionStart(int index) const;
    /// The paragraph that explains an operation; invalid if there is none.
    [[nodiscard]] QTextBlock paragraphAbout(const QString& operation) const;
    /// The next match from `position`, ignoring case and accents, and wrapping round.
    QTextCursor findLoosely(const QString& words, int position);

protected:
    /// An article never reads another file.
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

private:
    struct LiveBox {
        Link link;
        QTextTable* box;
        Table shown;
    };

    void insertSection(QTextCursor cursor, const Section& section);
    void replaceWithBlock(const QTextBlock& caption, const Link& link, const QString& language);
    void followNumbers(const World& world);
    void followBox(LiveBox& live, const World& world);

    const Lesson& m_lesson;
    ArticleStyle m_style;
    ArticleObjects m_objects;
    QStringList m_replaced;
    std::vector<QTextCursor> m_sections;
    std::vector<LiveBox> m_boxes;
};

} // namespace pixelaula
