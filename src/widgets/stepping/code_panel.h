// The algorithm beside the canvas: its outline or its C++, with the current line and variables.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

namespace Ui {
class CodePanel;
}

namespace pixelaula {

class CodePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit CodePanel(Player& player, QWidget* parent = nullptr);
    ~CodePanel() override;

    /// For the C++, while that is chosen; otherwise 0.
    [[nodiscard]] int wantedWidth() const;

    /// While a result is covered, the values would give it away.
    void setDiscreet(bool discreet);

signals:
    void wantedWidthChanged();
    void explanationRequested(const QString& operation);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Step* currentOperation() const;
    void refresh();
    void showOutline(const Step* operation, const Step* current);
    void showVariables(const Variables& variables);
    void fitVariables();
    void markLine(int index);

    Player& m_player;
    std::unique_ptr<Ui::CodePanel> m_ui;
    std::vector<const Step*> m_lines;
    QString m_shown;     ///< Which operation's outline the view holds.
    Variables m_earlier; ///< The last value seen of each name, before this step.
    Variables m_latest;
};

} // namespace pixelaula
