#include "widgets/making/rule_editor.h"

#include "engine/own_rules.h"
#include "engine/rule_plot.h"
#include "engine/typeset.h"
#include "ui_rule_editor.h"
#include "widgets/button_rows.h"
#include "widgets/formulas/knob_rows.h"
#include "widgets/theme.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace pixelaula {

RuleEditor::RuleEditor(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::RuleEditor>()),
      m_knobs(new KnobRows(player, nullptr, this))
{
    // Numbers that change sixty times a second cannot be read, and the canvas must come first.
    constexpr int restMs = 120;
    m_ui->setupUi(this);
    m_ui->knobRow->addWidget(m_knobs);
    m_ui->functions->setMenu(&m_functions);
    addSignKeys();
    m_later.setSingleShot(true);
    m_later.setInterval(restMs);
    m_later.callOnTimeout(this, &RuleEditor::showInputs);

    connect(m_ui->text, &RuleText::textChanged, this, &RuleEditor::onTyped);
    connect(m_ui->inputs, &QLabel::linkActivated, m_ui->text, &RuleText::insert);
    connect(m_ui->restore, &QToolButton::clicked, this,
            [this] { m_ui->text->replaceText(startingText()); });
    connect(m_ui->showcase, &QToolButton::clicked, this, [this] { m_player.showcase(*m_rule); });
    connect(&player, &Player::moved, this, &RuleEditor::onMoved);
}

RuleEditor::~RuleEditor() = default;

void RuleEditor::addSignKeys()
{
    const QStringList signs = QString("+ − · / ^ ² √ () = < > ≤ ≥ π ° mod and or").split(' ');
    for (const QString& sign : signs) {
        auto* key = new QToolButton(this);
        key->setText(sign);
        key->setObjectName("sign:" + sign);
        key->setProperty("role", "key");
        key->setFocusPolicy(Qt::NoFocus);
        m_signs << key;
        const bool isWord = sign[0].isLetter() && sign.size() > 1;
        connect(key, &QToolButton::clicked, this,
                [this, piece = isWord ? ' ' + sign + ' ' : sign] { m_ui->text->insert(piece); });
    }
}

void RuleEditor::edit(const RuleSpec& rule, const Challenge* challenge)
{
    if (m_rule == &rule && m_challenge == challenge) {
        return;
    }
    if (m_rule != nullptr && !m_ui->mistake->isHidden()) {
        m_drafts[m_rule] = {m_ui->text->toPlainText(), m_sent};
    }
    m_rule = &rule;
    m_challenge = challenge;
    m_knobs->setRule(&rule);
    m_sent = textOf(rule, m_player.timeline().worldAfterTick());
    display(m_sent);
    m_ui->text->document()->clearUndoRedoStacks();
    if (const auto [draft, good] = m_drafts.take(&rule); !draft.isEmpty() && good == m_sent) {
        m_ui->text->replaceText(draft);
    }
    showExamples();
    retranslate();
}

void RuleEditor::focusText()
{
    m_ui->text->setFocus();
}

void RuleEditor::arrangeButtons()
{
    // Where there is room, the box grows away from the buttons. A phone must show the box first.
    m_ui->column->removeWidget(m_ui->text);
    m_ui->column->insertWidget(currentTheme().isForFingers ? 0 : 2, m_ui->text);
    m_ui->column->removeWidget(m_ui->mistake);
    m_ui->column->insertWidget(currentTheme().isForFingers ? 1 : 4, m_ui->mistake);
    arrangeInRows(*m_ui->examples, m_examples, width());
    arrangeInRows(*m_ui->signs, m_signs, width());
    arrangeInRows(*m_ui->commands, {m_ui->functions, m_ui->restore}, width());
}

void RuleEditor::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeButtons();
}

void RuleEditor::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->functions->setText(Text("Rules", "Functions").toString() + " ▾");
    m_ui->restore->setText((m_challenge != nullptr ? Text("Rules", "Start again")
                                                   : Text("Rules", "Restore the built-in rule"))
                               .toString());
    m_functions.clear();
    for (const NamedFunction& function : namedFunctions()) {
        m_functions
            .addAction(function.usage() + "   " + function.meaning.toString(), this,
                       [this, &function] { m_ui->text->insert(function.names.first() + "()"); })
            ->setObjectName("function:" + function.names.first());
    }
    if (m_rule == nullptr) {
        return;
    }
    for (int i = 0; i < m_examples.size(); ++i) {
        m_examples[i]->setText(m_rule->examples[i].title.toString());
    }
    arrangeButtons();
    // The built-in rule has the region's signs, and a mistake the user's language.
    m_ui->mistake->isHidden() ? display(m_sent) : onTyped();
    m_ui->text->fitText();
    showInputs();
}

void RuleEditor::showEvent(QShowEvent* /*event*/)
{
    followWorld();
    showInputs();
}

