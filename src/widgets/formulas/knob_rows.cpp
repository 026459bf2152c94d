#include "widgets/formulas/knob_rows.h"

#include "core/input_limits.h"
#include "core/numbers.h"
#include "widgets/play/gestures.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace pixelaula {

KnobRows::KnobRows(Player& player, const RuleSpec* rule, QWidget* parent)
    : QWidget(parent), m_player(player), m_rule(rule), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, scaled(6), 0);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(1, 1);
    connect(&player, &Player::settingsChanged, this, &KnobRows::refresh);
    refresh();
}

void KnobRows::setRule(const RuleSpec* rule)
{
    m_rule = rule;
    refresh();
}

void KnobRows::refresh()
{
    constexpr size_t mostRows = 12;
    const auto typed =
        m_rule != nullptr ? m_rule->load(m_player.timeline().worldAfterTick()) : nullptr;
    const size_t count = typed ? std::min(mostRows, typed->knobs().size()) : 0;
    while (m_rows.size() < count) {
        const Row& row = m_rows.emplace_back(Row{new QLabel, new QSlider(Qt::Horizontal)});
        row.label->setTextFormat(Qt::RichText);
        // In a game, a click on it must leave the arrows with the canvas.
        row.slider->setFocusPolicy(m_player.lesson().steer ? Qt::TabFocus : Qt::StrongFocus);
        const int line = static_cast<int>(m_rows.size()) - 1;
        m_grid->addWidget(row.label, line, 0);
        m_grid->addWidget(row.slider, line, 1);
        connect(row.slider, &QSlider::valueChanged, this,
                [this, line](int position) { turn(line, position); });
    }
    for (size_t i = 0; i < m_rows.size(); ++i) {
        m_rows[i].label->setVisible(i < count);
        m_rows[i].slider->setVisible(i < count);
        i < count ? show(m_rows[i], typed->knobs()[i]) : m_rows[i].name.clear();
    }
    m_grid->setColumnMinimumWidth(0, scaled(76));
    setHidden(count == 0);
}

void KnobRows::show(Row& row, const Knob& knob)
{
    constexpr double mostPositions = 1e9;
    const QSignalBlocker quiet(row.slider);
    const auto positionOf = [&] {
        return roundHalfUp(
            clamp(knob.value * std::pow(10, row.decimals), -mostPositions, mostPositions));
    };
    // The range stays as it is while the number moves within it.
    const bool wasTypedToItsEnd = positionOf() == row.slider->maximum() &&
                                  !row.slider->hasFocus() && !row.slider->underMouse();
    if (row.name != knob.name || knob.decimals > row.decimals || wasTypedToItsEnd ||
        positionOf() < row.slider->minimum() || positionOf() > row.slider->maximum()) {
        row.name = knob.name;
        row.decimals =
            knob.decimals > 0 && abs(knob.value) < 1 ? std::max(2, knob.decimals) : knob.decimals;
        const double least = row.decimals > 0 && abs(knob.value) >= 0.1 && abs(knob.value) < 1
                                 ? std::pow(10, row.decimals)
                                 : 10;
        const int reach =
            roundHalfUp(clamp(2.0 * std::abs(positionOf()), least, 2 * mostPositions));
        const bool isByte = row.decimals == 0 && knob.value > 100 && knob.value <= 255;
        row.slider->setRange(knob.value < 0 ? -reach : 0, isByte ? 255 : reach);
        row.slider->setPageStep(std::max(1, reach / 10));
        row.slider->setObjectName("knob:" + knob.name);
        row.slider->setAccessibleName(knob.name);
    }
    if (!row.slider->isSliderDown()) {
        row.slider->setValue(positionOf());
    }
    row.label->setText(notationOf(knob.name.left(12), Markup::Html) + " = " +
                       formatFixed(knob.value, knob.decimals));
}

void KnobRows::turn(size_t index, int position)
{
    const auto typed = m_rule->load(m_player.timeline().worldAfterTick());
    if (typed && index < typed->knobs().size()) {
        const int decimals = m_rows[index].decimals;
        const QString text = typed->knobs()[index].turnedTo(position / std::pow(10, decimals),
                                                            decimals, typed->text());
        if (text.size() <= limits::ruleLetters) {
            m_player.setRule(*m_rule, text, "knob" + QString::number(currentGesture()));
        }
    }
}

} // namespace pixelaula
