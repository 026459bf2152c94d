// The part of the walkthrough's editor that says what a stop asks.
#pragma once

#include "classroom/task.h"
#include "widgets/localized.h"

#include <QWidget>

namespace Ui {
class TaskEditor;
}

namespace pixelaula {

class TaskEditor : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit TaskEditor(QWidget* parent = nullptr);
    ~TaskEditor() override;

    /// `lesson` is null while there is no stop.
    void display(const std::optional<Task>& task, const Lesson* lesson);

signals:
    /// Changes in a row to the same non-empty `field` are one step of undo.
    void changed(const std::optional<pixelaula::Task>& task, const QString& field);

protected:
    void retranslate() override;

private:
    void change(const std::function<void(Task&)>& edit, const QString& field = {});
    void chooseKind(int index);
    void readChoices(Task& task) const;
    [[nodiscard]] std::vector<std::pair<QString, Text>> entriesFor(TaskKind kind) const;

    std::unique_ptr<Ui::TaskEditor> m_ui;
    std::optional<Task> m_task;
    const Lesson* m_lesson = nullptr;
    bool m_isDisplaying = false;
};

} // namespace pixelaula
