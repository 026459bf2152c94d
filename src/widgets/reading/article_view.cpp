#include "widgets/reading/article_view.h"

#include "classroom/articles/glossary.h"
#include "core/language.h"
#include "widgets/formulas/number_box.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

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
    // A line above the view may wrap differently now; the text in view must stay where it is.
    const QScopedValueRollback holding(m_holdingPlace, true);
    const QTextCursor first(cursorForPosition({0, 0}).block());
    const double before = topOf(first.block());
    m_document->follow(m_player.timeline().worldAfterTick());
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  qRound(topOf(first.block()) - before));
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

const Parameter* ArticleView::parameterAt(QPoint point) const
{
    const Link link = Link::parse(anchorAt(point));
    return link.kind == Link::Kind::Param ? findById(m_player.lesson().parameters, link.name)
                                          : nullptr;
}

void ArticleView::mousePressEvent(QMouseEvent* event)
{
    const Parameter* parameter = parameterAt(event->pos());
    if (parameter != nullptr && event->button() == Qt::LeftButton) {
        m_drag = Drag{parameter, event->pos(), m_player.valueOf(*parameter)};
    } else {
        QTextBrowser::mousePressEvent(event);
    }
}

void ArticleView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        QTextBrowser::mouseMoveEvent(event);
        if (const Parameter* parameter = parameterAt(event->pos());
            parameter != nullptr && parameter->isNumeric()) {
            viewport()->setCursor(Qt::SizeHorCursor);
        }
        return;
    }
    const Parameter& parameter = *m_drag->parameter;
    const int pulled = event->pos().x() - m_drag->from.x();
    m_drag->moved = m_drag->moved || std::abs(pulled) > 3;
    if (m_drag->moved && parameter.isNumeric()) {
        // A hand's width covers the range, or makes a logarithmic value several times larger.
        const double span = parameter.logarithmic ? 3 * std::max(m_drag->value, 10 * parameter.step)
                                                  : parameter.max - parameter.min;
        m_player.setParameter(parameter,
                              parameter.snap(m_drag->value + span * pulled / scaled(300)));
    }
}

void ArticleView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto drag = std::exchange(m_drag, std::nullopt); !drag) {
        QTextBrowser::mouseReleaseEvent(event);
    } else if (!drag->moved) {
        edit(*drag->parameter, event->pos());
    }
}

bool ArticleView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QTextBrowser::viewportEvent(event);
    }
    const QPoint point = static_cast<QHelpEvent*>(event)->pos();
    if (const Parameter* parameter = parameterAt(point)) {
        QToolTip::showText(viewport()->mapToGlobal(point),
                           Text("Article", "{label}: drag it, or click to change it")
                               .fill({{"label", parameter->label.toString()}}),
                           this);
    } else if (const Link link = Link::parse(anchorAt(point)); link.kind == Link::Kind::Term) {
        activate(link, point);
    }
    return true;
}

void ArticleView::activate(const Link& link, QPoint point)
{
    const Parameter* parameter = findById(m_player.lesson().parameters, link.name);
    if (link.kind == Link::Kind::Try) {
        emit tryRequested(link.name);
    } else if (link.kind == Link::Kind::Param && parameter != nullptr) {
        edit(*parameter, point);
    } else if (link.kind == Link::Kind::Term) {
        const QString meaning =
            QTextDocumentFragment::fromMarkdown(glossaryMarkdown(currentLanguage(), link.name))
                .toHtml();
        QToolTip::showText(viewport()->mapToGlobal(point), meaning, this);
    } else if (link.kind == Link::Kind::Web) {
        QDesktopServices::openUrl(link.name);
    }
}

void ArticleView::edit(const Parameter& parameter, QPoint point)
{
    const double value = m_player.valueOf(parameter);
    if (!parameter.isNumeric()) {
        m_player.setParameter(parameter, value < parameter.max ? value + 1 : 0);
        return;
    }
    auto* box = new NumberBox(parameter, this);
    box->setObjectName("liveNumber");
    box->setAccessibleName(parameter.label.toString());
    box->display(value);
    box->resize(scaled(76), box->sizeHint().height());
    box->move(std::clamp(point.x() - box->width() / 2, 0,
                         std::max(0, viewport()->width() - box->width())),
              std::max(0, point.y() - box->height() / 2));
    connect(box, &NumberBox::valueChanged, this,
            [this, &parameter](double typed) { m_player.setParameter(parameter, typed); });
    connect(box, &NumberBox::editingFinished, this, [this, box] {
        if (box->hasFocus()) {
            setFocus();
        }
        box->deleteLater();
    });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, box, &QObject::deleteLater);
    box->show();
    box->setFocus();
    box->selectAll();
}

} // namespace pixelaula
