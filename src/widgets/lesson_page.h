// One tab: a lesson's stage, and beside it the article, the code, a pixel, the exercises
// or the rules.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/work_recorder.h"

#include <QWidget>

namespace Ui {
class LessonPage;
}

namespace pixelaula {

class ArticlePanel;
class Stage;

class LessonPage : public Localized<QWidget> {
    Q_OBJECT

public:
    enum class Side { Article, Code, Pixel, Exercises, Make, Formulas, Task };

    /// The window's own actions appear in the page's menus too.
    struct Actions {
        QList<QAction*> art;
        QList<QAction*> article;
        QAction* earlierWork;
        QAction* takeHome;
        QAction* saveGif;
    };

    LessonPage(const Lesson& lesson, Keeper& keeper, const Actions& actions,
               QWidget* parent = nullptr);
    ~LessonPage() override;

    Player& player() { return m_player; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] ArticlePanel& article() const { return *m_article; }

    void keepPlace() { m_recorder.keepPlace(); }
    void showSide(Side side);
    /// Takes a panel about a stop's task, and shows it in a tab of its own. Null removes the tab.
    void hostTask(QWidget* panel);
    void toggleAllFormulas();
    void setSideVisible(bool visible);
    [[nodiscard]] Side side() const;
    [[nodiscard]] bool isSideVisible() const;

signals:
    /// Something needs the side, which is hidden.
    void sideWanted();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makePanel(Side side);
    void editRule(const QString& id);
    void onSideChanged();
    void followStepping();
    void divide();
    void arrangeTabs(int width);
    void setCompact(bool compact);

    Actions m_actions;
    Player m_player;
    WorkRecorder m_recorder;
    std::unique_ptr<Ui::LessonPage> m_ui;
    Stage* m_stage;
    ArticlePanel* m_article;
    std::map<Side, QWidget*> m_panels; ///< Made when first asked for.
    int m_columns = 1;
    bool m_compact = false; ///< With little room, the formulas are one of the side's panels.
    bool m_stepping = false;
    bool m_codeOpenedItself = false;
    bool m_followsArticle = false; ///< A step that the article set up leaves the article in view.
};

} // namespace pixelaula
