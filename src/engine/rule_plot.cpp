#include "engine/rule_plot.h"

#include "core/plot.h"
#include "engine/own_rules.h"

namespace pixelaula {
namespace {

/// From and to round numbers, with 0 on it if that is not far.
Plot::Axis axisRound(const QString& title, double low, double high)
{
    // A level line lies across the middle.
    const double margin = low == high ? max(1, abs(low)) : 0;
    low -= margin;
    high += margin;
    low = low > 0 && low < high / 2 ? 0 : low;
    const double span = max(high - low, max(abs(high) / 10, 0.1));
    const double step = std::pow(10, std::floor(std::log10(span)));
    const double bottom = step * floor(low / step);
    return {title, bottom, max(step * ceil(high / step), bottom + step)};
}

Figure figureOf(const QString& across, const QString& up, const QPolygonF& own,
                const QPolygonF& other)
{
    const QRectF extent = QPolygonF(own + other).boundingRect();
    const Plot plot({notationOf(across, Markup::Plain), extent.left(),
                     max(extent.right(), extent.left() + 0.01)},
                    axisRound(notationOf(up, Markup::Plain), extent.top(), extent.bottom()));
    const auto curve = [&](QPolygonF points, Ink ink) {
        for (QPointF& point : points) {
            point = plot.at(point.x(), point.y());
        }
        return mark::curve(points, ink);
    };
    return plot.figure({curve(other, Ink::Blue).dashed(), curve(own, Ink::Orange)});
}

} // namespace

std::vector<Figure> plotsOf(const RuleSpec& spec, const World& world, Variables inputs,
                            const TypedRule& own, const TypedRule& other)
{
    constexpr int pieces = 160;
    constexpr double farthest = 1e9;
    if (spec.plotted.isEmpty()) {
        return {};
    }
    std::vector<std::array<QPolygonF, 2>> curves(spec.outputs.size());
    for (int i = 0; i <= pieces; ++i) {
        inputs.merge(spec.plotInputs(world, 1.0 * i / pieces));
        for (const int which : {0, 1}) {
            for (size_t output = 0;
                 const double value : outputsOf(which == 0 ? own : other, inputs)) {
                curves[output++][which]
                    << QPointF(inputs[spec.plotted], clamp(value, -farthest, farthest));
            }
        }
    }
    const auto differs = [](const std::array<QPolygonF, 2>& pair) { return pair[0] != pair[1]; };
    std::vector<Figure> figures;
    for (size_t i = 0; i < curves.size(); ++i) {
        if (differs(curves[i]) || (i == 0 && std::ranges::none_of(curves, differs))) {
            figures.push_back(
                figureOf(spec.plotted, spec.outputs[i].name, curves[i][0], curves[i][1]));
        }
    }
    return figures;
}

} // namespace pixelaula
