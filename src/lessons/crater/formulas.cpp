#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/crater/description.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules.h"
#include "raster/bayer.h"

namespace pixelaula::crater {
namespace {

/// The formulas look at the edge in this direction: straight to the right.
constexpr double exampleAngle = 0;

/// The last element that the latest shot hit; before that, the button or whatever is in its place.
const Element& watchedElement(const Crater& world)
{
    const std::vector<Element>& elements = world.page.elements;
    for (size_t n = elements.size() - 1; n > 0 && world.shot; --n) {
        if (world.shot->hit[n]) {
            return elements[n];
        }
    }
    return elements[std::min<size_t>(Button, elements.size() - 1)];
}

Variables waveInputs(const Crater& world)
{
    const Hole hole = currentHole(world);
    return {{"θ", exampleAngle},     {"s", hole.wobble(direction(exampleAngle))},
            {"K_1", hole.edge.k1},   {"K_2", hole.edge.k2},
            {"φ_1", hole.edge.phi1}, {"φ_2", hole.edge.phi2},
            {"φ_3", hole.edge.phi3}};
}

/// To the nearest element that the latest shot did not hit.
Variables splashInputs(const Crater& world)
{
    const QPointF impact = currentHole(world).centre;
    double d = pageRect.width();
    for (size_t n = 1; n < world.page.elements.size(); ++n) {
        const double gap =
            distanceBetween(impact, nearestPoint(world.page.elements[n].rect, impact));
        d = gap > 0 && !(world.shot && world.shot->hit[n]) ? std::min(d, gap) : d;
    }
    return {{"d", d}};
}

Variables fallInputs(const Crater& world)
{
    if (world.effects.pieces.empty()) {
        return {{"y_0", QRectF(partRects[Button]).center().y()}, {"v_y", -60}, {"t", 0.5}};
    }
    const Piece& piece = world.effects.pieces.back();
    return {{"y_0", piece.start.y()},
            {"v_y", piece.velocity.y()},
            {"t", secondsBetween(piece.born, world.tick)}};
}

OfWorld<Variables> areaInput(Part part)
{
    return [part](const Crater&) { return Variables{{"A", areaOf(partRects[part])}}; };
}

} // namespace

Edge edgeOf(const Variables& v)
{
    return {v["K_1"], v["K_2"], v["φ_1"], v["φ_2"], v["φ_3"]};
}

std::vector<Formula> formulas()
{
    return {
        {.id = "hp",
         .title = Text("Crater", "Hit points from the area"),
         .name = "hp",
         .expression = "{baseHp} + {hardness}·√{A}",
         .sliders = {"hardness", "baseHp"},
         .inputs = areaInput(Button),
         .result =
             [](const Variables& v) {
                 return formatNumber(hitPoints(v["baseHp"], v["hardness"], v["A"]), 1);
             }},
        {.id = "edge",
         .title = Text("Crater", "How far the edge reaches"),
         .name = "R",
         .expression = "{rocketRadius}·(1 + {irr}·{s})",
         .sliders = {"rocketRadius", "irr"},
         .inputs = waveInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(roughRadius(v["rocketRadius"], v["irr"], v["s"]));
             }},
        {.id = "waves",
         .title = Text("Crater", "Three waves round the hole"),
         .name = "s",
         .expression = "0.6·{K_1}·sin({lobes}·{θ} + {φ_1}) + 0.4·{K_2}·sin(7·{θ} + {φ_2}) + "
                       "0.25·sin({teeth}·{θ} + {φ_3})",
         .sliders = {"lobes", "teeth"},
         .inputs = waveInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(Hole({}, 0, 0, edgeOf(v), v.whole("lobes"), v.whole("teeth"))
                                         .wobble(direction(v["θ"])));
             }},
        {.id = "imageHp",
         .title = Text("Crater", "Hit points of the image"),
         .name = "hp",
         .expression = "{baseHp} + {imageHardness}·√{A}",
         .sliders = {"imageHardness", "baseHp"},
         .inputs = areaInput(Image),
         .result =
             [](const Variables& v) {
                 return formatNumber(hitPoints(v["baseHp"], v["imageHardness"], v["A"]), 1);
             }},
        {.id = "tunnel",
         .title = Text("Crater", "How far on the bullet carves"),
         .name = "L",
         .expression = "{j}·{bulletRadius}·{reach}",
         .sliders = {"reach", "bulletRadius", "bulletIrr"},
         .inputs = [](const Crater&) { return Variables{{"j", bores[0].along}}; },
         .result =
             [](const Variables& v) {
                 return formatNumber(boreDistance(v["j"], v["bulletRadius"], v["reach"]));
             }},
        {.id = "bullets",
         .title = Text("Crater", "Bullets needed, rounded up"),
         .name = "N",
         .expression = "⌈{hp:1} / {bulletDamage}⌉",
         .sliders = {"bulletDamage", "hardness"},
         .inputs =
             [](const Crater& world) {
                 return Variables{{"hp", hitPoints(watchedElement(world), world.settings)}};
             },
         .result =
             [](const Variables& v) {
                 return formatNumber(bulletsNeeded(v["hp"], v["bulletDamage"]));
             }},
        {.id = "splash",
         .title = Text("Crater", "Splash damage at a distance"),
         .name = "D′",
         .expression = "0.7·{rocketDamage}·max(0, 1 − {d}/{rocketSplash})",
         .sliders = {"rocketSplash", "rocketDamage"},
         .inputs = splashInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(splashDamage(v["rocketDamage"], v["d"], v["rocketSplash"]));
             }},
        {.id = "size",
         .title = Text("Crater", "Is it small enough to detach?"),
         .expression = "{A} < {areaShare}·" + QString::number(areaOf(pageRect)),
         .sliders = {"areaShare"},
         .inputs =
             [](const Crater& world) {
                 return Variables{{"A", areaOf(watchedElement(world).rect)}};
             },
         .result = [](const Variables& v) { return yesOrNo(canDetach(v["A"], v["areaShare"])); }},
        {.id = "riddled",
         .title = Text("Crater", "Has it lost too many cells?"),
         .expression = "{lost} ≥ {lostShare}·{cells}",
         .sliders = {"lostShare", "rocketRadius"},
         .inputs =
             [](const Crater& world) {
                 return Variables{{"lost", watchedElement(world).lost},
                                  {"cells", watchedElement(world).cells}};
             },
         .result =
             [](const Variables& v) {
                 return yesOrNo(lostTooMuch(v["lost"], v["cells"], v["lostShare"]));
             }},
        {.id = "launch",
         .title = Text("Crater", "How fast a piece is thrown"),
         .name = "v",
         .expression = "clamp({push}/√{A}, 15, 380)/2·1.4",
         .sliders = {"push", "gravity"},
         .inputs =
             [](const Crater& world) {
                 return Variables{{"A", areaOf(watchedElement(world).rect)}};
             },
         .result =
             [](const Variables& v) { return formatNumber(launchSpeed(v["push"], v["A"]), 1); }},
        {.id = "fall",
         .title = Text("Crater", "Where a piece has fallen to"),
         .name = "y",
         .expression = "{y_0} + {v_y}·{t} + {gravity}·{t}^2/2",
         .sliders = {"gravity", "push"},
         .inputs = fallInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(
                     thrown({0, v["y_0"]}, {0, v["v_y"]}, v["gravity"], v["t"]).y());
             }},
        {.id = "scorch",
         .title = Text("Crater", "Does soot darken the cell?"),
         .expression = "0.9·(1 − ({d} − 1.5)/({scorch} − 1.5))^1.15 > {bayer:3}",
         .sliders = {"scorch", "irr"},
         .inputs =
             [](const Crater& world) {
                 return Variables{{"d", std::min(4.0, world.settings.scorch)},
                                  {"bayer", bayer(3, 1)}};
             },
         .result =
             [](const Variables& v) {
                 return yesOrNo(sootDensity(v["d"], v["scorch"]) > v["bayer"]);
             }},
        {.id = "shadow",
         .title = Text("Crater", "One channel of the wall, in shadow"),
         .name = "c′",
         .expression = "{c}·{shadow}",
         .sliders = {"shadow", "rocketRadius"},
         .inputs =
             [](const Crater& world) { return Variables{{"c", world.page.wall({0, 0}).red}}; },
         .result =
             [](const Variables& v) {
                 return formatNumber(darkened(rgba(v["c"], 0, 0), v["shadow"]).red);
             }},
    };
}

} // namespace pixelaula::crater
