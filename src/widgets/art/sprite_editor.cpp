#include "widgets/art/sprite_editor.h"

#include "atlas/editing.h"
#include "core/error.h"
#include "core/maths.h"
#include "widgets/dialogs.h"
#include "widgets/play/gestures.h"

#include <QMenu>

namespace pixelaula {
namespace {

/// Eight ramps from dark to light. Shadows lean to blue and lights to yellow, as in daylight.
constexpr std::array<std::array<QRgb, 8>, 3> ramps{{
    {0x14121F, 0x4A2C2A, 0x7A1F3D, 0xA8481F, 0x1E5945, 0x1B4A66, 0x262B73, 0x4E2573},
    {0x7C8299, 0x9C6644, 0xD93A3F, 0xF28C28, 0x45A84A, 0x22A3A8, 0x3D6FE0, 0xA548C2},
    {0xFFFFFF, 0xF0C29B, 0xFF9E94, 0xFFE066, 0xB8E86B, 0x9CF0DC, 0x9CCBFF, 0xF5A9E1},
}};

Rgba fromColour(const QColor& colour)
{
    return rgba(colour.red(), colour.green(), colour.blue(), colour.alpha());
}

QColor toColour(Rgba colour)
{
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

} // namespace

SpriteEditor::SpriteEditor(QWidget* parent, atlas::Animation animation, int frame, Changed changed)
    : QDialog(parent), m_state{std::move(animation), frame}, m_changed(std::move(changed))
{
    m_ui.setupUi(this);
    m_ui.frames->setModel(&m_strip);
    m_ui.frames->setIconSize(FrameStrip::pictureSize());
    m_ui.frames->setFixedHeight(FrameStrip::pictureSize().height() + scaled(42));
    m_ui.colour->setFixedWidth(scaled(96));
    addPalette();
    connectFrameButtons();
    connect(m_ui.canvas, &FrameCanvas::pressed, this, &SpriteEditor::press);
    connect(m_ui.canvas, &FrameCanvas::dragged, this, &SpriteEditor::drag);
    connect(m_ui.onion, &QCheckBox::toggled, this, &SpriteEditor::showState);
    connect(m_ui.undo, &QPushButton::clicked, this, [this] { travel(Travel::Undo); });
    connect(m_ui.redo, &QPushButton::clicked, this, [this] { travel(Travel::Redo); });
    connect(m_ui.done, &QPushButton::clicked, this, &QDialog::accept);
    setColour(fromColour(ramps[1][2]));
    showState();
    standAside();
    m_ui.canvas->setFocus();
}

void SpriteEditor::addPalette()
{
    for (int row = 0; row < std::ssize(ramps); ++row) {
        for (int column = 0; column < std::ssize(ramps[row]); ++column) {
            const QColor colour(ramps[row][column]);
            auto* swatch = new QToolButton;
            swatch->setObjectName("swatch:" + colour.name());
            swatch->setAccessibleName(colour.name());
            swatch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            swatch->setStyleSheet(
                QString(
                    "* { background: %1; min-width: 0; min-height: 0; padding: 0; height: %2px; }")
                    .arg(colour.name())
                    .arg(scaled(currentTheme().isForFingers ? 30 : 18)));
            connect(swatch, &QToolButton::clicked, this,
                    [this, colour] { setColour(fromColour(colour)); });
            m_ui.swatches->addWidget(swatch, row, column);
        }
    }
    connect(m_ui.colour, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (const QColor colour(typed.startsWith('#') ? typed : '#' + typed); colour.isValid()) {
            setColour(fromColour(colour));
        }
    });
}

void SpriteEditor::connectFrameButtons()
{
    const auto on = [this](QAbstractButton* button, const std::function<void()>& change) {
        connect(button, &QAbstractButton::clicked, this, [this, change] { edit(change); });
    };
    const auto insert = [this](const PixelBuffer& pixels) {
        atlas::insertFrame(m_state.animation, m_state.frame,
                           {pixels, frame().pivot, frame().duration});
        ++m_state.frame;
    };
    const auto moveBy = [this](int way) {
        std::swap(frame(), m_state.animation.frames[m_state.frame + way]);
        m_state.frame += way;
    };
    on(m_ui.addFrame, [this, insert] { insert(PixelBuffer(frame().pixels.size())); });
    on(m_ui.copyFrame, [this, insert] { insert(frame().pixels); });
    on(m_ui.earlier, [moveBy] { moveBy(-1); });
    on(m_ui.later, [moveBy] { moveBy(1); });
    on(m_ui.removeFrame, [this] {
        atlas::removeFrame(m_state.animation, m_state.frame);
        m_state.frame = std::max(0, m_state.frame - 1);
    });
    m_ui.blank->setMenu(new QMenu(this));
    for (const int side : {8, 16, 24, 32, 48, 64}) {
        m_ui.blank->menu()
            ->addAction(QString("%1×%1").arg(side), this,
                        [this, side] { edit([&] { m_state = {atlas::blankAnimation(side)}; }); })
            ->setObjectName(QString("blank:%1").arg(side));
    }
    connect(m_ui.frames->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.row() != m_state.frame) {
                    m_state.frame = current.row();
                    showState();
                }
            });
}

