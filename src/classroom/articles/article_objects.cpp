#include "classroom/articles/article_objects.h"

#include <QPainter>
#include <QTextDocument>

namespace pixelaula {
namespace {

constexpr int figureProperty = QTextFormat::UserProperty;

} // namespace

QTextCharFormat ArticleObjects::figureFormat(const QString& id, const QString& caption)
{
    QTextCharFormat format;
    format.setObjectType(objectType);
    format.setProperty(figureProperty, id);
    format.setProperty(QTextFormat::ImageAltText, caption);
    return format;
}

QTextCharFormat ArticleObjects::buttonFormat(const QString& target, const QString& label)
{
    QTextCharFormat format = figureFormat({}, label);
    format.setAnchor(true);
    format.setAnchorHref(target);
    return format;
}

ArticleObjects::ArticleObjects(const Lesson& lesson, ArticleStyle style, int columns)
    : m_lesson(lesson), m_style(style), m_columns(columns)
{
}

void ArticleObjects::setWorld(const World& world)
{
    m_world = world.clone();
    m_figures.clear();
}

const Illustration* ArticleObjects::illustrationOf(const QTextFormat& format) const
{
    return findById(m_lesson.illustrations, format.stringProperty(figureProperty));
}

QFont ArticleObjects::buttonFont(const QTextDocument& document) const
{
    QFont font = document.defaultFont();
    font.setBold(true);
    font.setPixelSize(m_style.fontPixels - 1);
    return font;
}

QSizeF ArticleObjects::intrinsicSize(QTextDocument* document, int /*position*/,
                                     const QTextFormat& format)
{
    const double em = m_style.fontPixels;
    const double gutter = m_columns > 1 ? 1.2 * em : 1;
    const double column = std::max(
        4 * em, (document->textWidth() - 2 * document->documentMargin()) / m_columns - gutter);
    if (const Illustration* illustration = illustrationOf(format)) {
        const double width = std::min(column, 26 * em);
        return {width, width / illustration->aspect};
    }
    const QRectF label = QFontMetricsF(buttonFont(*document))
                             .boundingRect({0, 0, column - 3 * em, 0}, Qt::TextWordWrap,
                                           format.stringProperty(QTextFormat::ImageAltText));
    return {std::min(column, label.width() + 3.1 * em), label.height() + 0.9 * em};
}

void ArticleObjects::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document,
                                int /*position*/, const QTextFormat& format)
{
    if (const Illustration* illustration = illustrationOf(format)) {
        if (!m_figures.contains(illustration->id)) {
            m_figures[illustration->id] = illustration->figure(*m_world);
        }
        painter->setFont(document->defaultFont());
        // The margin keeps a figure at the top of a page from showing on the page before.
        paintFigure(*painter, m_figures[illustration->id], rect.adjusted(0, 3, 0, -1),
                    m_style.ground);
        return;
    }
    const double em = m_style.fontPixels;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(m_style.accent);
    painter->setBrush(m_style.tint);
    painter->drawRoundedRect(rect.adjusted(1, 1, -1, -1), em / 2, em / 2);
    painter->setFont(buttonFont(*document));
    painter->drawText(rect.adjusted(2 * em, 0, -0.9 * em, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                      format.stringProperty(QTextFormat::ImageAltText));
    painter->setBrush(m_style.accent);
    painter->translate(rect.left() + 0.85 * em, rect.center().y());
    painter->drawPolygon(QList<QPointF>{{0, -0.33 * em}, {0.55 * em, 0}, {0, 0.33 * em}});
    painter->restore();
}

} // namespace pixelaula
