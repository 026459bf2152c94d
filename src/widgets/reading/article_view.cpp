// Showing an article, and keeping the reader's place. Its mouse and keys are in article_input.cpp.
#include "widgets/reading/article_view.h"

#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace pixelaula {

ArticleView::ArticleView(Player& player, QWidget* parent) : QTextBrowser(parent), m_player(player)
{
    setObjectName("article");
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        activate(Link::parse(url.toString()), cursorRect().bottomLeft());
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ArticleView::onScrolled);
    connect(&player, &Player::settingsChanged, this, &ArticleView::followWorld);
}

ArticleView::~ArticleView()
{
    m_holdingPlace = true;
    setDocument(nullptr);
}

void ArticleView::display(const std::vector<Article>& columns, const ArticleStyle& style)
{
    const QScopedValueRollback holding(m_holdingPlace, true);
    const Place place = placeAt(verticalScrollBar()->value());
    auto document = std::make_unique<ArticleDocument>(m_player.lesson(), columns,
                                                      m_player.timeline().worldAfterTick(), style);
    setExtraSelections({});
    setDocument(document.get());
    m_document = std::move(document);
    m_stale = false;
    goTo(place);
}

double ArticleView::topOf(const QTextBlock& block) const
{
    return m_document->documentLayout()->blockBoundingRect(block).top();
}

double ArticleView::topOfSection(int index) const
{
    return index < m_document->sectionCount() ? topOf(m_document->sectionStart(index))
                                              : m_document->size().height();
}

ArticleView::Place ArticleView::placeAt(double y) const
{
    Place place;
    if (m_document && y > 0) {
        while (place.section + 1 < m_document->sectionCount() &&
               topOfSection(place.section + 1) <= y) {
            ++place.section;
        }
        const double top = topOfSection(place.section);
        place.part = (y - top) / std::max(1.0, topOfSection(place.section + 1) - top);
    }
    return place;
}

void ArticleView::goTo(Place place)
{
    if (place.section > 0 || place.part != 0) {
        const int section = std::min(place.section, m_document->sectionCount() - 1);
        std::ignore = m_document->size(); // Lays all of it out, so that the scroll bar reaches.
        verticalScrollBar()->setValue(
            qRound(std::lerp(topOfSection(section), topOfSection(section + 1), place.part)));
    }
}

void ArticleView::scrollTo(const QTextBlock& block)
{
    std::ignore = m_document->size();
    verticalScrollBar()->setValue(qRound(topOf(block)) - scaled(12));
}

void ArticleView::pointOut(const QTextBlock& block)
{
    ExtraSelection paragraph{QTextCursor(block), {}};
    paragraph.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    paragraph.format.setBackground(palette().alternateBase());
    setExtraSelections({paragraph});
    scrollTo(block);
}

void ArticleView::onScrolled()
{
    if (m_holdingPlace) {
        return;
    }
    // The eye rests a little below the top, and at the very end it reaches the bottom.
    const QScrollBar& bar = *verticalScrollBar();
    const double eye = bar.value() == bar.maximum()
                           ? viewport()->height()
                           : std::min(bar.value(), viewport()->height() / 4);
    if (const int section = placeAt(bar.value() + eye).section; section != m_section) {
        m_section = section;
        emit sectionReached(section);
    }
}

void ArticleView::followWorld()
{
    m_stale = !isVisible();
    if (m_stale || !m_document) {
        return;
    }
    if (!m_document->canFollow(m_player.timeline().worldAfterTick())) {
        emit outdated();
        return;
    }
    // A line above the view may wrap differently now; the text in view must stay where it is.
    const QScopedValueRollback holding(m_holdingPlace, true);
    const QTextCursor first(cursorForPosition({0, 0}).block());
    const double before = topOf(first.block());
    m_document->follow(m_player.timeline().worldAfterTick());
    if (const int scrolled = verticalScrollBar()->value(); scrolled > 0) {
        verticalScrollBar()->setValue(scrolled + qRound(topOf(first.block()) - before));
    }
    viewport()->update();
}

void ArticleView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    if (m_stale) {
        followWorld();
    }
}

void ArticleView::resizeEvent(QResizeEvent* event)
{
    const QScopedValueRollback holding(m_holdingPlace, true);
    const Place place = placeAt(verticalScrollBar()->value());
    QTextBrowser::resizeEvent(event);
    goTo(place);
}

} // namespace pixelaula
