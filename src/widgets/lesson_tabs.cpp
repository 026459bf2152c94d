#include "widgets/lesson_tabs.h"

#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"
#include "widgets/theme.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace pixelaula {

LessonTabs::LessonTabs(QWidget* parent) : Localized(parent)
{
    setUsesScrollButtons(true);
    setElideMode(Qt::ElideNone);
}

void LessonTabs::setLessons(const Catalog& catalog, Keeper& keeper, ActionsFor actions,
                            const QString& first)
{
    m_catalog = catalog;
    m_keeper = &keeper;
    m_actions = std::move(actions);
    m_pages.resize(catalog.size());
    for (const Lesson* lesson : catalog) {
        auto* holder = new QWidget;
        (new QVBoxLayout(holder))->setContentsMargins({});
        addTab(holder, lesson->title.toString());
        if (lesson->id == first) {
            setCurrentWidget(holder);
        }
    }
    connect(this, &QTabWidget::currentChanged, this, &LessonTabs::showPage);
    showPage();
}

void LessonTabs::retranslate()
{
    QFont bold = font();
    bold.setBold(true);
    int needed = cornerWidget() != nullptr ? cornerWidget()->sizeHint().width() : 0;
    for (const Lesson* lesson : m_catalog) {
        needed += QFontMetrics(bold).horizontalAdvance(lesson->title.toString()) + scaled(29);
    }
    // Where the names do not fit, the other lessons go by their numbers.
    const bool fits = needed <= width();
    const bool namesCurrent = width() >= scaled(320);
    for (int i = 0; i < count(); ++i) {
        const QString title = m_catalog[i]->title.toString();
        setTabText(i,
                   fits || (namesCurrent && i == currentIndex()) ? title : QString::number(i + 1));
        setTabToolTip(i, fits ? QString() : title);
        tabBar()->setAccessibleTabName(i, title);
    }
    setStyleRole(tabBar(), fits ? "" : "tight");
}

void LessonTabs::resizeEvent(QResizeEvent* event)
{
    retranslate();
    QTabWidget::resizeEvent(event);
}

LessonPage& LessonTabs::page()
{
    LessonPage*& page = m_pages.at(currentIndex());
    if (page == nullptr) {
        page = new LessonPage(lesson(), *m_keeper, m_actions(lesson()), currentWidget());
        currentWidget()->layout()->addWidget(page);
        connect(&page->stage(), &Stage::blankRequested, this, &LessonTabs::blankRequested);
        connect(&page->player(), &Player::visitChanged, this,
                [this, page = page] { emit visitChanged(page); });
        connect(page, &LessonPage::sideWanted, this, [this] {
            m_calledUp = m_presenting;
            emit sideWanted();
        });
    }
    return *page;
}

LessonPage& LessonTabs::open(const QString& id)
{
    setCurrentIndex(static_cast<int>(std::ranges::find(m_catalog, &lessonNamed(m_catalog, id)) -
                                     m_catalog.begin()));
    return page();
}

void LessonTabs::leaveVisits()
{
    for (LessonPage* page : madePages()) {
        page->player().leaveVisit();
    }
}

void LessonTabs::dropTasks()
{
    for (LessonPage* page : madePages()) {
        page->hostTask(nullptr);
    }
}

void LessonTabs::reopenPages()
{
    for (LessonPage*& page : m_pages) {
        delete std::exchange(page, nullptr);
    }
    showPage();
}

void LessonTabs::setSideVisible(bool visible)
{
    m_sideVisible = visible;
    page().setSideVisible(m_presenting ? m_calledUp : m_sideVisible);
}

void LessonTabs::callUp(std::optional<LessonPage::Side> side)
{
    m_calledUp = side && !(m_calledUp && page().side() == side);
    if (m_calledUp) {
        page().showSide(*side);
    } else if (m_presenting) {
        page().stage().stopPosing();
    }
    setSideVisible(m_sideVisible);
}

void LessonTabs::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_calledUp = false;
    tabBar()->setHidden(presenting);
    showPage();
}

void LessonTabs::showPage()
{
    setSideVisible(m_sideVisible);
    page().stage().setPresenting(m_presenting);
    page().show();
    retranslate();
    // Someone who moves along the tabs with the arrow keys keeps them.
    if (!tabBar()->hasFocus()) {
        page().stage().canvas().setFocus();
    }
    emit pageChanged();
}

} // namespace pixelaula
