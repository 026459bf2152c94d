// A tab for each lesson. A page is made when it is first shown, so that the window opens at once.
#pragma once

#include "widgets/lesson_page.h"

#include <QTabWidget>

namespace pixelaula {

class LessonTabs : public Localized<QTabWidget> {
    Q_OBJECT

public:
    using ActionsFor = std::function<LessonPage::Actions(const Lesson&)>;

    explicit LessonTabs(QWidget* parent = nullptr);
    void setLessons(const Catalog& catalog, Keeper& keeper, ActionsFor actions,
                    const QString& first);

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }
    [[nodiscard]] const Lesson& lesson() const { return *m_catalog.at(currentIndex()); }
    LessonPage& page();
    /// Brings that lesson's tab to the front. Throws Error if there is none.
    LessonPage& open(const QString& id);

    [[nodiscard]] QList<LessonPage*> madePages() const { return findChildren<LessonPage*>(); }
    void leaveVisits();
    void dropTasks();
    /// For another student: each page is made anew, from their work.
    void reopenPages();

    void setSideVisible(bool visible);
    void setPresenting(bool presenting);
    /// On a projector: shows that side beside the canvas, or puts it away if it is there.
    void callUp(std::optional<LessonPage::Side> side);
    /// Also after the corner has changed its width.
    void retranslate() override;

signals:
    void pageChanged();
    /// A visit began or ended, on any page.
    void visitChanged(const pixelaula::LessonPage* page);
    void sideWanted();
    void blankRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPage();

    Catalog m_catalog;
    Keeper* m_keeper = nullptr;
    ActionsFor m_actions;
    std::vector<LessonPage*> m_pages;
    bool m_sideVisible = true;
    bool m_presenting = false;
    bool m_calledUp = false;
};

} // namespace pixelaula
