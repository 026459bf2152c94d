// A stop's question in front of the class: its choices, a show of hands, and then the answer.
#pragma once

#include "widgets/assignments/task_panel.h"

class QLabel;
class QProgressBar;
class QSpinBox;

namespace Ui {
class VotePanel;
}

namespace pixelaula {

class VotePanel : public TaskPanel {
    Q_OBJECT

public:
    VotePanel(LessonPage& page, const Stop& stop, const QString& assignment);
    ~VotePanel() override;

    bool proceed() override;

protected:
    void retranslate() override;
    [[nodiscard]] std::optional<Setup> setupToShow() const override;

private:
    struct Choice {
        QLabel* words;
        QSpinBox* hands;
        QProgressBar* bar;
    };

    void showState();

    std::unique_ptr<Ui::VotePanel> m_ui;
    std::vector<Choice> m_choices;
    bool m_isRevealed = false;
};

} // namespace pixelaula
