// The canvas widget's drawing. Its mouse and keys are in canvas_input.cpp.
#include "widgets/stage/canvas_view.h"

#include "core/maths.h"
#include "engine/cards.h"
#include "widgets/stage/canvas_painter.h"
#include "widgets/theme.h"

#include <QPainter>

namespace pixelaula {

CanvasView::CanvasView(Player& player, QWidget* parent) : Localized(parent), m_player(player)
{
    setObjectName("canvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);
    connect(&m_camera, &Camera::moved, this, qOverload<>(&QWidget::update));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player, &Player::moved, this, &CanvasView::onMoved);
    connect(&player, &Player::playingChanged, this, qOverload<>(&QWidget::update));
    CanvasView::retranslate();
}

void CanvasView::retranslate()
{
    setAccessibleName(Text("Canvas", "Canvas").toString());
    onMoved();
}

void CanvasView::setOverlays(const QStringList& overlays)
{
    m_overlays = overlays;
    update();
}

void CanvasView::setSliders(const QStringList& parameters)
{
    m_sliders = parameters;
    update();
}

void CanvasView::setCards(const QStringList& formulas)
{
    m_cards = formulas;
    update();
}

void CanvasView::setCamera(const Camera::State& state)
{
    m_camera.setFrame(frameFor(size()));
    m_camera.setState(state);
    aimCamera();
}

void CanvasView::setDiscreet(bool discreet)
{
    m_discreet = discreet;
    update();
}

void CanvasView::setPoster(QWidget* poster)
{
    if (QWidget* before = std::exchange(m_poster, poster); before != nullptr && before != poster) {
        emit posterReleased(before);
    }
    if (poster != nullptr && poster->parent() != this) {
        const bool hadFocus = poster->hasFocus();
        poster->setParent(this);
        poster->setGeometry(rect());
        poster->show();
        if (hadFocus) {
            poster->setFocus();
        }
    }
    update();
}

void CanvasView::aimCamera()
{
    m_camera.setFrame(frameFor(size()));
    const auto& step = m_player.timeline().step();
    m_subject = step ? subjectOf(m_player.lesson(), *step) : std::nullopt;
    step ? m_camera.followStep(m_subject) : m_camera.leaveSteps();
}

void CanvasView::setPicking(bool picking)
{
    m_picking = picking;
    m_picked.reset();
    update();
}

Viewport::Frame CanvasView::frameFor(QSizeF room) const
{
    return {m_player.timeline().canvas().size(), room, devicePixelRatioF(),
            m_player.lesson().smooth};
}

QTransform CanvasView::toWidget() const
{
    return m_camera.viewport().transform(mapTo(window(), QPoint()));
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/)
{
    m_camera.setFrame(frameFor(size()));
    if (m_poster != nullptr) {
        m_poster->setGeometry(rect());
    }
}

void CanvasView::onMoved()
{
    aimCamera();
    // A screen reader cannot keep up with more than one description a second.
    if (!m_player.isPlaying() || m_player.world().tick % m_player.lesson().ticksPerSecond == 1 ||
        accessibleDescription().isEmpty()) {
        setAccessibleDescription(m_player.lesson().describe(m_player.world()));
    }
    update();
}

std::optional<QPointF> CanvasView::positionOf(const Handle& handle) const
{
    // In a game that is being played, it would hide the player and take their clicks.
    const bool isBusy =
        m_picking || m_player.isStepping() || (m_player.lesson().steer && m_player.isPlaying());
    const bool shown = m_sliders.contains(handle.parameter) && !isBusy;
    return shown ? handle.position(m_player.world()) : std::nullopt;
}

Marks CanvasView::lessonMarks() const
{
    const Lesson& lesson = m_player.lesson();
    const World& world = m_player.world();
    const PixelBuffer& canvas = m_player.timeline().canvas();
    Marks all;
    for (const Overlay& overlay : lesson.overlays) {
        if (m_overlays.contains(overlay.id)) {
            all += overlay.marks(world);
        }
    }
    std::optional<Cursor> cursor;
    if (m_cursor && !m_picking && !m_player.isStepping()) {
        const QPoint pixel = cellAt(*m_cursor);
        cursor = {*m_cursor,
                  canvas.contains(pixel) ? std::optional(canvas.at(pixel)) : std::nullopt,
                  toWidget().inverted().map(QPointF())};
    }
    for (const QString& id : m_picking || m_player.isStepping() ? QStringList() : m_cards) {
        all += findById(lesson.formulas, id)->situation(world).value_or(Situation()).marks;
    }
    // A step's own marks are all that its sentence speaks of.
    const auto& step = m_player.timeline().step();
    const Marks ofStep = step ? marksOf(lesson, *step) : Marks();
    all += ofStep.empty() ? lesson.captions(world, cursor) : ofStep;
    std::erase_if(all, [this](const Mark& mark) {
        return m_discreet &&
               std::ranges::any_of(mark.text, [](QChar letter) { return letter.isDigit(); });
    });
    return all;
}

Marks CanvasView::marks() const
{
    const Lesson& lesson = m_player.lesson();
    Marks all = lessonMarks();
    const double grip = scaled(6) / m_camera.viewport().scale();
    for (const Handle& handle : lesson.handles) {
        if (const auto position = positionOf(handle)) {
            all.push_back(
                mark::circle(*position, grip, parameterNamed(lesson, handle.parameter).ink)
                    .filled());
        }
    }
    if (m_picked) {
        all += {mark::cell(*m_picked, Ink::Yellow),
                mark::circle(centreOf(*m_picked), 0.7 + 1.5 * grip, Ink::Yellow)};
    }
    if (m_cursor && m_cursorByKeys) {
        all += {mark::line(*m_cursor - QPointF(2 * grip, 0), *m_cursor + QPointF(2 * grip, 0)),
                mark::line(*m_cursor - QPointF(0, 2 * grip), *m_cursor + QPointF(0, 2 * grip))};
    }
    return all;
}

void CanvasView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_poster != nullptr) {
        return painter.fillRect(rect(), palette().base());
    }
    m_camera.setFrame(frameFor(size()));
    const PixelBuffer& canvas = m_player.timeline().canvas();
    const QTransform shown = m_camera.shown(mapTo(window(), QPoint()));
    paintCanvas(painter, rect(), canvas, shown, m_player.lesson().smooth && !m_picking);
    if (m_camera.viewport().isZoomed()) {
        paintMap(painter, rect(), canvas, shown,
                 m_subject.value_or(m_camera.viewport().subject().value_or(QRectF())));
    }
    const bool bold = currentTheme().scheme == Scheme::HighContrast;
    // Labels shrink with a canvas that is small for them, but for a projector they stay large.
    const double letters = std::max<double>(
        currentTheme().leastPixels, std::min<double>(scaled(13), std::max(12.0, height() / 20.0)));
    paintMarks(painter, marks(), shown,
               {Ground::Canvas, scaled(bold ? 26 : 16) / 10.0, letters, rect(),
                1.0 * currentTheme().leastPixels});
    if (hasFocus() && m_focusByKeys) {
        painter.setPen(QPen(inkColour(Ink::Orange, Ground::Canvas), scaled(4)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

} // namespace pixelaula
