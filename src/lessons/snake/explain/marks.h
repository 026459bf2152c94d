// Marks that the steps, the overlays, the figures and the exercises share.
#pragma once

#include "core/mark.h"
#include "lessons/snake/quick_bite.h"
#include "lessons/snake/rules/rules.h"

#include <QLineF>

namespace pixelaula::snake {

/// A point as a formula takes it: `G_x` and `G_y`.
Variables components(const QString& name, QPointF point);

/// Leads the eye to something small.
Mark spotlight(QPointF centre);
/// An arrow from its start to its end, with a dot on the start.
Marks segmentMarks(const Segment& segment, Ink ink);
/// The x direction, and the arc from it to the segment.
Marks angleMarks(const Segment& segment, double radius);
Mark arrivalBox(QPointF start, double length);
/// Every joint, from the head's end to the tail's start.
QPolygonF jointsOf(const Chain& chain);
/// The two segments, and their lines drawn on to the place where they meet.
Marks meetingMarks(const QLineF& head, const QLineF& other, double t);
/// The same with the values of s and t beside them.
Marks labelledMeeting(const QLineF& head, const QLineF& other, Meeting place);
/// Lines this near to parallel meet where no calculator has the digits to follow.
bool areAlmostParallel(QPointF a, QPointF b);
/// The line from a joint to an apple, and the reach round it if that is the built-in circle.
Marks reachMarks(QPointF apple, QPointF joint, double r, bool isBuiltIn);
QLineF lineOf(const Segment& segment);
/// A square round `points`, with a border of that fraction of their extent.
QRectF squareAround(const QPolygonF& points, double border);

} // namespace pixelaula::snake
