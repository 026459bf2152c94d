// The right side of a page: tools, canvas, one line of words, transport and formulas.
#pragma once

#include "classroom/work_files.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"
#include "widgets/stage/camera.h"

#include <QWidget>

namespace Ui {
class Stage;
}

namespace pixelaula {

class CanvasView;
class FormulaPanel;
class KeyPad;
class ProgressStrip;
class TargetView;
class ToolRow;
class Transport;
class WorkBar;

class Stage : public Localized<QWidget> {
    Q_OBJECT

public:
    Stage(Player& player, const QList<QAction*>& artActions, QAction* earlierWork,
          QWidget* parent = nullptr);
    ~Stage() override;

    [[nodiscard]] CanvasView& canvas() const { return *m_canvas; }
    [[nodiscard]] FormulaPanel& formulas() const { return *m_formulas; }
    [[nodiscard]] QList<QAction*> runActions() const;

    [[nodiscard]] Setup setup() const;
    /// As the student's own scene.
    void open(Scene scene);
    /// In place of the student's own scene, with a button that returns to it.
    void visit(const Setup& setup, const Player::Then& then = {});
    /// A goal's scene, or else the question's figure, which the canvas borrows.
    void pose(const Question& question, QWidget* figure, const Player::Then& then = {});
    void stopPosing();
    void tellOf(const LastWork& found);
    /// Where there is little room, the page shows the formulas elsewhere.
    void holdFormulas(bool holds);
    /// The height that would show the canvas at the whole of that width.
    [[nodiscard]] int heightToFill(int width) const;
    /// Only the canvas, for where a keyboard takes the room.
    void setBare(bool bare);
    void toggleTools();
    void setPresenting(bool presenting);

signals:
    void blankRequested();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// All of how a scene is shown.
    struct View {
        Setup setup; ///< Its scene is not used.
        Camera::State camera;
        double speed = 1;
    };

    [[nodiscard]] View view() const;
    void showView(const View& view, QWidget* poster = nullptr);
    void arrive(const Setup& setup, QWidget* poster, const Player::Then& then);
    void onVisitChanged();
    void showProgress();
    void showTools();
    void showWords();
    [[nodiscard]] QString words() const;
    void arrange();
    void arrangeRows();
    void placeFormulas(QSize room);

    Player& m_player;
    std::unique_ptr<Ui::Stage> m_ui;
    ToolRow* m_tools;
    CanvasView* m_canvas;
    TargetView* m_target;
    Transport* m_transport;
    FormulaPanel* m_formulas;
    WorkBar* m_workBar;
    KeyPad* m_pad;
    ProgressStrip* m_progress;
    std::optional<View> m_ownView; ///< While visiting.
    bool m_presenting = false;
    bool m_stepping = false;
    bool m_showsTools = false; ///< On a projector.
    bool m_holdsFormulas = true;
    bool m_bare = false;
    std::optional<Text> m_posing; ///< While a question waits: where to answer it.
    int m_rowsHeight = 0;         ///< Of all but the canvas and the formulas.
    QSize m_arrangedFor;
};

} // namespace pixelaula
