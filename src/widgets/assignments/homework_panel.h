// Where a student answers one stop of their homework. It never says what is right.
#pragma once

#include "classroom/assignments/homework.h"
#include "widgets/assignments/task_panel.h"

#include <QAbstractButton>

namespace Ui {
class HomeworkPanel;
}

namespace pixelaula {

class RuleEditor;

class HomeworkPanel : public TaskPanel {
    Q_OBJECT

public:
    /// `index` may be one past the last stop, where only the handing in is left.
    HomeworkPanel(LessonPage& page, std::shared_ptr<Homework> homework, int index);
    ~HomeworkPanel() override;

signals:
    void stopRequested(int index);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] std::optional<Setup> setupToShow() const override;

private:
    [[nodiscard]] Given given() const;
    void addStopButtons();
    void connectAnswers();
    void noteAnswer(const Given& answer);
    void readFields();
    void readStage();
    void attachScene();
    void handIn();
    void showState();

    std::shared_ptr<Homework> m_homework;
    int m_index;
    std::unique_ptr<Ui::HomeworkPanel> m_ui;
    RuleEditor* m_editor = nullptr;
    QList<QAbstractButton*> m_stopButtons;
};

} // namespace pixelaula
