// How the canvas is shared out: the view on top, then the atlas, its frame numbers and its palette.
#pragma once

#include "core/maths.h"
#include "lessons/sheet/plan.h"

#include <algorithm>

namespace pixelaula::sheet {

constexpr QSize usualView(192, 64);
constexpr int usualGround = 56;

struct Stage {
    Stage(const Plan& plan, double scale)
        : ground(std::max(usualGround, roundHalfUp(scale * plan.above)))
    {
        constexpr int narrowest = 200;
        const int width = std::max(narrowest, plan.largestPage.width());
        const int soil =
            std::max(usualView.height() - usualGround, roundHalfUp(scale * plan.below));
        view = {(width - usualView.width()) / 2, 0, usualView.width(), ground + soil};
        strip = {QPoint((width - plan.largestPage.width()) / 2, view.height() + 2),
                 plan.largestPage};
        numbersTop = strip.bottom() + 3;
        paletteTop = numbersTop + 7;
        canvas = {width, paletteTop + 7};
    }

    /// Where the atlas's own (0, 0) lies on the canvas, while that page shows.
    [[nodiscard]] QPoint originOf(const Page& page) const
    {
        return strip.topLeft() - page.area.topLeft();
    }

    int ground;
    QRect view;
    QRect strip;
    int numbersTop;
    int paletteTop;
    QSize canvas;
};

} // namespace pixelaula::sheet
