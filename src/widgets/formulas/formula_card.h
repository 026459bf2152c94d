// One formula: its notation, today's numbers and its result, with its sliders.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QFrame>

namespace Ui {
class FormulaCard;
}

namespace pixelaula {

class FormulaCard : public Localized<QFrame> {
    Q_OBJECT

public:
    FormulaCard(Player& player, const Formula& formula, QWidget* parent = nullptr);
    ~FormulaCard() override;

    [[nodiscard]] bool isCovered() const;
    void setCovered(bool covered);
    /// A wide card has its sliders beside the formula.
    void setWidth(int width);
    void refresh();

protected:
    void retranslate() override;

private:
    Player& m_player;
    const Formula& m_formula;
    std::unique_ptr<Ui::FormulaCard> m_ui;
};

} // namespace pixelaula
