#include "widgets/formulas/formula_card.h"

#include "lesson/typeset.h"
#include "ui_formula_card.h"
#include "widgets/formulas/parameter_row.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QStyle>

namespace pixelaula {

FormulaCard::FormulaCard(Player& player, const Formula& formula, QWidget* parent)
    : Localized(parent), m_player(player), m_formula(formula),
      m_ui(std::make_unique<Ui::FormulaCard>())
{
    m_ui->setupUi(this);
    setObjectName("formula:" + formula.id);
    m_ui->cover->setIcon(iconOf(Glyph::Eye));
    m_ui->cover->setHidden(formula.expression.isEmpty());
    m_ui->maths->setHidden(formula.expression.isEmpty());
    for (const QString& id : formula.sliders) {
        m_ui->sliders->addWidget(
            new ParameterRow(player, parameterNamed(player.lesson(), id), this));
    }
    connect(m_ui->cover, &QToolButton::toggled, this, &FormulaCard::refresh);
    connect(m_ui->maths, &QLabel::linkActivated, this, [this] { setCovered(false); });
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

void FormulaCard::setWidth(int width)
{
    setFixedWidth(width);
    const bool wide =
        width > scaled(620) && !m_formula.sliders.isEmpty() && !m_formula.expression.isEmpty();
    m_ui->legend->setHidden(wide || m_formula.legend.isEmpty());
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
    m_ui->title->setText(m_formula.title.toString());
    m_ui->legend->setText(m_formula.legend.toString());
    m_ui->cover->setIconSize(QSize(scaled(14), scaled(14)));
    m_ui->cover->setFixedSize(scaled(24), scaled(22));
    setAccessibleName(m_formula.title.toString());
    refresh();
}

void FormulaCard::refresh()
{
    const auto& step = m_player.timeline().step();
    const bool current = step && step->step().formula == m_formula.id;
    if (property("current").toBool() != current) {
        setProperty("current", current);
        style()->polish(this);
        update();
    }
    const Variables extra =
        current ? step->variables() : Variables{{"t_frame", m_player.frameTime()}};
    TypesetFormula set =
        typesetFormula(m_player.lesson(), m_formula, m_player.world(), extra, panelGround());
    if (isCovered()) {
        set.result = QString("<a href='reveal' style='text-decoration:none; color:%1; "
                             "background:%2'>&nbsp;&nbsp;?&nbsp;&nbsp;</a>")
                         .arg(palette().highlightedText().color().name(),
                              palette().highlight().color().name());
    }
    if (const QString html = set.toHtml(); html != m_ui->maths->text()) {
        m_ui->maths->setText(html);
        // Never shrinking keeps a slider still while a drag makes the line wrap and unwrap.
        if (m_ui->maths->isVisible()) {
            m_ui->maths->setMinimumHeight(m_ui->maths->height());
        }
    }
}

} // namespace pixelaula
