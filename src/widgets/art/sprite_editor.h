// A small editor for the frames of an animation.
#pragma once

#include "atlas/animation.h"
#include "core/undo_history.h"
#include "ui_sprite_editor.h"
#include "widgets/art/frame_strip.h"

#include <QDialog>

namespace pixelaula {

class SpriteEditor : public QDialog {
public:
    using Changed = std::function<void(const atlas::Animation&)>;

    /// Every change takes effect at once, so there is nothing to lose by closing it.
    SpriteEditor(QWidget* parent, atlas::Animation animation, int frame, Changed changed);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct State {
        atlas::Animation animation;
        int frame = 0;
    };

    void addPalette();
    void connectFrameButtons();
    void standAside();
    atlas::Frame& frame() { return m_state.animation.frames[m_state.frame]; }

    void press(QPoint pixel);
    void drag(QPoint from, QPoint to);
    /// One step of undo, unless it goes on with the last one's `gesture`.
    void edit(const std::function<void()>& change, const QString& gesture = {});
    void travel(Travel way);
    void setColour(Rgba colour);
    void showState();

    Ui::SpriteEditor m_ui;
    State m_state;
    UndoHistory<State> m_history;
    FrameStrip m_strip{m_state.animation.frames};
    Changed m_changed;
    Rgba m_colour;
    int m_strokes = 0;
};

} // namespace pixelaula
