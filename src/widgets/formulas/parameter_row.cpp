#include "widgets/formulas/parameter_row.h"

#include "engine/typeset.h"
#include "widgets/formulas/number_box.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace pixelaula {
namespace {

constexpr int logarithmicPositions = 400;

} // namespace

ParameterRow::ParameterRow(Player& player, const Parameter& parameter, QWidget* parent)
    : Localized(parent), m_player(player), m_parameter(parameter)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    QWidget* control = nullptr;
    if (parameter.kind == Parameter::Kind::Switch) {
        row->addWidget(control = m_switch = new QCheckBox);
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) { set(on ? 1 : 0); });
    } else {
        row->addWidget(m_label = new QLabel);
        m_label->setTextFormat(Qt::RichText);
    }
    if (parameter.kind == Parameter::Kind::Choice) {
        row->addWidget(control = m_choices = new QComboBox, 1);
        m_choices->addItems(QStringList(std::ssize(parameter.choices), {}));
        m_choices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(m_choices, &QComboBox::activated, this, &ParameterRow::set);
    } else if (parameter.isNumeric()) {
        addSlider();
        control = m_slider;
    }
    if (control != nullptr) {
        control->setObjectName("param:" + parameter.id);
        control->installEventFilter(this);
        // In a game, a click on a control must leave the arrows and Space with the canvas.
        control->setFocusPolicy(player.lesson().steer || !parameter.isNumeric() ? Qt::TabFocus
                                                                                : Qt::StrongFocus);
    }
    connect(&player, &Player::settingsChanged, this, &ParameterRow::showValue);
    ParameterRow::retranslate();
}

void ParameterRow::addSlider()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    static_cast<QBoxLayout*>(layout())->addLayout(row, 1);
    row->addWidget(m_slider = new QSlider(Qt::Horizontal), 1);
    row->addWidget(m_box = new NumberBox(m_parameter));
    row->addWidget(m_reset = new QToolButton);
    m_label->setWordWrap(true);
    m_slider->setRange(0, positionOf(m_parameter.max));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_box->setObjectName("box:" + m_parameter.id);
    m_box->installEventFilter(this);
    m_reset->setObjectName("reset:" + m_parameter.id);
    m_reset->setIcon(iconOf(Glyph::Restart));
    m_reset->setAutoRaise(true);
    QSizePolicy policy = m_reset->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(policy);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { set(valueAt(position)); });
    connect(m_box, &NumberBox::valueChanged, this, &ParameterRow::set);
    connect(m_reset, &QToolButton::clicked, this, [this] { set(m_player.defaultOf(m_parameter)); });
}

int ParameterRow::positionOf(double value) const
{
    const Parameter& p = m_parameter;
    const double part = std::log1p((value - p.min) / p.step) / std::log1p((p.max - p.min) / p.step);
    return qRound(p.logarithmic ? part * logarithmicPositions : (value - p.min) / p.step);
}

double ParameterRow::valueAt(int position) const
{
    const Parameter& p = m_parameter;
    const double steps =
        std::expm1(std::log1p((p.max - p.min) / p.step) * position / logarithmicPositions);
    return p.snap(p.min + p.step * (p.logarithmic ? steps : position));
}

void ParameterRow::set(double value)
{
    emit used();
    m_player.setParameter(m_parameter, value);
    showValue();
}

void ParameterRow::setIdle(bool idle)
{
    if (std::exchange(m_idle, idle) != idle) {
        showValue();
    }
}

void ParameterRow::showValue()
{
    const bool hides = m_idle || (m_parameter.shapesBuiltInArt && !m_player.world().art.isEmpty());
    if (parentWidget() != nullptr && hides == isVisibleTo(parentWidget())) {
        setHidden(hides);
    }
    const double value = m_player.valueOf(m_parameter);
    if (m_switch != nullptr) {
        m_switch->setChecked(value != 0);
    } else if (m_choices != nullptr) {
        m_choices->setCurrentIndex(static_cast<int>(value));
    } else {
        const QSignalBlocker quiet(m_slider);
        if (valueAt(m_slider->value()) != value) {
            m_slider->setValue(positionOf(value));
        }
        m_box->display(value);
        m_reset->setVisible(value != m_player.defaultOf(m_parameter));
    }
}

void ParameterRow::retranslate()
{
    const QString label = m_parameter.label.toString();
    if (m_switch != nullptr) {
        m_switch->setText(label);
    } else {
        const QString unit = m_parameter.unit.isEmpty()
                                 ? ""
                                 : QString(" <span style='font-size:%1px'>(%2)</span>")
                                       .arg(fontPixels(11))
                                       .arg(m_parameter.unit.toString().toHtmlEscaped());
        m_label->setText(typesetSymbol(m_parameter, panelGround()) + " " + label.toHtmlEscaped() +
                         unit);
    }
    if (m_choices != nullptr) {
        m_choices->setAccessibleName(label);
        for (int i = 0; i < m_choices->count(); ++i) {
            m_choices->setItemText(i, m_parameter.choices[i].label.toString());
        }
    }
    if (m_slider != nullptr) {
        const QString ink = inkColour(m_parameter.ink, panelGround()).name();
        m_slider->setStyleSheet(
            "QSlider::handle:horizontal, QSlider::sub-page:horizontal { background: " + ink +
            "; }");
        m_slider->setMinimumWidth(scaled(56));
        m_slider->setAccessibleName(label);
        m_box->setAccessibleName(label);
        m_box->setFixedWidth(scaled(54));
        m_box->setToolTip(m_parameter.format(m_parameter.min) + " … " +
                          m_parameter.format(m_parameter.max));
        m_reset->setText(
            Text("Formulas", "Put {label} back to {value}")
                .fill({{"label", label},
                       {"value", m_parameter.format(m_player.defaultOf(m_parameter))}}));
        m_reset->setToolTip(m_reset->text());
        m_reset->setIconSize(QSize(scaled(12), scaled(12)));
        m_reset->setMaximumWidth(scaled(currentTheme().isForFingers ? 36 : 22));
    }
    showValue();
}

int ParameterRow::labelWidthHint() const
{
    const QString unit = m_parameter.unit.isEmpty() ? "" : " (" + m_parameter.unit.toString() + ")";
    return m_slider == nullptr
               ? 0
               : fontMetrics().horizontalAdvance(m_parameter.symbol + "  " +
                                                 m_parameter.label.toString() + unit);
}

void ParameterRow::setLabelWidth(std::optional<int> width)
{
    if (m_slider != nullptr) {
        auto* parts = static_cast<QBoxLayout*>(layout());
        parts->setDirection(width ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        parts->setSpacing(width ? 4 : 0);
        parts->setStretch(1, width ? 1 : 0);
        m_label->setMinimumWidth(width.value_or(0));
        m_label->setMaximumWidth(width.value_or(QWIDGETSIZE_MAX));
    }
}

bool ParameterRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The wheel scrolls the panel; it must not change whatever passes under the mouse.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace pixelaula
