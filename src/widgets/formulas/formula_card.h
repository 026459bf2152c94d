// One formula: its notation, today's numbers and its result, with its sliders.
#pragma once

#include "engine/cards.h"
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
    /// A wide card has its sliders beside the formula, and then a terse one has no legend.
    void setWidth(int width, bool isTerse);
    void setChangeable(bool changeable);
    void present(const Card& card);
    /// The parameters of the sliders that are in view.
    [[nodiscard]] QStringList sliders() const;

signals:
    /// One of its sliders was moved.
    void used();
    void changeRequested();
    void coverToggled();

protected:
    void retranslate() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void race();

    Player& m_player;
    const Formula& m_formula;
    Card m_card;
    std::unique_ptr<Ui::FormulaCard> m_ui;
};

} // namespace pixelaula
