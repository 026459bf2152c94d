// What can be set in the sprite sheet lesson.
#pragma once

#include "atlas/layout.h"
#include "core/formula/rule.h"
#include "lessons/sheet/rules/formulas.h"

namespace pixelaula::sheet {

constexpr int usualFps = 10;
/// The time since a jump stops counting at this many ticks.
constexpr int longestJump = 10 * ticksPerSecond;

/// The formulas that a student may replace.
struct Rules {
    /// Whether they bake the same walker. The other three only play its frames.
    bool operator==(const Rules& other) const
    {
        return footAt == other.footAt && hipHeight == other.hipHeight;
    }

    Rule<atlas::frameAt<double, double, double>> frameAt;
    Rule<sheet::nextPosition<double, double, double>> nextPosition;
    Rule<sheet::jumpY<double, double>> jumpY;
    Rule<sheet::footAt<double, double, double>> footAt;
    Rule<sheet::hipHeight<double>> hipHeight;
};

/// The settings that go into the atlas. When one of them changes, the atlas is baked again.
struct Recipe {
    bool operator==(const Recipe&) const = default;
    [[nodiscard]] atlas::Spacing spacing() const { return {padding, extrude}; }
    /// Whether transparent pixels have a colour worth showing.
    [[nodiscard]] bool hidesColours() const { return matte || bleed; }

    int frames = 6;
    int frameSize = 32;
    int padding = 1;
    int extrude = 0;

    double stride = 5; ///< In pixels of a 32-pixel frame, as `lift` is.
    double lift = 3;
    double threshold = 0.5;
    bool light = true;
    bool outline = true;

    bool cards = false;
    double softness = 0;
    bool matte = false;
    bool bleed = false;
    int budget = 32;
    bool reduce = false;
    bool jpeg = false;
    int quality = 40;

    Rules rules;
};

/// A CSS rule that slides the atlas behind a window: the right one, and two usual slips.
enum class Css { Steps, NoPadding, NoSteps };

struct Settings : Recipe {
    int fps = usualFps;
    double speed = 36; ///< Pixels a second.
    Css css = Css::Steps;

    int pivotX = 0; ///< Added to each frame's own pivot.
    int pivotY = 0;
    int wander = 0;

    double scale = 1;
    bool subpixel = false;
    bool linear = false;
    bool premultiplied = false;
    bool loupe = false;
};

constexpr int roomBelowFeet = 4;

/// Between the feet, with room below for the outline. It follows the frame's size.
constexpr QPoint walkerPivot(int frameSize)
{
    return {frameSize / 2, frameSize - roomBelowFeet};
}

} // namespace pixelaula::sheet
