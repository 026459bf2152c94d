// The canvas widget's drawing. Its mouse and keys are in canvas_input.cpp.
#include "widgets/stage/canvas_view.h"

#include "core/maths.h"
#include "engine/cards.h"
#include "widgets/stage/magnifier.h"
#include "widgets/theme.h"

#include <QPainter>

namespace pixelaula {

CanvasView::CanvasView(Player& player, QWidget* parent) : Localized(parent), m_player(player)
{
    setObjectName("canvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player, &Player::moved, this, &CanvasView::onMoved);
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

void CanvasView::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    m_viewport.setFrame(frameFor(size()));
    update();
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
    return m_viewport.transform(mapTo(window(), QPoint()));
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/)
{
    m_viewport.setFrame(frameFor(size()));
}

void CanvasView::onMoved()
{
    m_viewport.setFrame(frameFor(size()));
    if (const auto cell = steppedCell()) {
        m_viewport.reveal(*cell);
    }
    // A screen reader cannot keep up with more than one description a second.
    if (!m_player.isPlaying() || m_player.world().tick % m_player.lesson().ticksPerSecond == 1 ||
        accessibleDescription().isEmpty()) {
        setAccessibleDescription(m_player.lesson().describe(m_player.world()));
    }
    update();
}

std::optional<QPoint> CanvasView::steppedCell() const
{
    const auto& step = m_player.timeline().step();
    return step ? cellOnCanvas(step->report) : std::nullopt;
}

std::optional<QPointF> CanvasView::positionOf(const Handle& handle) const
{
    const bool shown = m_sliders.contains(handle.parameter) && !m_picking && !m_player.isStepping();
    return shown ? handle.position(m_player.world()) : std::nullopt;
}

Marks CanvasView::marks() const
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
    all += lesson.captions(world, cursor);
    if (const auto& step = m_player.timeline().step()) {
        all += marksOf(lesson, *step);
    }
    const double grip = scaled(6) / m_viewport.scale();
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

void CanvasView::paintPixels(QPainter& painter) const
{
    const PixelBuffer& canvas = m_player.timeline().canvas();
    const QTransform transform = toWidget();
    const QRect seen = transform.inverted().mapRect(QRectF(rect())).toAlignedRect() & canvas.rect();
    const QRectF target = transform.mapRect(QRectF(seen));
    for (const QRect& border : QRegion(rect()) - target.toRect().adjusted(1, 1, -1, -1)) {
        painter.fillRect(border, QColor(canvasSurround));
    }
    // Putting the backdrop under the small picture first leaves Qt its quickest way to enlarge.
    const double deviceScale = std::min(1.0, transform.m11() * devicePixelRatioF());
    const bool smooth = m_player.lesson().smooth;
    QImage flat(smooth ? seen.size() : (seen.size() * deviceScale).expandedTo({1, 1}),
                QImage::Format_RGB32);
    flat.fill(QColor(canvasBackdrop));
    QPainter(&flat).drawImage(flat.rect(), canvas.image(), seen);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth && !m_picking);
    painter.drawImage(target, flat);
}

/// Enlarges what a step looks at, if that is too small to see from the back of a room.
void CanvasView::paintLoupe(QPainter& painter, const MarkStyle& style) const
{
    const auto& step = m_player.timeline().step();
    const Marks stepMarks = step ? marksOf(m_player.lesson(), *step) : Marks();
    const std::optional<QPoint> cell = steppedCell();
    const QRectF subject = cell ? QRectF(*cell, QSizeF(1, 1)) : extentOf(stepMarks);
    const QRectF onScreen = toWidget().mapRect(subject);
    const int side = std::min(scaled(cell ? 132 : 170), height() / 2);
    const double longest = std::max(onScreen.width(), onScreen.height());
    if (longest == 0 || longest >= (cell ? 10 : side / 3)) {
        return;
    }
    const PixelBuffer& canvas = m_player.timeline().canvas();
    const QRect room = quietestCorner(rect(), side, canvas, toWidget(), onScreen);
    if (cell) {
        paintMagnifier(painter, room, canvas, *cell, std::max(1, side / 11));
    } else {
        paintCloseUp(painter, canvas, subject, stepMarks,
                     {style.ground, style.lineWidth, style.letterHeight, room});
    }
}

void CanvasView::paintEvent(QPaintEvent* /*event*/)
{
    m_viewport.setFrame(frameFor(size()));
    QPainter painter(this);
    paintPixels(painter);
    const bool bold = currentTheme().scheme == Scheme::HighContrast;
    const MarkStyle style{Ground::Canvas, scaled(bold ? 26 : 16) / 10.0, 1.0 * scaled(13), rect()};
    paintMarks(painter, marks(), toWidget(), style);
    paintLoupe(painter, style);
    if (hasFocus() && m_focusByKeys) {
        painter.setPen(QPen(inkColour(Ink::Orange, Ground::Canvas), scaled(4)));
        painter.drawRect(rect());
    }
}

} // namespace pixelaula
