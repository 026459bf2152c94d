#include "widgets/walkthroughs/walkthrough_editor.h"

#include "classroom/assignments/assignment.h"
#include "core/language.h"
#include "ui_walkthrough_editor.h"
#include "widgets/assignments/task_editor.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QScopedValueRollback>

namespace pixelaula {

WalkthroughEditor::WalkthroughEditor(WalkthroughDraft& draft, const Catalog& catalog,
                                     std::function<Setup()> canvas, QWidget* parent)
    : Localized(parent), m_draft(draft), m_catalog(catalog), m_canvas(std::move(canvas)),
      m_ui(std::make_unique<Ui::WalkthroughEditor>()), m_task(new TaskEditor)
{
    setWidget(new QWidget);
    m_ui->setupUi(widget());
    m_ui->fields->insertWidget(m_ui->fields->indexOf(m_ui->caption) + 1, m_task);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ui->up->setIcon(iconOf(Glyph::Up));
    m_ui->down->setIcon(iconOf(Glyph::Down));
    m_ui->remove->setIcon(iconOf(Glyph::Close));
    m_ui->undo->setIcon(iconOf(Glyph::Restart));
    m_ui->redo->setIcon(iconOf(Glyph::Redo));
    connectButtons();
    connectFields();
    WalkthroughEditor::retranslate();
}

WalkthroughEditor::~WalkthroughEditor() = default;

void WalkthroughEditor::connectButtons()
{
    const auto on = [this](QAbstractButton* button, const std::function<void()>& command) {
        connect(button, &QAbstractButton::clicked, this, command);
    };
    on(m_ui->add, [this] {
        change([this](Walkthrough& walkthrough) {
            m_stop = walkthrough.stops.empty() ? 0 : m_stop + 1;
            walkthrough.stops.insert(walkthrough.stops.begin() + m_stop, {.setup = m_canvas()});
        });
        m_ui->caption->setFocus();
    });
    on(m_ui->retake, [this] {
        changeStop([this](Stop& stop) {
            const QString lesson = std::exchange(stop.setup, m_canvas()).scene.lesson;
            // Another lesson has other exercises.
            if (lesson != stop.setup.scene.lesson && stop.task && !stop.task->id.isEmpty()) {
                stop.task.reset();
            }
        });
    });
    on(m_ui->up, [this] { moveStop(-1); });
    on(m_ui->down, [this] { moveStop(1); });
    on(m_ui->remove, [this] {
        change([this](Walkthrough& walkthrough) {
            walkthrough.stops.erase(walkthrough.stops.begin() + m_stop);
        });
    });
    on(m_ui->undo, [this] { travel(Travel::Undo); });
    on(m_ui->redo, [this] { travel(Travel::Redo); });
    on(m_ui->save, [this] { emit saveRequested(); });
    on(m_ui->give, [this] { emit giveRequested(); });
    on(m_ui->done, [this] { emit doneRequested(); });
}

void WalkthroughEditor::connectFields()
{
    connect(m_ui->title, &QLineEdit::textEdited, this, [this](const QString& words) {
        change([&](Walkthrough& walkthrough) { walkthrough.title.rewrite(words); }, "title");
    });
    for (const auto& [box, wording] : {std::pair{m_ui->caption, &Stop::caption},
                                       {m_ui->goal, &Stop::goal},
                                       {m_ui->mistake, &Stop::mistake}}) {
        connect(box, &QPlainTextEdit::textChanged, this, [this, box = box, wording = wording] {
            changeStop([&](Stop& stop) { (stop.*wording).rewrite(box->toPlainText()); },
                       box->objectName());
        });
    }
    connect(m_task, &TaskEditor::changed, this,
            [this](const std::optional<Task>& task, const QString& field) {
                changeStop([&](Stop& stop) { stop.task = task; }, field);
            });
    connect(m_ui->predict, &QCheckBox::clicked, this,
            [this](bool on) { changeStop([on](Stop& stop) { stop.predict = on; }); });
    connect(m_ui->minutes, &QSpinBox::valueChanged, this, [this](int minutes) {
        changeStop([minutes](Stop& stop) { stop.minutes = minutes; }, "minutes");
    });
    connect(m_ui->stops, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing && row >= 0) {
            emit stopChosen(row);
        }
    });
}

