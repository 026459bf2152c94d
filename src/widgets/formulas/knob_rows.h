// A slider for each line of a typed rule that is one plain number.
#pragma once

#include "widgets/play/player.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QSlider;

namespace pixelaula {

class KnobRows : public QWidget {
    Q_OBJECT

public:
    KnobRows(Player& player, const RuleSpec* rule, QWidget* parent = nullptr);

    void setRule(const RuleSpec* rule);

private:
    struct Row {
        QLabel* label;
        QSlider* slider;
        QString name;
        int decimals = 0; ///< One position of the slider is one in this place.
    };

    void refresh();
    void show(Row& row, const Knob& knob);
    void turn(size_t index, int position);

    Player& m_player;
    const RuleSpec* m_rule;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace pixelaula
