// The formulas that matter now, as cards; the rest are folded away.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QToolButton;

namespace pixelaula {

class FormulaCard;

class FormulaPanel : public Localized<QScrollArea> {
    Q_OBJECT

public:
    explicit FormulaPanel(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] const QStringList& chosen() const { return m_chosen; }
    /// An empty list keeps those in view.
    void choose(const QStringList& formulas);
    /// Shows that one first, with its numbers, if it is not in view already.
    void bringForward(const QString& formula);
    [[nodiscard]] QStringList covered() const;
    void cover(const QStringList& formulas);
    /// Covers every result in view or, if one is covered, reveals them.
    void toggleCovers();
    void showTables(const QStringList& overlays);
    void setPresenting(bool presenting);

    /// On a projector, which has no button for it.
    void toggleAll();
    /// While a question waits for its answer.
    void setNumbersHidden(bool hidden);
    void setWanted(QSize size);
    [[nodiscard]] QSize sizeHint() const override { return m_wanted; }

signals:
    void changeRequested(const QString& rule);
    void slidersChanged(const QStringList& parameters);
    void coversChanged();
    /// The chosen ones that show numbers.
    void cardsChanged(const QStringList& formulas);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QStringList inView() const;
    FormulaCard* cardFor(const QString& id);
    void arrange();
    void onMoved();
    void refresh();

    Player& m_player;
    QGridLayout* m_grid;
    QWidget* m_footer;
    QToolButton* m_showAll;
    QToolButton* m_defaults;
    std::map<QString, FormulaCard*> m_cards; ///< Made when first shown.
    std::map<QString, QLabel*> m_tables;
    QStringList m_chosen;
    QStringList m_stepped; ///< The formulas of the latest step that had any.
    QString m_used;        ///< Where two cards cannot both show numbers, this one does.
    const Step* m_operation = nullptr;
    QStringList m_overlays;
    bool m_presenting = false;
    bool m_numbersHidden = false;
    QSize m_wanted{300, 150};
    QElapsedTimer m_refreshed;
};

} // namespace pixelaula
