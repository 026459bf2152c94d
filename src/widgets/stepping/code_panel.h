// The algorithm beside the canvas: its outline or its C++, with the current line and variables.
#pragma once

#include "lesson/listing.h"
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

signals:
    void explanationRequested(const QString& operation);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Step* currentOperation() const;
    void refresh();
    void showOutline(const Step* operation, const Step* current);
    void showSource(const StepRecord& record);
    void showVariables(const StepRecord& record);
    void markLine(int index);

    Player& m_player;
    std::unique_ptr<Ui::CodePanel> m_ui;
    QString m_shown; ///< Which file, or which operation's outline, the view holds.
    Listing m_listing;
    Variables m_earlier; ///< The last value seen of each name, before this step.
    Variables m_latest;
};

} // namespace pixelaula
