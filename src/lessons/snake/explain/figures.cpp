// What the article shows, worked out by the lesson's own rules.
#include "core/numbers.h"
#include "core/plot.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/explain/marks.h"

namespace pixelaula::snake {
namespace {

constexpr QRectF figureBounds(0, 0, 300, 200);

Figure segmentFigure(const Snake& snake)
{
    const Segment example = exampleSegment(snake.settings.segmentLength);
    const Segment drawn{{40, 42}, example.angle, 170};
    const QPointF span = example.span();
    const QPointF corner(drawn.end().x(), drawn.start.y());
    Marks marks = angleMarks(drawn, 42);
    marks += {mark::line(drawn.start, corner, Ink::Blue).dashed(),
              mark::line(corner, drawn.end(), Ink::Pink).dashed(),
              mark::label((drawn.start + corner) / 2, "L·cos θ = " + formatNumber(span.x(), 1),
                          Ink::Blue, Qt::AlignTop),
              mark::label((corner + drawn.end()) / 2, "L·sin θ = " + formatNumber(span.y(), 1),
                          Ink::Pink, Qt::AlignRight),
              mark::label(lineOf(drawn).center() + QPointF(-4, 4),
                          "L = " + formatNumber(snake.settings.segmentLength), Ink::Green,
                          Qt::AlignLeft | Qt::AlignBottom),
              mark::label(drawn.start + QPointF(54, 17), "θ", Ink::Orange),
              mark::label(drawn.start - QPointF(3, 0), "S", Ink::Plain, Qt::AlignLeft),
              mark::label(drawn.end(), "E", Ink::Plain, Qt::AlignRight | Qt::AlignBottom),
              mark::arrow({20, 150}, {52, 150}),
              mark::arrow({20, 150}, {20, 182}),
              mark::label({52, 150}, "x", Ink::Plain, Qt::AlignRight),
              mark::label({22, 182}, "y", Ink::Plain, Qt::AlignRight)};
    return {figureBounds, marks += segmentMarks(drawn, Ink::Green)};
}

Figure dragFigure(const Snake& /*snake*/)
{
    Marks marks;
    double left = 0;
    Segment segment{{12, 105}, 0, 56};
    const QPointF goal(76, 40);
    const auto panel = [&](const Text& title, const Segment& before) {
        const QPointF shift(left, 0);
        marks += {mark::line(before.start + shift, before.end() + shift, Ink::Faint).dashed(),
                  mark::circle(goal + shift, 5, Ink::Pink),
                  mark::label(goal + shift - QPointF(0, 5), "G", Ink::Pink, Qt::AlignTop),
                  mark::label({left + 50, 132}, title.toString())};
        marks += segmentMarks({segment.start + shift, segment.angle, segment.length}, Ink::Green);
        left += 100;
    };
    const Segment lying = segment;
    panel(Text("Snake", "Before"), lying);
    segment.pointAt(goal);
    const Segment turned = segment;
    panel(Text("Snake", "1. Point"), lying);
    segment.slideTo(goal);
    panel(Text("Snake", "2. Slide"), turned);
    return {{0, 0, 300, 150}, marks};
}

Figure cornerFigure(const Snake& /*snake*/)
{
    constexpr double length = 36;
    constexpr int corner = 262;
    Chain chain;
    for (int i = 0; i < 6; ++i) {
        chain.push_back({{corner - i * length, 24}, i == 0 ? pi / 2 : 0, length});
    }
    QPolygonF headPath({chain.back().start, chain.front().start});
    Marks marks;
    Trace silent;
    for (int tick = 1; tick <= 60; ++tick) {
        chain.front().start += stride(chain.front(), 2);
        dragBody(chain, Rules(), 0, silent);
        if (tick % 15 == 0) {
            marks.push_back(mark::curve(jointsOf(chain), tick < 60 ? Ink::Faint : Ink::Green));
        }
    }
    marks.insert(marks.begin(), mark::curve(headPath << chain.front().start, Ink::Orange).dashed());
    for (const Segment& segment : chain) {
        marks.push_back(mark::dot(segment.start, Ink::Green));
    }
    return {{60, 10, 240, 180}, marks += segmentMarks(chain.front(), Ink::Green)};
}

Figure crossingFigure(const Snake& /*snake*/)
{
    Marks marks;
    const auto panel = [&](double left, double headTop, const Text& title) {
        const Segment other{{left + 25, 76}, -0.2, 100};
        const Segment head{{left + 58, headTop}, -1.2, 62};
        marks += labelledMeeting(lineOf(head), lineOf(other), *meetingOf(head, other));
        marks.push_back(mark::label({left + 75, 186}, title.toString()));
    };
    panel(0, 112, Text("Snake", "A bite"));
    panel(150, 148, Text("Snake", "A miss"));
    return {{0, 20, 300, 180}, marks};
}

Figure worthFigure(const Snake& snake)
{
    const int life = snake.settings.appleLife;
    const Plot plot({Text("Snake", "ticks since the apple appeared").toString(), 0, 1.0 * life},
                    {Text("Snake", "points").toString(), 0, 1.0 * life});
    return plot.figure(
        {mark::line(plot.at(0, life), plot.at(life, 0), Ink::Orange),
         mark::line(plot.at(0, worth(life)), plot.at(life, 0), Ink::Green).dashed(),
         mark::label(plot.at(0.25 * life, 0.77 * life), Text("Snake", "head").toString(),
                     Ink::Orange, Qt::AlignRight | Qt::AlignTop),
         mark::label(plot.at(0.3 * life, 0.33 * life), Text("Snake", "body").toString(), Ink::Green,
                     Qt::AlignLeft | Qt::AlignBottom)});
}

} // namespace

std::vector<Illustration> figures()
{
    return {{"segment", 1.5, segmentFigure},
            {"drag", 2, dragFigure},
            {"corner", 4.0 / 3, cornerFigure},
            {"crossing", 5.0 / 3, crossingFigure},
            {"worth", Plot::aspect, worthFigure}};
}

} // namespace pixelaula::snake
