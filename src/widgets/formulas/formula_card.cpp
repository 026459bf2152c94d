#include "widgets/formulas/formula_card.h"

#include "engine/typeset.h"
#include "ui_formula_card.h"
#include "widgets/formulas/knob_rows.h"
#include "widgets/formulas/parameter_row.h"
#include "widgets/icons.h"
#include "widgets/race/race_dialog.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

#include <QStyle>

namespace pixelaula {

FormulaCard::FormulaCard(Player& player, const Formula& formula, QWidget* parent)
    : Localized(parent), m_player(player), m_formula(formula), m_card{&formula},
      m_ui(std::make_unique<Ui::FormulaCard>())
{
    m_ui->setupUi(this);
    setObjectName("formula:" + formula.id);
    m_ui->cover->setIcon(iconOf(Glyph::Eye));
    for (QWidget* part : std::initializer_list<QWidget*>{m_ui->cover, m_ui->maths}) {
        part->setHidden(!formula.hasMaths());
    }
    if (const RuleSpec* rule = findById(player.lesson().rules, formula.id)) {
        m_ui->sliders->addWidget(new KnobRows(player, rule, this));
    }
    for (const QString& id : formula.sliders) {
        auto* row = new ParameterRow(player, parameterNamed(player.lesson(), id), this);
        m_ui->sliders->addWidget(row);
        connect(row, &ParameterRow::used, this, &FormulaCard::used);
    }
    m_ui->race->setHidden(!formula.racers);
    connect(m_ui->race, &QToolButton::clicked, this, &FormulaCard::race);
    connect(m_ui->cover, &QToolButton::toggled, this, &FormulaCard::refresh);
    connect(m_ui->cover, &QToolButton::toggled, this, &FormulaCard::coverToggled);
    connect(m_ui->maths, &QLabel::linkActivated, this, [this] { setCovered(false); });
    connect(m_ui->change, &QToolButton::clicked, this, &FormulaCard::changeRequested);
    m_ui->maths->installEventFilter(this);
    FormulaCard::retranslate();
}

FormulaCard::~FormulaCard() = default;

bool FormulaCard::isCovered() const
{
    return m_ui->cover->isChecked();
}

void FormulaCard::setCovered(bool covered)
{
    m_ui->cover->setChecked(covered);
}

void FormulaCard::setWidth(int width, bool isTerse)
{
    setFixedWidth(width);
    const bool wide = width > scaled(620) && !m_formula.sliders.isEmpty() && m_formula.hasMaths();
    m_ui->legend->setHidden((wide && isTerse) || m_formula.legend.isEmpty());
    m_ui->halves->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_ui->halves->setSpacing(wide ? scaled(16) : 2);
    m_ui->halves->setStretch(0, wide ? 1 : 0);
    m_ui->halves->setStretch(1, wide ? 1 : 0);

    const QList<ParameterRow*> rows = findChildren<ParameterRow*>();
    int labelWidth = 0;
    for (const ParameterRow* row : rows) {
        labelWidth = std::max(labelWidth, row->labelWidthHint());
    }
    const int room = (wide ? width / 2 : width) - scaled(170);
    // A label may wrap once beside its slider; in a narrower card it goes above.
    const bool beside = room >= std::min(labelWidth, scaled(120));
    for (ParameterRow* row : rows) {
        row->setLabelWidth(beside ? std::optional(std::min(room, labelWidth + scaled(4)))
                                  : std::nullopt);
    }
    m_ui->maths->setMinimumHeight(0);
}

void FormulaCard::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->cover->setIconSize(QSize(scaled(14), scaled(14)));
    m_ui->cover->setMaximumWidth(scaled(currentTheme().isForFingers ? 40 : 24));
    setAccessibleName(m_formula.title.toString());
    refresh();
}

void FormulaCard::setChangeable(bool changeable)
{
    m_ui->change->setVisible(changeable);
    m_ui->maths->setCursor(changeable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool FormulaCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // While the result is covered, a click is for revealing it.
    if (event->type() == QEvent::MouseButtonPress && m_ui->change->isVisible() && !isCovered()) {
        emit changeRequested();
        return true;
    }
    return false;
}

void FormulaCard::present(const Card& card)
{
    m_card = card;
    for (ParameterRow* row : findChildren<ParameterRow*>()) {
        row->setIdle(card.idleSliders.contains(row->parameter().id));
    }
    refresh();
}

QStringList FormulaCard::sliders() const
{
    QStringList ids;
    for (const ParameterRow* row : findChildren<ParameterRow*>()) {
        if (row->isVisibleTo(this)) {
            ids << row->parameter().id;
        }
    }
    return ids;
}

void FormulaCard::race()
{
    m_player.setPlaying(false);
    runTask(
        this, Text("Formulas", "Preparing the race…"),
        [&formula = m_formula, world = std::shared_ptr(m_player.world().clone())](const Progress&) {
            return formula.racers(*world);
        },
        [this](std::vector<Racer> racers) { openDialog(new RaceDialog(this, std::move(racers))); });
}

void FormulaCard::refresh()
{
    if (property("current").toBool() != m_card.ofStep) {
        setProperty("current", m_card.ofStep);
        style()->polish(this);
        update();
    }
    QStringList title{m_formula.title.toString(),
                      m_card.situation ? m_card.situation->subject : QString(),
                      m_card.typed ? Text("Formulas", "your rule").toString() : QString()};
    title.removeAll(QString());
    m_ui->title->setText(title.join(" · "));
    // The legend is about the built-in formula's symbols.
    m_ui->legend->setText(m_card.typed ? QString() : m_formula.legend.toString());
    const QString cover =
        QString("<a href='reveal' style='text-decoration:none; color:%1; "
                "background:%2'>&nbsp;&nbsp;?&nbsp;&nbsp;</a>")
            .arg(palette().highlightedText().color().name(), palette().highlight().color().name());
    if (const QString html =
            typesetCard(m_player.lesson(), m_card, panelGround(), isCovered() ? cover : QString());
        html != m_ui->maths->text()) {
        m_ui->maths->setText(html);
        // Never shrinking keeps a slider still while a drag makes the line wrap and unwrap.
        if (m_ui->maths->isVisible()) {
            m_ui->maths->setMinimumHeight(m_ui->maths->height());
        }
    }
}

} // namespace pixelaula
