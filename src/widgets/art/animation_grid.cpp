#include "widgets/art/animation_grid.h"

#include "core/error.h"
#include "widgets/art/animation_look.h"

#include <QPushButton>

#include <algorithm>

namespace pixelaula {
namespace {

/// A frame may be the whole of a huge picture, so it is not copied.
QImage viewOf(const QImage& picture, const QRect& cell)
{
    return {picture.constScanLine(cell.y()) + cell.x() * sizeof(Rgba), cell.width(), cell.height(),
            picture.bytesPerLine(), picture.format()};
}

} // namespace

AnimationGrid::AnimationGrid(QWidget* parent, QImage picture, const atlas::Grid& guess)
    : QDialog(parent), m_picture(std::move(picture))
{
    m_ui.setupUi(this);
    resizeWithText(*this, size());
    showAsPrimary(*m_ui.buttons->button(QDialogButtonBox::Ok));
    const auto offer = [this](QSpinBox* box, int value, int largest) {
        box->setMaximum(largest);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &AnimationGrid::showGrid);
    };
    const int longest = std::max(m_picture.width(), m_picture.height());
    offer(m_ui.frameWidth, guess.frame.width(), m_picture.width());
    offer(m_ui.frameHeight, guess.frame.height(), m_picture.height());
    offer(m_ui.margin, guess.margin, longest);
    offer(m_ui.spacing, guess.spacing, longest);
    const auto offerCount = [this](QSpinBox* count, QSpinBox* side, int length) {
        count->setMaximum(length);
        connect(count, &QSpinBox::valueChanged, this, [=, this](int wanted) {
            const QSignalBlocker asTyped(count);
            side->setValue(atlas::sideFor(wanted, length, grid()));
        });
    };
    offerCount(m_ui.columnCount, m_ui.frameWidth, m_picture.width());
    offerCount(m_ui.rowCount, m_ui.frameHeight, m_picture.height());
    m_ui.pictureSize->setText(
        Text("Animation", "The picture is {width}×{height} pixels. Make each box hold one frame.")
            .fill({{"width", m_picture.width()}, {"height", m_picture.height()}}));
    m_player.callOnTimeout(this, &AnimationGrid::showNextFrame);
    connect(this, &QDialog::finished, &m_player, &QTimer::stop);
    showGrid();
    m_ui.columnCount->setFocus();
    m_ui.columnCount->selectAll();
}

atlas::Grid AnimationGrid::grid() const
{
    return {{m_ui.frameWidth->value(), m_ui.frameHeight->value()},
            m_ui.margin->value(),
            m_ui.spacing->value()};
}

void AnimationGrid::showGrid()
{
    try {
        m_cells = atlas::drawnCells(m_picture, grid());
        const QSize shape = atlas::gridShape(m_picture.size(), grid());
        for (const auto& [box, count] :
             {std::pair{m_ui.columnCount, shape.width()}, {m_ui.rowCount, shape.height()}}) {
            // The one that is being typed in keeps its number.
            if (!box->signalsBlocked()) {
                const QSignalBlocker quiet(box);
                box->setValue(count);
            }
        }
        m_ui.summary->setText(
            Text("Animation", "Columns: {columns}   Rows: {rows}   Frames: {frames}")
                .fill({{"columns", shape.width()},
                       {"rows", shape.height()},
                       {"frames", m_cells.size()}}));
    } catch (const Error& error) {
        m_cells.clear();
        m_ui.problem->setText(error.message().left(1).toUpper() + error.message().mid(1));
    }
    m_ui.summary->setVisible(!m_cells.empty());
    m_ui.problem->setVisible(m_cells.empty());
    m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_cells.empty());
    m_ui.sheet->setPicture(m_picture, m_cells);
    showNextFrame();
}

void AnimationGrid::showNextFrame()
{
    m_shown = m_shown + 1 < m_cells.size() ? m_shown + 1 : 0;
    m_ui.preview->setPicture(m_cells.empty() ? QImage() : viewOf(m_picture, m_cells[m_shown]));
    if (m_cells.size() > 1) {
        m_player.start(atlas::Frame().duration);
    } else {
        m_player.stop();
    }
}

} // namespace pixelaula
