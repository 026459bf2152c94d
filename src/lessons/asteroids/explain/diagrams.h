// Marks that the steps, overlays, figures and exercises share.
#pragma once

#include "core/text.h"
#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

/// Within one turn: "60°".
QString formatDegrees(double rotation);
/// As a formula has it, and then within one turn if that differs: "420° → 60°".
QString formatRotation(double rotation);

/// A label just past the end of a line from `from`, on the side that it points to.
Mark labelBeyond(QPointF from, QPointF end, const QString& text, Ink ink);
/// An arrow of that length, labelled with its rotation.
Marks headingArrow(QPointF from, double rotation, double reach, Ink ink);
/// Two circles, and the right-angled triangle whose long side joins their centres.
Marks twoCircles(QPointF centre, QPointF offset, double r1, double r2, Ink secondInk);
/// A ring with a tick every 15°, and the four quarters numbered.
Marks dial(QPointF centre, double radius);
/// The sheet, `scale` times its size, with a box round each frame.
Marks sheetMarks(const Artwork& artwork, QPointF corner, double scale);
/// One asteroid of a wave and all its fragments, a generation to a row.
Marks treeMarks(const Settings& settings, const QRectF& room);

} // namespace pixelaula::asteroids
