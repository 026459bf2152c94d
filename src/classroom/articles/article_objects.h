// The things in an article that are drawn, not set as text: figures and "Try it" buttons.
#pragma once

#include "classroom/articles/article_style.h"
#include "engine/lesson.h"

#include <QTextObjectInterface>

#include <map>

namespace pixelaula {

class ArticleObjects : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int objectType = QTextFormat::UserObject;
    static QTextCharFormat figureFormat(const QString& id, const QString& caption);
    static QTextCharFormat buttonFormat(const QString& target, const QString& label);

    ArticleObjects(const Lesson& lesson, ArticleStyle style, int columns);
    /// A figure is worked out only when it comes into view.
    void setWorld(const World& world);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    [[nodiscard]] const Illustration* illustrationOf(const QTextFormat& format) const;
    [[nodiscard]] QFont buttonFont(const QTextDocument& document) const;

    const Lesson& m_lesson;
    ArticleStyle m_style;
    int m_columns;
    std::unique_ptr<World> m_world;
    std::map<QString, Figure> m_figures;
};

} // namespace pixelaula
