// The side column in which a student answers a lesson's questions.
#pragma once

#include "engine/lesson.h"

#include <QWidget>

namespace Ui {
class ExercisePanel;
}

namespace pixelaula {

class Practice;

class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    /// `liveWorld` is the world on the canvas, by which a Goal is judged.
    ExercisePanel(const Lesson& lesson, std::function<const World&()> liveWorld,
                  QWidget* parent = nullptr);
    ~ExercisePanel() override;

    /// The figure that `posed` lent.
    void takeBack(QWidget* figure);

signals:
    /// For "Show me", and to start a Goal: the canvas should show this.
    void setupRequested(const pixelaula::Setup& setup);
    /// The canvas should show this case, without its answer.
    void posed(const pixelaula::Question& question, QWidget* figure);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectControls();
    void openQuestion();
    void showWords();
    void showGuidance();
    void showFeedback();
    void revealFeedback();
    void arrangeButtons();
    void focusAnswer();

    void startGoal();
    void check();
    void showMe();
    void next();
    void chooseKind(int index);
    void chooseSet();
    void saveResultSheet();
    void clearProgress();

    const Lesson& m_lesson;
    std::function<const World&()> m_liveWorld;
    std::unique_ptr<Ui::ExercisePanel> m_ui;
    std::unique_ptr<Practice> m_practice; ///< Null for a lesson with no exercises.
    bool m_goalStarted = false;
};

} // namespace pixelaula
