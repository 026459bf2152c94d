#include "lessons/snake/explain/marks.h"

#include "core/numbers.h"

#include <algorithm>

namespace pixelaula::snake {

Variables components(const QString& name, QPointF point)
{
    return {{name + "_x", point.x()}, {name + "_y", point.y()}};
}

Mark spotlight(QPointF centre)
{
    return mark::circle(centre, 22).dashed();
}

Marks segmentMarks(const Segment& segment, Ink ink)
{
    return {mark::arrow(segment.start, segment.end(), ink), mark::dot(segment.start, ink)};
}

Marks angleMarks(const Segment& segment, double radius)
{
    constexpr int pieces = 16;
    QPolygonF arc;
    for (int i = 0; i <= pieces; ++i) {
        arc << segment.start + radius * direction(segment.angle * i / pieces);
    }
    return {mark::line(segment.start, segment.start + QPointF(1.5 * radius, 0), Ink::Faint),
            mark::curve(arc, Ink::Orange)};
}

Mark arrivalBox(QPointF start, double length)
{
    const QPointF half(length, length);
    return mark::box({start - half, start + half}, Ink::Green).dashed();
}

QPolygonF jointsOf(const Chain& chain)
{
    QPolygonF joints;
    joints << chain.front().end();
    for (const Segment& segment : chain) {
        joints << segment.start;
    }
    return joints;
}

Marks meetingMarks(const QLineF& head, const QLineF& other, double t)
{
    Marks marks;
    // A meeting that is many lengths away would leave the segments too small to see.
    constexpr double mostLengths = 8;
    if (const QPointF place = head.pointAt(t); std::abs(t) < mostLengths) {
        marks = {mark::line(head.p1(), place, Ink::Faint).dashed(),
                 mark::line(other.p1(), place, Ink::Faint).dashed(), mark::dot(place, Ink::Pink)};
    }
    return marks += {mark::arrow(other.p1(), other.p2(), Ink::Blue),
                     mark::arrow(head.p1(), head.p2(), Ink::Orange)};
}

Marks labelledMeeting(const QLineF& head, const QLineF& other, Meeting place)
{
    // Over or under it, near the end that is further from the meeting.
    const auto label = [](const QLineF& line, const QString& name, double part, Ink ink,
                          bool above) {
        const double y =
            above ? std::min(line.y1(), line.y2()) - 6 : std::max(line.y1(), line.y2()) + 6;
        return mark::label({line.pointAt(part > 0.5 ? 0.1 : 0.9).x(), y},
                           name + " = " + formatNumber(part), ink,
                           above ? Qt::AlignTop : Qt::AlignBottom);
    };
    const bool headAbove = head.center().y() < other.center().y();
    Marks marks = meetingMarks(head, other, place.t);
    return marks += {label(head, "t", place.t, Ink::Orange, headAbove),
                     label(other, "s", place.s, Ink::Blue, !headAbove)};
}

bool areAlmostParallel(QPointF a, QPointF b)
{
    return abs(cross(a.x(), a.y(), b.x(), b.y())) < 0.01 * length(a) * length(b);
}

Marks reachMarks(QPointF apple, QPointF joint, double r, bool isBuiltIn)
{
    const bool appleAbove = apple.y() < joint.y();
    Marks marks{mark::line(apple, joint, Ink::Blue).dashed(), mark::dot(apple, Ink::Orange),
                mark::dot(joint, Ink::Yellow),
                mark::label(apple, "A", Ink::Orange, appleAbove ? Qt::AlignTop : Qt::AlignBottom),
                mark::label(joint, "J", Ink::Yellow, appleAbove ? Qt::AlignBottom : Qt::AlignTop)};
    if (isBuiltIn) {
        marks.push_back(mark::circle(apple, reachOf(r), Ink::Orange).dashed());
    }
    return marks;
}

QLineF lineOf(const Segment& segment)
{
    return {segment.start, segment.end()};
}

QRectF squareAround(const QPolygonF& points, double border)
{
    const QRectF tight = points.boundingRect();
    const double half = std::max(tight.width(), tight.height()) * (0.5 + border);
    return {tight.center() - QPointF(half, half), tight.center() + QPointF(half, half)};
}

} // namespace pixelaula::snake
