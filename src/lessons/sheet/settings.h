// What can be set in the sprite sheet lesson.
#pragma once

#include "atlas/layout.h"

namespace pixelaula::sheet {

constexpr int ticksPerSecond = 60;
constexpr int usualFps = 10;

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
