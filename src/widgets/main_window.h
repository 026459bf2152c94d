// The window: menus, tabs, and the projector's full screen.
#pragma once

#include "widgets/file_commands.h"
#include "widgets/theme.h"

#include <QMainWindow>

class QToolButton;

namespace Ui {
class MainWindow;
}

namespace pixelaula {

class Spotlight;

class MainWindow : public Localized<QMainWindow> {
    Q_OBJECT

public:
    /// With no `lesson`, it opens at the one last used.
    explicit MainWindow(const Catalog& catalog, const QString& lesson = {});
    ~MainWindow() override;

    [[nodiscard]] LessonTabs& tabs() const;
    Guide& guide() { return *m_guide; }
    /// An error is shown, unless `failed` takes it.
    void openFile(const QString& path, const Worker::Failed& failed = {})
    {
        m_files->open(path, failed);
    }
    void take(const Pasted& pasted) { m_files->take(pasted); }
    /// Writes the settings, and all work that is still waiting to be kept.
    void keepAll(const Then& then = {});
    void setPresenting(bool presenting);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectActions();
    [[nodiscard]] LessonPage::Actions actionsFor(const Lesson& lesson) const;
    void followPage();
    void followGuide();
    void connectHomework();
    void followHomework();
    void connectUndo();
    void connectCallUps();
    void toggleBlank();
    void showTrouble();
    void keepAllAndClose();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Keeper m_keeper;
    Spotlight* m_spotlight;
    QToolButton* m_allMenus;
    QList<QAction*> m_callUps;
    bool m_mayClose = false;
    std::unique_ptr<Guide> m_guide;
    std::unique_ptr<ArtCommands> m_art;
    std::unique_ptr<HomeworkCommands> m_homework;
    std::unique_ptr<FileCommands> m_files;

    struct Windowed {
        Theme theme;
        QByteArray geometry;
    };
    std::optional<Windowed> m_beforePresenting;
};

} // namespace pixelaula
