#include "widgets/assignments/task_editor.h"

#include "core/numbers.h"
#include "core/typed_number.h"
#include "ui_task_editor.h"
#include "widgets/theme.h"

#include <QScopedValueRollback>

namespace pixelaula {
namespace {

std::optional<double> numberIn(const QString& text)
{
    constexpr double largest = 1e15;
    const TypedNumber typed(text);
    return typed.isReadable()
               ? std::optional(std::clamp(typed.within(-largest, largest), -largest, largest))
               : std::nullopt;
}

QStringList linesIn(const QString& text)
{
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(),
                           [](const QString& line) { return line.simplified(); });
    lines.removeAll(QString());
    return lines.mid(0, Task::mostChoices);
}

void offer(QComboBox& box, const QStringList& items, qsizetype current)
{
    while (box.count() > items.size()) {
        box.removeItem(box.count() - 1);
    }
    for (int i = 0; i < items.size(); ++i) {
        i < box.count() ? box.setItemText(i, items[i]) : box.addItem(items[i]);
    }
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

TaskEditor::TaskEditor(QWidget* parent)
    : Localized(parent), m_ui(std::make_unique<Ui::TaskEditor>())
{
    m_ui->setupUi(this);
    m_ui->points->setMaximum(Task::mostPoints);
    connect(m_ui->asks, &QComboBox::activated, this, &TaskEditor::chooseKind);
    connect(m_ui->which, &QComboBox::activated, this, [this](int index) {
        change([&](Task& task) {
            // Answers to the old one must not be marked against the new.
            if (const QString id = entriesFor(task.kind).at(index).first;
                std::exchange(task.id, id) != id) {
                task.key = newKey();
            }
        });
    });
    connect(m_ui->choices, &QPlainTextEdit::textChanged, this,
            [this] { change([this](Task& task) { readChoices(task); }, "choices"); });
    connect(m_ui->rightChoice, &QComboBox::activated, this, [this](int index) {
        change([index](Task& task) {
            task.answer = index > 0 ? std::optional<double>(index - 1) : std::nullopt;
        });
    });
    connect(m_ui->rightNumber, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Task& task) { task.answer = numberIn(text); }, "answer");
    });
    connect(m_ui->tolerance, &QLineEdit::textEdited, this, [this](QString text) {
        change(
            [&](Task& task) { task.tolerance = std::abs(numberIn(text.remove(u'±')).value_or(0)); },
            "tolerance");
    });
    connect(m_ui->model, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Task& task) { task.model.rewrite(text); }, "model");
    });
    connect(m_ui->points, &QSpinBox::valueChanged, this, [this](int points) {
        change([points](Task& task) { task.points = points; }, "points");
    });
}

TaskEditor::~TaskEditor() = default;

std::vector<std::pair<QString, Text>> TaskEditor::entriesFor(TaskKind kind) const
{
    std::vector<std::pair<QString, Text>> entries;
    const auto list = [&](const auto& all) {
        for (const auto& entry : all) {
            entries.emplace_back(entry.id, entry.title);
        }
    };
    if (kind == TaskKind::Exercise) {
        list(m_lesson->exercises);
    } else if (kind == TaskKind::Challenge) {
        list(m_lesson->challenges);
    }
    return entries;
}

void TaskEditor::change(const std::function<void(Task&)>& edit, const QString& field)
{
    if (m_task && !m_isDisplaying) {
        Task task = *m_task;
        edit(task);
        emit changed(task, field);
    }
}

void TaskEditor::chooseKind(int index)
{
    const auto kind = static_cast<TaskKind>(index - 1);
    if (index == 0) {
        emit changed(std::nullopt, {});
    } else if (!m_task || m_task->kind != kind) {
        const auto entries = entriesFor(kind);
        emit changed(Task{kind, newKey(), entries.empty() ? QString() : entries.front().first,
                          m_task ? m_task->points : 1},
                     {});
    }
}

void TaskEditor::readChoices(Task& task) const
{
    // A line that is still there keeps its other languages, and stays the right one if it was.
    const QStringList lines = linesIn(m_ui->choices->toPlainText());
    const Task before = task;
    task.choices.resize(lines.size());
    if (task.choices.size() != before.choices.size()) {
        task.answer.reset();
    }
    for (int i = 0; i < lines.size(); ++i) {
        const auto same = std::ranges::find(before.choices, lines[i], &Wording::toString);
        if (task.choices.size() != before.choices.size()) {
            task.choices[i] = same != before.choices.end() ? *same : Wording();
            task.answer =
                same != before.choices.end() && before.answer == same - before.choices.begin()
                    ? i
                    : task.answer;
        }
        task.choices[i].rewrite(lines[i]);
    }
}

void TaskEditor::retranslate()
{
    m_ui->retranslateUi(this);
    display(m_task, m_lesson);
}

void TaskEditor::display(const std::optional<Task>& task, const Lesson* lesson)
{
    const QScopedValueRollback displaying(m_isDisplaying, true);
    m_task = task;
    m_lesson = lesson;
    QStringList kinds;
    for (const Text& kind :
         {Text("Homework", "Asks nothing"), Text("Homework", "Asks an exercise"),
          Text("Homework", "Asks a challenge"), Text("Homework", "Asks for a choice"),
          Text("Homework", "Asks for a number"), Text("Homework", "Asks for a few words"),
          Text("Homework", "Asks for a project scene")}) {
        kinds << kind.toString();
    }
    offer(*m_ui->asks, kinds, task ? static_cast<int>(task->kind) + 1 : 0);
    const auto is = [&](TaskKind kind) { return task && task->kind == kind; };
    m_ui->which->setVisible(is(TaskKind::Exercise) || is(TaskKind::Challenge));
    m_ui->choices->setVisible(is(TaskKind::Choice));
    m_ui->choices->setFixedHeight(scaled(76));
    m_ui->rightChoice->setVisible(is(TaskKind::Choice));
    m_ui->numberRow->setVisible(is(TaskKind::Number));
    m_ui->model->setVisible(is(TaskKind::Words));
    m_ui->pointsRow->setVisible(task.has_value());
    if (!task) {
        return;
    }
    QStringList titles;
    qsizetype current = 0;
    for (const auto& [id, title] : entriesFor(task->kind)) {
        current = id == task->id ? titles.size() : current;
        titles << title.toString();
    }
    offer(*m_ui->which, titles, current);
    QStringList choices;
    std::ranges::transform(task->choices, std::back_inserter(choices), &Wording::toString);
    offer(*m_ui->rightChoice, QStringList(Text("Homework", "Which is right?").toString()) + choices,
          is(TaskKind::Choice) ? qRound(task->answer.value_or(-1)) + 1 : 0);
    // Only text that differs is set, so that the cursor stays where the teacher is typing.
    if (linesIn(m_ui->choices->toPlainText()) != choices) {
        m_ui->choices->setPlainText(choices.join('\n'));
    }
    if (numberIn(m_ui->rightNumber->text()) != task->answer) {
        m_ui->rightNumber->setText(task->answer ? formatNumber(*task->answer, 9) : QString());
    }
    if (std::abs(numberIn(m_ui->tolerance->text().remove(u'±')).value_or(0)) != task->tolerance) {
        m_ui->tolerance->setText("± " + formatNumber(task->tolerance, 9));
    }
    if (m_ui->model->text() != task->model.toString()) {
        m_ui->model->setText(task->model.toString());
    }
    m_ui->points->setValue(task->points);
}

} // namespace pixelaula