/// Over the article, so that the scene stays in view.
void SpriteEditor::standAside()
{
    const QRect room = parentWidget()->window()->geometry().adjusted(0, scaled(32), 0, 0);
    resize(std::min(room.width(), scaled(460)), std::min(room.height(), scaled(760)) - scaled(8));
    move(room.left(), room.top() - scaled(24));
}

void SpriteEditor::press(QPoint pixel)
{
    ++m_strokes;
    if (!frame().pixels.contains(pixel)) {
        return;
    }
    if (m_ui.pick->isChecked()) {
        const Rgba colour = frame().pixels.at(pixel);
        colour.alpha == 0 ? m_ui.eraser->setChecked(true) : setColour(colour);
    } else if (m_ui.fill->isChecked()) {
        edit([&] { atlas::floodFill(frame().pixels, pixel, m_colour); });
    } else {
        drag(pixel, pixel);
    }
}

void SpriteEditor::drag(QPoint from, QPoint to)
{
    if (m_ui.pencil->isChecked() || m_ui.eraser->isChecked()) {
        const Rgba colour = m_ui.eraser->isChecked() ? transparent : m_colour;
        edit([&] { atlas::drawLine(frame().pixels, from, to, colour); },
             QString::number(m_strokes));
    }
}

void SpriteEditor::edit(const std::function<void()>& change, const QString& gesture)
{
    State before = m_state;
    try {
        change();
    } catch (const Error& error) {
        return showError(this, error.message());
    }
    m_history.record(std::move(before), gesture);
    showState();
    m_changed(m_state.animation);
}

void SpriteEditor::travel(Travel way)
{
    if (m_history.can(way)) {
        m_state = m_history.travel(way, m_state);
        showState();
        m_changed(m_state.animation);
    }
}

void SpriteEditor::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Travel> way = travelOf(*event);
    way ? travel(*way) : QDialog::keyPressEvent(event);
}

void SpriteEditor::setColour(Rgba colour)
{
    m_colour = colour;
    const QColor shown = toColour(colour);
    m_ui.colour->setStyleSheet(
        QString("QLineEdit { background: %1; color: %2; }")
            .arg(shown.name(), qGray(shown.rgb()) > 128 ? "black" : "white"));
    if (!m_ui.colour->hasFocus()) {
        m_ui.colour->setText(shown.name());
    }
    // Whoever chooses a colour means to use it.
    if (!m_ui.fill->isChecked()) {
        m_ui.pencil->setChecked(true);
    }
}

void SpriteEditor::showState()
{
    const std::vector<atlas::Frame>& frames = m_state.animation.frames;
    const auto count = static_cast<int>(frames.size());
    const atlas::Frame& before = frames[(m_state.frame + count - 1) % count];
    m_ui.canvas->setPicture(frame().pixels.image());
    m_ui.canvas->setOnionSkin(m_ui.onion->isChecked() && count > 1 ? before.pixels.image()
                                                                   : QImage(),
                              roundHalfUp(frame().pivot - before.pivot));
    m_strip.refresh();
    m_ui.frames->setCurrentIndex(m_strip.index(m_state.frame));
    m_ui.earlier->setEnabled(m_state.frame > 0);
    m_ui.later->setEnabled(m_state.frame + 1 < count);
    m_ui.removeFrame->setEnabled(count > 1);
    m_ui.undo->setEnabled(m_history.can(Travel::Undo));
    m_ui.redo->setEnabled(m_history.can(Travel::Redo));
}

} // namespace pixelaula
