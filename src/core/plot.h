// A figure with axes, for showing a formula as a curve.
#pragma once

#include "core/mark.h"

#include <functional>

namespace pixelaula {

class Plot {
public:
    struct Axis {
        QString title;
        double low;
        double high;
    };

    Plot(Axis x, Axis y);

    /// Where a data point lies in the figure. Here y points up, as in a maths book.
    [[nodiscard]] QPointF at(double x, double y) const;
    [[nodiscard]] Mark curve(const std::function<double(double)>& function, Ink ink) const;
    /// The axes, with `marks` over them.
    [[nodiscard]] Figure figure(const Marks& marks) const;

    static constexpr double aspect = 1.5;

private:
    Axis m_x;
    Axis m_y;
};

} // namespace pixelaula
