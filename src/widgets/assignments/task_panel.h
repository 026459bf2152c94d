// The side column for a stop that asks. It puts the question's figure or scene on the stage.
#pragma once

#include "classroom/walkthrough.h"
#include "widgets/localized.h"

#include <QPointer>
#include <QScrollArea>

namespace pixelaula {

class FigureBoard;
class LessonPage;

class TaskPanel : public Localized<QScrollArea> {
    Q_OBJECT

public:
    ~TaskPanel() override;

    /// The main button's work. Returns false if the next stop should come instead.
    virtual bool proceed() { return false; }

protected:
    TaskPanel(LessonPage& page, Stop stop, QString assignment, std::optional<int> variant);

    /// Asks the question again, in the language now in use.
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    [[nodiscard]] bool is(TaskKind kind) const { return m_stop.task && m_stop.task->kind == kind; }
    /// The exercise's or the challenge's name. The teacher's own question is in the caption.
    [[nodiscard]] QString heading() const;
    /// What the stage shows. Null for the question's figure, or for a project the student's scene.
    [[nodiscard]] virtual std::optional<Setup> setupToShow() const;
    void putOnStage();
    [[nodiscard]] bool isOnStage() const { return m_isOnStage; }

    LessonPage& m_page;
    const Stop m_stop;
    Question m_question;
    QPointer<FigureBoard> m_board; ///< The canvas borrows it.

signals:
    void stageChanged();

private:
    QString m_assignment;
    std::optional<int> m_variant;
    bool m_isOnStage = false;
    bool m_isArriving = false;
};

} // namespace pixelaula
