// One parameter's control: a slider with a box to type in, a switch, or a list of choices.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace pixelaula {

class NumberBox;

class ParameterRow : public Localized<QWidget> {
    Q_OBJECT

public:
    ParameterRow(Player& player, const Parameter& parameter, QWidget* parent = nullptr);

    [[nodiscard]] const Parameter& parameter() const { return m_parameter; }
    /// It hides while it has no part in what its card shows.
    void setIdle(bool idle);
    [[nodiscard]] int labelWidthHint() const;
    /// Lets the sliders of one card start level. With no width, the label goes above the slider.
    void setLabelWidth(std::optional<int> width);

signals:
    void used();

protected:
    void retranslate() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSlider();
    void set(double value);
    void showValue();
    [[nodiscard]] int positionOf(double value) const;
    [[nodiscard]] double valueAt(int position) const;

    Player& m_player;
    const Parameter& m_parameter;
    bool m_idle = false;
    QLabel* m_label = nullptr;
    QSlider* m_slider = nullptr;
    NumberBox* m_box = nullptr;
    QToolButton* m_reset = nullptr;
    QCheckBox* m_switch = nullptr;
    QComboBox* m_choices = nullptr;
};

} // namespace pixelaula
