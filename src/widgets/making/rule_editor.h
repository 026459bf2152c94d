// Where a student types one rule. The canvas follows each text that has no mistake.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QMenu>

class QToolButton;

namespace Ui {
class RuleEditor;
}

class QAbstractButton;

namespace pixelaula {

class KnobRows;

class RuleEditor : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit RuleEditor(Player& player, QWidget* parent = nullptr);
    ~RuleEditor() override;

    /// In a challenge there are no examples, and the plot shows the target.
    void edit(const RuleSpec& rule, const Challenge* challenge);
    void focusText();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSignKeys();
    void arrangeButtons();
    void onTyped();
    void onMoved();
    /// Whatever else changes the rule (undo, a slider, time) changes the text too.
    void followWorld();
    void display(const QString& text);
    void showMistake(const RuleMistake* mistake);
    void showExamples();
    void showInputs();
    void showPlots(const Variables& inputs);
    [[nodiscard]] QString startingText() const;

    Player& m_player;
    std::unique_ptr<Ui::RuleEditor> m_ui;
    KnobRows* m_knobs;
    QList<QAbstractButton*> m_signs;
    QList<QAbstractButton*> m_examples;
    QMenu m_functions;
    const RuleSpec* m_rule = nullptr;
    const Challenge* m_challenge = nullptr;
    QString m_sent; ///< The last text that the world was given, or was found to have.
    /// Texts with a mistake wait here while another rule is being edited, with the last good one.
    QHash<const RuleSpec*, std::pair<QString, QString>> m_drafts;
    bool m_displaying = false;
    int m_bursts = 0; ///< Typing with no pause is one step of undo.
    QElapsedTimer m_lastKey;
    QTimer m_later;
};

} // namespace pixelaula
