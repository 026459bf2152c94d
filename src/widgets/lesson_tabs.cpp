#include "widgets/lesson_tabs.h"

#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace pixelaula {

LessonTabs::LessonTabs(QWidget* parent) : Localized(parent) {}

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
    for (int i = 0; i < count(); ++i) {
        setTabText(i, m_catalog[i]->title.toString());
    }
}

LessonPage& LessonTabs::page()
{
    LessonPage*& page = m_pages.at(currentIndex());
    if (page == nullptr) {
        page = new LessonPage(lesson(), *m_keeper, m_actions(lesson()), currentWidget());
        currentWidget()->layout()->addWidget(page);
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

void LessonTabs::setSideVisible(bool visible)
{
    m_sideVisible = visible;
    page().setSideVisible(m_sideVisible && !m_presenting);
}

void LessonTabs::setPresenting(bool presenting)
{
    m_presenting = presenting;
    tabBar()->setHidden(presenting);
    showPage();
}

void LessonTabs::showPage()
{
    setSideVisible(m_sideVisible);
    page().stage().setPresenting(m_presenting);
    page().show();
    // Someone who moves along the tabs with the arrow keys keeps them.
    if (!tabBar()->hasFocus()) {
        page().stage().canvas().setFocus();
    }
    emit pageChanged();
}

} // namespace pixelaula
