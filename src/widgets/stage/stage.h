// The right side of a page: tools, canvas, one line of words, transport and formulas.
#pragma once

#include "widgets/localized.h"
#include "widgets/player.h"

#include <QWidget>

namespace Ui {
class Stage;
}

namespace pixelaula {

class CanvasView;
class FormulaPanel;
class ToolRow;
class Transport;

class Stage : public Localized<QWidget> {
    Q_OBJECT

public:
    Stage(Player& player, const QList<QAction*>& artActions, QWidget* parent = nullptr);
    ~Stage() override;

    [[nodiscard]] CanvasView& canvas() const { return *m_canvas; }
    [[nodiscard]] FormulaPanel& formulas() const { return *m_formulas; }
    [[nodiscard]] QList<QAction*> runActions() const;

    Setup setup();
    /// Returns false, having changed nothing, if its scene could not be replayed.
    bool apply(const Setup& setup);
    /// The same, but with a button that returns to what the learner had before.
    void tryOut(const Setup& setup);
    void setPresenting(bool presenting);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTools();
    void showWords();
    void arrange();

    Player& m_player;
    std::unique_ptr<Ui::Stage> m_ui;
    ToolRow* m_tools;
    CanvasView* m_canvas;
    Transport* m_transport;
    FormulaPanel* m_formulas;
    std::optional<Setup> m_own;
    bool m_presenting = false;
    bool m_stepping = false;
    bool m_namesTool = true; ///< Whether the last setup asks for the tools on a projector.
    QSize m_arrangedFor;
};

} // namespace pixelaula
