#include "widgets/stepping/code_panel.h"

#include "engine/tick.h"
#include "engine/typeset.h"
#include "ui_code_panel.h"
#include "widgets/theme.h"

#include <QTextBlock>

namespace pixelaula {

CodePanel::CodePanel(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::CodePanel>())
{
    m_ui->setupUi(this);
    m_ui->lines->document()->setUndoRedoEnabled(false);
    connect(&player, &Player::moved, this, &CodePanel::refresh);
    connect(m_ui->source, &QToolButton::toggled, this, &CodePanel::refresh);
    connect(m_ui->source, &QToolButton::toggled, this, &CodePanel::wantedWidthChanged);
    connect(m_ui->explain, &QToolButton::clicked, this,
            [this] { emit explanationRequested(currentOperation()->id); });
    connect(m_ui->lines, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { m_player.showKind(*m_lines.at(url.toString().toUInt())); });
}

CodePanel::~CodePanel() = default;

void CodePanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_shown.clear();
    refresh();
}

int CodePanel::wantedWidth() const
{
    const QMargins margins = m_ui->column->contentsMargins();
    return m_ui->source->isChecked() ? m_ui->code->wantedWidth() + margins.left() + margins.right()
                                     : 0;
}

void CodePanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

const Step* CodePanel::currentOperation() const
{
    const Timeline& timeline = m_player.timeline();
    return timeline.step() ? timeline.surveyOfStep().operationAt(timeline.step()->index).step
                           : nullptr;
}

void CodePanel::refresh()
{
    const auto& step = m_player.timeline().step();
    if (!isVisible() || (!step && m_shown == "outline")) {
        return;
    }
    m_ui->source->setEnabled(step.has_value());
    m_ui->explain->setEnabled(step.has_value());
    const bool showsSource = step && m_ui->source->isChecked();
    const Variables variables = step ? variablesOf(m_player.lesson(), *step) : Variables();
    m_ui->lines->setHidden(showsSource);
    m_ui->code->setVisible(showsSource);
    if (showsSource) {
        m_ui->code->showStep(m_player.lesson(), *step, variables);
        m_ui->where->setText(step->file().section('/', -1));
    } else {
        showOutline(currentOperation(), step ? &step->step() : nullptr);
    }
    if (step) {
        showVariables(variables);
    } else {
        m_ui->where->clear();
        m_ui->variables->setText(
            Text("Code",
                 "Click a line to see it happen, or press “Step through” to follow them in turn.")
                .toString());
    }
}

void CodePanel::showOutline(const Step* operation, const Step* current)
{
    std::vector<const Step*>& lines = m_lines;
    lines.clear();
    std::vector<const Step*> operations = m_player.lesson().operations;
    operations.push_back(&handOver);
    for (const Step* each : operations) {
        lines.push_back(each);
        if (each == operation) {
            lines.insert(lines.end(), each->items.begin(), each->items.end());
        }
    }
    if (const QString key = "outline" + (operation != nullptr ? operation->id : "");
        key != m_shown) {
        m_shown = key;
        QString html;
        for (int number = 0; const Step* line : lines) {
            const bool isItem = line->level > Level::Operation;
            const QString words = line->outline.toString().toHtmlEscaped();
            const QString link =
                QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                    .arg(QString::number(number++), palette().text().color().name(), words);
            html += QString("<p style='margin:%1px 0 %1px %2px; font-weight:%3'>%4</p>")
                        .arg(scaled(6))
                        .arg(scaled(isItem ? 24 : 4))
                        .arg(line == operation ? 700 : 400)
                        .arg(link);
        }
        m_ui->lines->setHtml(html);
    }
    const auto from = std::ranges::find(lines, operation);
    markLine(static_cast<int>(std::find(from, lines.end(), current) - lines.begin()));
    m_ui->where->setText(
        Text("Code", "Tick {tick}").fill({{"tick", m_player.timeline().ticks() - 1}}));
}

void CodePanel::markLine(int index)
{
    const QTextBlock block = m_ui->lines->document()->findBlockByNumber(index);
    if (!block.isValid()) {
        return m_ui->lines->setExtraSelections({});
    }
    QTextEdit::ExtraSelection line{QTextCursor(block), {}};
    line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    line.format.setBackground(palette().highlight());
    line.format.setForeground(palette().highlightedText());
    m_ui->lines->setExtraSelections({line});
    // Visiting a line before it and one after it leaves the marked line in view with its context.
    for (const int near : {index + 4, index - 4, index}) {
        const QTextBlock context = m_ui->lines->document()->findBlockByNumber(near);
        m_ui->lines->setTextCursor(QTextCursor(context.isValid() ? context : block));
    }
}

void CodePanel::showVariables(const Variables& variables)
{
    m_earlier.merge(m_latest);
    m_latest = variables;
    QStringList cells;
    for (const Variable& variable : m_latest) {
        // The rest is working, which the sentence and the cards show.
        if (variable.name.contains('=')) {
            continue;
        }
        const Variable* before = m_earlier.find(variable.name);
        const QString value = variable.toString(3).toHtmlEscaped();
        const bool changed = before == nullptr || before->toString(3) != variable.toString(3);
        const QString marked = QString("<b style='color:%1'><u>%2</u></b>")
                                   .arg(inkColour(Ink::Orange, panelGround()).name(), value);
        cells << "<nobr>" + notationOf(variable.name, Markup::Html) + " = " +
                     (changed ? marked : value) + "</nobr>";
    }
    m_ui->variables->setText("<p style='line-height:125%'>" + cells.join(" &nbsp;&nbsp; ") +
                             "</p>");
    fitVariables();
}

void CodePanel::setDiscreet(bool discreet)
{
    m_ui->variablesRoom->setHidden(discreet);
}

void CodePanel::fitVariables()
{
    // Room for a few lines keeps the outline still from step to step.
    const int needed = m_ui->variables->heightForWidth(m_ui->variablesRoom->width());
    m_ui->variablesRoom->setFixedHeight(std::min(std::max(scaled(84), needed), height() / 3));
}

void CodePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitVariables();
}

} // namespace pixelaula
