// Asks how a picture is cut into frames, and plays the result while the numbers change.
#pragma once

#include "atlas/grid.h"
#include "ui_animation_grid.h"

#include <QDialog>
#include <QTimer>

namespace pixelaula {

class AnimationGrid : public QDialog {
public:
    AnimationGrid(QWidget* parent, QImage picture, const atlas::Grid& guess);

    [[nodiscard]] atlas::Grid grid() const;

private:
    void showGrid();
    void showNextFrame();

    Ui::AnimationGrid m_ui;
    QImage m_picture;
    std::vector<QRect> m_cells;
    size_t m_shown = 0;
    QTimer m_player;
};

} // namespace pixelaula