QString RuleEditor::startingText() const
{
    return m_challenge != nullptr && !m_challenge->start.isEmpty()
               ? withRegionalPoints(m_challenge->start)
               : builtInText(m_player.lesson(), *m_rule);
}

void RuleEditor::onTyped()
{
    constexpr int pauseMs = 1200;
    if (m_displaying || m_rule == nullptr) {
        return;
    }
    QString text = m_ui->text->toPlainText();
    try {
        if (!TypedRule::read(m_rule->shape(), text) ||
            text == builtInText(m_player.lesson(), *m_rule)) {
            text.clear();
        }
    } catch (const RuleMistake& mistake) {
        return showMistake(&mistake);
    }
    showMistake(nullptr);
    m_bursts +=
        !m_lastKey.isValid() || m_lastKey.elapsed() > pauseMs || !m_ui->text->hasFocus() ? 1 : 0;
    m_lastKey.start();
    if (std::exchange(m_sent, text) != text) {
        m_player.setRule(*m_rule, text, "typing" + QString::number(m_bursts));
    }
}

void RuleEditor::onMoved()
{
    if (isVisible()) {
        followWorld();
        if (!m_later.isActive()) {
            m_later.start();
        }
    }
}

void RuleEditor::followWorld()
{
    if (m_rule == nullptr || m_player.replayer().hasEdits()) {
        return;
    }
    if (const QString now = textOf(*m_rule, m_player.timeline().worldAfterTick());
        std::exchange(m_sent, now) != now) {
        display(now);
    }
}

void RuleEditor::display(const QString& text)
{
    const QScopedValueRollback displaying(m_displaying, true);
    m_ui->text->replaceText(text.isEmpty() ? builtInText(m_player.lesson(), *m_rule) : text);
    showMistake(nullptr);
}

void RuleEditor::showMistake(const RuleMistake* mistake)
{
    m_ui->mistake->setVisible(mistake != nullptr);
    m_ui->mistake->setText(
        mistake != nullptr
            ? mistake->message().left(300) + "\n" +
                  Text("Rules", "Until then, the canvas runs the last text that worked.").toString()
            : QString());
    // They would put the last text that worked back, over the one being mended.
    m_knobs->setEnabled(mistake == nullptr);
    m_ui->text->markMistake(mistake != nullptr ? std::optional(mistake->place) : std::nullopt);
    m_ui->text->setAccessibleDescription(m_ui->mistake->text());
    m_ui->restore->setEnabled(m_ui->text->toPlainText() != startingText());
}

void RuleEditor::showExamples()
{
    qDeleteAll(std::exchange(m_examples, {}));
    for (const RuleExample& example : m_rule->examples) {
        auto* button = new QPushButton(m_ui->gallery);
        button->setObjectName("example:" + QString::number(m_examples.size()));
        button->setProperty("role", "key");
        m_examples << button;
        connect(button, &QPushButton::clicked, this, [this, &example] {
            m_lastKey.invalidate();
            m_ui->text->replaceText(withRegionalPoints(example.text));
            // An example should be seen at once, but never at the cost of the student's picture.
            if (m_rule->isIdle(m_player.world()) &&
                m_player.timeline().run().take().events.lastAction() == nullptr) {
                m_player.showcase(*m_rule);
            }
        });
    }
    m_ui->gallery->setVisible(m_challenge == nullptr);
}

void RuleEditor::showInputs()
{
    if (m_rule == nullptr || !isVisible()) {
        return;
    }
    const RuleInputs inputs = inputsOf(m_player.timeline(), *m_rule);
    m_ui->inputs->setText(
        typesetInputs(*m_rule, inputs, panelGround(), fontMetrics().horizontalAdvance("−888,88 ")));
    m_ui->idle->setVisible(m_challenge == nullptr && m_rule->isIdle(m_player.world()));
    showPlots(inputs.values);
}

void RuleEditor::showPlots(const Variables& inputs)
{
    const QString builtIn = builtInText(m_player.lesson(), *m_rule);
    const auto own = TypedRule::read(m_rule->shape(), m_sent.isEmpty() ? builtIn : m_sent);
    const auto other =
        TypedRule::read(m_rule->shape(), m_challenge != nullptr ? m_challenge->solution : builtIn);
    m_ui->plots->setFigures(plotsOf(*m_rule, m_player.world(), inputs, *own, *other));
    const auto key = [](const char* line, Ink ink, Text name) {
        return QString("<span style='color:%1'><b>%2</b> %3</span>")
            .arg(inkColour(ink, panelGround()).name(), line, name.toString());
    };
    m_ui->plotKey->setText(
        key("───", Ink::Orange, Text("Rules", "Your rule")) + " &nbsp; " +
        key("- - -", Ink::Blue,
            m_challenge != nullptr ? Text("Rules", "Target") : Text("Rules", "Built-in rule")));
    m_ui->plotKey->setHidden(m_rule->plotted.isEmpty());
}

} // namespace pixelaula