void WalkthroughEditor::retranslate()
{
    m_ui->retranslateUi(widget());
    for (QWidget* words : {m_ui->caption, m_ui->goal, m_ui->mistake}) {
        words->setMinimumHeight(scaled(46));
    }
    m_ui->stops->setMinimumHeight(scaled(60));
    refresh();
}

void WalkthroughEditor::fit(QSize window)
{
    setMinimumSize(0, 0);
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    if (window.height() > window.width()) {
        setFixedHeight(window.height() * 3 / 10);
    } else {
        setFixedWidth(std::max(std::min(scaled(298), window.width() * 2 / 5),
                               widget()->minimumSizeHint().width() + scaled(10)));
    }
}

void WalkthroughEditor::select(int stop)
{
    m_stop = stop;
    refresh();
}

void WalkthroughEditor::travel(Travel way)
{
    if (m_draft.can(way)) {
        m_draft.travel(way);
        refresh();
        emit edited(m_stop);
    }
}

void WalkthroughEditor::change(const std::function<void(Walkthrough&)>& edit, const QString& field)
{
    if (m_refreshing) {
        return;
    }
    Walkthrough changed = m_draft.walkthrough();
    edit(changed);
    m_draft.change(std::move(changed), field.isEmpty() ? field : field + currentLanguage());
    refresh();
    emit edited(m_stop);
}

void WalkthroughEditor::changeStop(const std::function<void(Stop&)>& edit, const QString& field)
{
    change([&](Walkthrough& walkthrough) { edit(walkthrough.stops.at(m_stop)); },
           field.isEmpty() ? field : field + QString::number(m_stop));
}

void WalkthroughEditor::moveStop(int by)
{
    change([&](Walkthrough& walkthrough) {
        std::swap(walkthrough.stops.at(m_stop), walkthrough.stops.at(m_stop + by));
        m_stop += by;
    });
}

void WalkthroughEditor::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const Walkthrough& walkthrough = m_draft.walkthrough();
    const auto count = static_cast<int>(walkthrough.stops.size());
    m_stop = std::clamp(m_stop, 0, std::max(0, count - 1));
    while (m_ui->stops->count() > count) {
        delete m_ui->stops->takeItem(count);
    }
    for (int i = 0; i < count; ++i) {
        if (i == m_ui->stops->count()) {
            m_ui->stops->addItem(QString());
        }
        const Stop& stop = walkthrough.stops[i];
        m_ui->stops->item(i)->setText(
            QString::number(i + 1) + (stop.task ? ". ✎ " : ". ") +
            wordsOf(stop, lessonNamed(m_catalog, stop.setup.scene.lesson)).left(120).simplified());
    }
    m_ui->stops->setCurrentRow(m_stop);

    // Only text that differs is set, so that the cursor stays where the teacher is typing.
    const Stop stop = count > 0 ? walkthrough.stops[m_stop] : Stop();
    if (m_ui->title->text() != walkthrough.title.toString()) {
        m_ui->title->setText(walkthrough.title.toString());
    }
    for (const auto& [box, wording] : {std::pair{m_ui->caption, &stop.caption},
                                       {m_ui->goal, &stop.goal},
                                       {m_ui->mistake, &stop.mistake}}) {
        if (box->toPlainText() != wording->toString()) {
            box->setPlainText(wording->toString());
        }
    }
    m_task->display(stop.task,
                    count > 0 ? &lessonNamed(m_catalog, stop.setup.scene.lesson) : nullptr);
    m_ui->give->setEnabled(!walkthrough.askingStops().empty());
    m_ui->predict->setChecked(stop.predict);
    m_ui->minutes->setValue(stop.minutes);
    m_ui->details->setEnabled(count > 0);
    m_ui->retake->setEnabled(count > 0);
    m_ui->remove->setEnabled(count > 0);
    m_ui->up->setEnabled(m_stop > 0);
    m_ui->down->setEnabled(m_stop + 1 < count);
    m_ui->undo->setEnabled(m_draft.can(Travel::Undo));
    m_ui->redo->setEnabled(m_draft.can(Travel::Redo));
}

} // namespace pixelaula
