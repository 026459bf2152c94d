// What the mouse and keys do to an article's numbers, terms and buttons.
#include "classroom/articles/glossary.h"
#include "core/language.h"
#include "widgets/dialogs.h"
#include "widgets/formulas/number_box.h"
#include "widgets/platform/host.h"
#include "widgets/reading/article_view.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace pixelaula {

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
        openElsewhere(this, link.name);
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
