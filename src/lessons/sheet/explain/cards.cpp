// The formulas' cards.
#include "lessons/sheet/explain/situations.h"
#include "lessons/sheet/rules/formulas.h"

namespace pixelaula::sheet {

namespace {

using atlas::cssEnd, atlas::extruded, atlas::frameAt, atlas::frameLeft, atlas::gapOf,
    atlas::marginOf, atlas::rowWidth;

bool isSet(const Variables& v, const char* name)
{
    return v.find(name) != nullptr && v[name] != 0;
}

auto whileSet(const char* name)
{
    return [name](const Variables& v) { return isSet(v, name); };
}

bool forgetsPadding(const Variables& v)
{
    return v.find("css") != nullptr && v.whole("css") == static_cast<int>(Css::NoPadding);
}

/// An imported animation brings its own count and size.
QStringList idleForArt(const Sheet& world)
{
    return world.imported ? QStringList{"frames", "frameSize"} : QStringList();
}

/// `count` is F, or F_r where the atlas has several rows of that many frames.
Equation extrudedWidth(const char* count)
{
    return {{"W"}, {count, "FR", "P", "E"}, [](auto F, auto FR, auto P, auto E) {
                return rowWidth(F, extruded(FR, E), P);
            }};
}

auto extrudedLeft(auto i, auto FR, auto P, auto E)
{
    return frameLeft(i, FR, marginOf(P, E), gapOf(P, E));
}

std::vector<Formula> atlasCards()
{
    return {
        {.id = "width",
         .title = Text("Sheet", "The width of one row of frames"),
         .equation = {{"W"}, {"F", "FR", "P"}, [](auto... in) { return rowWidth(in...); }},
         .variants = {{whileSet("F_r"), extrudedWidth("F_r")}, {whileSet("E"), extrudedWidth("F")}},
         .sliders = {"frames", "frameSize", "padding"},
         .idleSliders = idleForArt,
         .situation = rowInView,
         .example = exampleRow},
        {.id = "source",
         .title = Text("Sheet", "Where frame i starts in that row"),
         .equation = {{"x"},
                      {"i", "FR", "P"},
                      [](auto i, auto FR, auto P) { return frameLeft(i, FR, P, P); }},
         .variants =
             {{whileSet("F_r"),
               {{"x"},
                {"i", "F_r", "FR", "P", "E"},
                [](auto i, auto perRow, auto... in) {
                    return extrudedLeft(mod(i, perRow), in...);
                }}},
              {whileSet("E"),
               {{"x"}, {"i", "FR", "P", "E"}, [](auto... in) { return extrudedLeft(in...); }}}},
         .sliders = {"frameSize", "padding"},
         .idleSliders = idleForArt,
         .situation = frameInRow,
         .example = exampleRow},
        {.id = "extrusion",
         .title = Text("Sheet", "The width with extrusion"),
         .equation = extrudedWidth("F"),
         .variants = {{whileSet("F_r"), extrudedWidth("F_r")}},
         .sliders = {"padding", "extrude"},
         .situation = rowInView,
         .example = exampleRow},
        {.id = "tiles", .title = Text("Sheet", "Frames as tiles"), .sliders = {"cards"}},
        {.id = "css",
         .title = Text("Sheet", "Where the CSS animation ends"),
         .equation = {{"x_e"},
                      {"F", "FR", "P"},
                      [](auto F, auto FR, auto P) { return cssEnd(P, F, FR + P); }},
         .variants = {{[](const Variables& v) { return forgetsPadding(v) && isSet(v, "E"); },
                       {{"x_e"},
                        {"F", "FR", "P", "E"},
                        [](auto F, auto FR, auto P, auto E) {
                            return cssEnd(marginOf(P, E), F, FR);
                        }}},
                      {forgetsPadding,
                       {{"x_e"}, {"P", "F", "FR"}, [](auto... in) { return cssEnd(in...); }}},
                      {whileSet("E"),
                       {{"x_e"},
                        {"F", "FR", "P", "E"},
                        [](auto F, auto FR, auto P, auto E) {
                            return cssEnd(marginOf(P, E), F, FR + gapOf(P, E));
                        }}}},
         .sliders = {"css", "frames", "padding"},
         .situation = rowForCss,
         .example = exampleRow},
        {.id = "halo",
         .title = Text("Sheet", "Red, halfway from outline to transparent"),
         .equation = {{"R"}, {"c_1", "c_0"}, [](auto... in) { return halfway(in...); }},
         .variants = {{whileSet("premultiplied"),
                       {{"R"},
                        {"c_1", "a_1", "c_0", "a_0"},
                        [](auto... in) { return halfwayByAlpha(in...); }}}},
         .sliders = {"matte", "bleed", "premultiplied"},
         .situation = edgeInView,
         .example =
             [](const Sheet&) {
                 return haloInputs({{0, 1}, outlineColour, rgba(matteColour.red, 0, 0, 0)});
             },
         .legend = Text("Sheet",
                        "c, a: red and alpha of the solid pixel (1) and of the one above it (0)")},
        {.id = "colours",
         .title = Text("Sheet", "Do the colours fit the budget?"),
         .equation = {{}, {"N", "B"}, [](auto... in) { return fitsBudget(in...); }},
         .sliders = {"budget", "reduce", "softness"},
         .situation =
             [](const Sheet& world) {
                 return std::optional(Situation{{{"N", world.baked(world.frame)->colours}}});
             },
         .example = [](const Sheet& world) { return Variables{{"N", world.baked(0)->colours}}; },
         .legend = Text("Sheet", "N: the number of colours in the atlas")},
        {.id = "format", .title = Text("Sheet", "PNG or JPEG"), .sliders = {"jpeg", "quality"}},
    };
}

std::vector<Formula> playCards()
{
    return {
        {.id = "frame",
         .title = Text("Sheet", "Which frame shows now"),
         .equation = {{"i"}, {"t", "f", "F"}, [](auto... in) { return frameAt(in...); }},
         .sliders = {"fps", "frames"},
         .situation = clockNow,
         .example = exampleWalker},
        {.id = "pivot",
         .title = Text("Sheet", "Where the frame's corner goes"),
         .equation = {{"dx", "dy"},
                      {"X", "Y", "p_x", "p_y"},
                      [](auto... in) { return cornerFor(in...); }},
         .variants = {{whileSet("subpixel"),
                       {{"dx", "dy"},
                        {"X", "Y", "p_x", "p_y"},
                        [](auto... in) { return exactCorner(in...); }}}},
         .sliders = {"wander", "subpixel", "pivotX", "pivotY"},
         .situation = walkerNow,
         .example = exampleWalker,
         .legend = Text("Sheet", "p: the pivot, after its shift, its wandering and the scale")},
        {.id = "position",
         .title = Text("Sheet", "The position one tick later"),
         .equation = {{"X′"}, {"X", "k", "v"}, [](auto... in) { return nextPosition(in...); }},
         .sliders = {"speed"},
         .situation = walkerNow,
         .example = exampleWalker,
         .legend = Text("Sheet", "k: 1 to the right, −1 to the left, 0 at rest")},
        {.id = "jump",
         .title = Text("Sheet", "Where the feet are in a jump"),
         .equation = {{"Y"}, {"Y_0", "u"}, [](auto... in) { return jumpY(in...); }},
         .situation = walkerNow,
         .example = exampleWalker,
         .legend = Text("Sheet", "Y₀: the ground. u: the share of the jump that is still to come")},
        {.id = "scale",
         .title = Text("Sheet", "Are all pixels the same size?"),
         .plain = {"", "{s} = round({s})",
                   [](const Variables& v) { return yesOrNo(v["s"] == round(v["s"])); }},
         .sliders = {"scale"}},
    };
}

std::vector<Formula> bakeCards()
{
    return {
        {.id = "phase",
         .title = Text("Sheet", "How far round the cycle a frame is"),
         .equation = {{"φ"}, {"i", "F"}, [](auto... in) { return phaseOf(in...); }},
         .sliders = {"frames"},
         .situation = legInView,
         .example = exampleLeg},
        {.id = "bob",
         .title = Text("Sheet", "How high the hip is"),
         .equation = {{"h"}, {"φ"}, [](auto... in) { return hipHeight(in...); }},
         .situation = legInView,
         .example = exampleLeg,
         .legend = Text("Sheet", "φ: the frame's angle in the walk cycle")},
        {.id = "foot",
         .title = Text("Sheet", "The path of a foot"),
         .equation = {{"x_f", "y_f"}, {"θ", "L", "H"}, [](auto... in) { return footAt(in...); }},
         .sliders = {"stride", "lift"},
         .situation = legInView,
         .example = exampleLeg,
         .legend = Text("Sheet", "θ: this leg's angle in the walk cycle")},
        {.id = "knee",
         .title = Text("Sheet", "The law of cosines bends a limb"),
         .equation = {{"α"}, {"a", "b", "d"}, [](auto... in) { return rootAngle(in...); }},
         .situation = legInView,
         .example = exampleLeg,
         .legend = Text("Sheet", "a, b: the two bones. d: from one end of the limb to the other")},
        {.id = "coverage",
         .title = Text("Sheet", "Is the cell solid?"),
         .equation = {{}, {"c", "T"}, [](auto... in) { return isCovered(in...); }},
         .sliders = {"threshold"},
         .situation = partlyCoveredCell,
         .example = [](const Sheet&) { return Variables{{"c", 10.0 / samplesInCell}}; },
         .legend = Text("Sheet", "c: the share of the cell that the figure covers")},
        {.id = "neighbours",
         .title = Text("Sheet", "Does the cell touch the figure?"),
         .plain = {"", "{n} > 0", [](const Variables& v) { return yesOrNo(v["n"] > 0); }},
         .legend = Text("Sheet", "n: how many of its four neighbours are solid")},
        {.id = "look",
         .title = Text("Sheet", "Finishing touches"),
         .sliders = {"light", "outline"}},
    };
}

} // namespace

std::vector<Formula> cards()
{
    std::vector<Formula> all = atlasCards();
    std::ranges::move(playCards(), std::back_inserter(all));
    std::ranges::move(bakeCards(), std::back_inserter(all));
    return all;
}

} // namespace pixelaula::sheet
