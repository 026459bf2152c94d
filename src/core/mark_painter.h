// Draws marks and figures, on screen and on paper.
#pragma once

#include "core/mark.h"

#include <QFont>
#include <QTransform>

class QPainter;

namespace pixelaula {

/// What shows through a canvas's transparent pixels.
constexpr QRgb canvasBackdrop = 0x10131C;
constexpr QRgb canvasSurround = 0x262B3A;

/// What the marks are drawn on.
enum class Ground {
    Canvas, ///< Any colours at all: bright inks with a dark rim.
    Dark,
    Light,
    Copier, ///< Black and white only.
};

/// Has a contrast of at least 7:1 with its ground, for a dim projector.
QColor inkColour(Ink ink, Ground ground);

struct MarkStyle {
    Ground ground;
    double lineWidth;
    double letterHeight;
    QRectF room; ///< Labels are nudged to stay inside it.
    double leastLetterHeight = 0;
};

void paintMarks(QPainter& painter, const Marks& marks, const QTransform& toDevice,
                const MarkStyle& style);

/// Centres `bounds` in `room`, as large as fits.
QTransform fitInto(const QRectF& bounds, const QRectF& room);
void paintFigure(QPainter& painter, const Figure& figure, const QRectF& room, Ground ground);

} // namespace pixelaula
