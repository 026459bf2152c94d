// The formulas' cards, and the things on the canvas that their numbers are about.
#include "core/patterns.h"
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/rules/rules.h"
#include "raster/steps.h"

namespace pixelaula::buffer {

namespace {

/// The tests are tried on the pixels this far from a disc's centre.
constexpr QPoint discOffset(5, 3);
constexpr QPoint ditherOffset(2, 1);
constexpr QPoint largeOffset(12, 5);

constexpr Text exampleSubject = Text("Buffer", "an example");
constexpr Text offsetLegend = Text("Buffer", "dx, dy: how far the pixel is from the centre");
constexpr Text blendLegend =
    Text("Buffer", "p, pa: what is there; c: the new colour; A: the new alpha");

/// The sliders that the disc at that step was made from. A stroke carries its own brush.
QStringList slidersOfDisc(const Buffer& world, const StepAddress& step)
{
    const Settings& settings = world.settings;
    const QStringList colour{"red", "green", "blue", "additive"};
    const QStringList brush = colour + QStringList("alpha");
    if (settings.demo == Demo::Glow) {
        const bool isSpark =
            step.occurrence == 1 && raster::isVisible(settings.radius, settings.alpha);
        return isSpark ? brush + QStringList("radius") : QStringList("glowAlpha");
    }
    if (settings.demo == Demo::Mixing && step.occurrence > 1) {
        return step.occurrence == 2 ? brush : QStringList{"alpha", "additive"};
    }
    if (settings.compares()) {
        return step.operation == "smooth" ? colour : brush;
    }
    return {};
}

std::optional<Situation> atPixel(const Buffer& world, QPoint pixel, const Variables& values,
                                 const QString& subject)
{
    if (!QRect({}, world.canvasSize()).contains(pixel)) {
        return std::nullopt;
    }
    return Situation{values, {mark::cell(pixel, Ink::Blue)}, subject};
}

QString pixelName(QPoint pixel)
{
    return Value(pixel).toString(0);
}

/// What the next stroke would do is not on the canvas yet, so the article's example stands in.
std::optional<Situation> whilePainting(const Buffer& world, const Variables& example)
{
    if (world.settings.demo != Demo::None) {
        return std::nullopt;
    }
    return Situation{example, {}, exampleSubject.toString()};
}

Variables middlePixel(const Buffer& world)
{
    return {{"x", world.settings.width / 2}, {"y", world.settings.height / 2}};
}

std::optional<Situation> lastPixel(const Buffer& world)
{
    const QPoint pixel = roundHalfUp(world.lastStroke.value_or(world.centre));
    return atPixel(world, pixel, {{"x", pixel.x()}, {"y", pixel.y()}}, pixelName(pixel));
}

Variables alphaByte(const Buffer& world)
{
    return {{"A_b", brushBytes(world.settings).alpha}};
}

std::optional<Situation> ownBrush(const Buffer& world)
{
    if (world.settings.hasParticles() || world.settings.demo == Demo::Formula) {
        return std::nullopt;
    }
    return Situation{alphaByte(world), {}, Text("Buffer", "the brush").toString()};
}

Variables testInputs(QPoint offset, QPoint pixel, double t = 0)
{
    return {
        {"dx", offset.x()}, {"dy", offset.y()}, {"bayer", bayer(pixel.x(), pixel.y())}, {"t", t}};
}

Variables discExample(const Buffer& /*world*/)
{
    return testInputs(discOffset, {});
}

Variables ditherExample(const Buffer& /*world*/)
{
    return testInputs(ditherOffset, {2, 2});
}

std::optional<Situation> testedPixel(const Buffer& world, QPoint centre, QPoint offset)
{
    const QPoint pixel = centre + offset;
    return atPixel(world, pixel, testInputs(offset, pixel, world.seconds()), pixelName(pixel));
}

bool drawsBrush(const Settings& settings, Demo demo)
{
    return settings.demo == demo && raster::isVisible(settings.radius, settings.alpha);
}

std::optional<Situation> pixelOfSpark(const Buffer& world)
{
    if (!drawsBrush(world.settings, Demo::Glow)) {
        return whilePainting(world, discExample(world));
    }
    const QPoint centre = roundHalfUp(world.centre);
    std::optional<Situation> tested = testedPixel(world, centre, discOffset);
    if (tested) {
        // The right triangle whose legs are dx and dy.
        const QPointF from = centreOf(centre);
        const QPolygonF legs{from, from + QPointF(discOffset.x(), 0), from + discOffset};
        tested->marks +=
            {mark::curve(legs, Ink::Blue).dashed(), mark::line(from, legs.last(), Ink::Blue)};
    }
    return tested;
}

std::optional<Situation> pixelOfLargeDisc(const Buffer& world)
{
    return drawsBrush(world.settings, Demo::Edges)
               ? testedPixel(world, leftCentre(world), largeOffset)
               : std::nullopt;
}

std::optional<Situation> pixelOfLargeDither(const Buffer& world)
{
    return world.settings.demo == Demo::Dither ? testedPixel(world, leftCentre(world), largeOffset)
                                               : std::nullopt;
}

std::optional<Situation> theGlow(const Buffer& world)
{
    return world.settings.demo == Demo::Glow ? std::optional(Situation()) : std::nullopt;
}

Variables overExample(const Buffer& world)
{
    return blendInputs({world.settings.brush().colour, world.settings.alpha}, mixingGround,
                       &Rgba::red);
}

/// A glow that is skipped adds nothing. With no spark either, there must still be an A to divide
/// by.
Variables additiveExample(const Buffer& world)
{
    const Settings& settings = world.settings;
    Brush light = settings.light();
    Rgba ground = sparkPixel(settings);
    if (!raster::isVisible(settings.glowRadius, settings.glowAlpha)) {
        light.alpha = 0;
        ground = ground == transparent ? rgba(0, 0, 0) : ground;
    }
    return blendInputs(light, ground, &Rgba::green);
}

QString channelAt(Text channel, QPoint pixel)
{
    return channel.toString() + " " + pixelName(pixel);
}

/// What the brush leaves on an empty pixel.
Rgba firstCoat(const Brush& brush, QPoint pixel)
{
    return brush.ownBlend() != nullptr ? blendedByOwnRule(brush, transparent, pixel)
                                       : blended(brush, transparent);
}

/// Where the demo blends the brush in that way. A student's shape may cover any pixels, or none.
std::optional<Situation> pixelUnderBrush(const Buffer& world, Blend blend)
{
    const Settings& settings = world.settings;
    const bool mixes = drawsBrush(settings, Demo::Mixing);
    const std::optional<QPoint> pixel =
        mixes ? pixelOfFirstMixed(world) : roundHalfUp(world.centre);
    if (!pixel || settings.rules.isInside.typed || settings.brush().blend != blend ||
        !(mixes || drawsBrush(settings, Demo::Glow))) {
        return std::nullopt;
    }
    const Brush brush = world.ruled(settings.brush());
    const Rgba ground = mixes ? firstCoat(groundUnder(brush), *pixel) : transparent;
    return atPixel(world, *pixel, blendInputs(brush, ground, &Rgba::red, *pixel),
                   channelAt(Text("Buffer", "Red"), *pixel));
}

std::optional<Situation> paintedPixel(const Buffer& world)
{
    if (world.settings.demo == Demo::Smoke) {
        const Brush puff = world.ruled({{200, 200, 214}, world.settings.particleAlpha});
        return Situation{
            blendInputs(puff, {120, 120, 134, 51}, &Rgba::red), {}, exampleSubject.toString()};
    }
    return world.settings.demo == Demo::None ? whilePainting(world, overExample(world))
                                             : pixelUnderBrush(world, Blend::Over);
}

std::optional<Situation> litPixel(const Buffer& world)
{
    const Settings& settings = world.settings;
    if (settings.demo != Demo::Glow || settings.rules.isInside.typed) {
        return pixelUnderBrush(world, Blend::Additive);
    }
    // A glow that is skipped is never blended, so it has no numbers.
    if (!raster::isVisible(settings.glowRadius, settings.glowAlpha)) {
        return std::nullopt;
    }
    const QPoint pixel = roundHalfUp(world.centre);
    const Rgba spark = drawsBrush(settings, Demo::Glow)
                           ? firstCoat(world.ruled(settings.brush()), pixel)
                           : transparent;
    return atPixel(world, pixel,
                   blendInputs(world.ruled(settings.light()), spark, &Rgba::green, pixel),
                   channelAt(Text("Buffer", "Green"), pixel));
}

QStringList idleWithoutGlow(const Buffer& world)
{
    return world.settings.demo == Demo::Glow ? QStringList()
                                             : QStringList{"glowAlpha", "glowRadius"};
}

QStringList idleInSmoke(const Buffer& world)
{
    return world.settings.demo == Demo::Smoke ? QStringList{"alpha", "additive"} : QStringList();
}

std::vector<Formula> memoryCards()
{
    return {
        {.id = "index",
         .title = Text("Buffer", "Where a pixel lies in memory"),
         .equation = {{"i"}, {"x", "y", "w"}, [](auto... in) { return raster::indexOf(in...); }},
         .sliders = {"width"},
         .situation = lastPixel,
         .example = middlePixel},
        {.id = "pixels",
         .title = Text("Buffer", "How many pixels there are"),
         .equation = {{"N"}, {"w", "h"}, [](auto w, auto h) { return w * h; }},
         .sliders = {"height", "width"}},
        {.id = "word",
         .title = Text("Buffer", "Four bytes as one number"),
         .plain = {"n", "{R} + {G}·2^8 + {B}·2^16 + {A_b}·2^24",
                   [](const Variables& v) {
                       return wordOf(rgba(v["R"], v["G"], v["B"], v["A_b"]));
                   }},
         .sliders = {"red", "green", "blue"},
         .slidersAtStep = slidersOfDisc,
         .situation = ownBrush,
         .example = alphaByte,
         .legend = Text("Buffer", "The fourth byte is the alpha")}};
}

std::vector<Formula> shapeCards()
{
    return {{.id = "disc",
             .title = Text("Buffer", "Is the pixel inside the disc?"),
             .equation = raster::discEquation(),
             .sliders = {"radius"},
             .slidersAtStep = slidersOfDisc,
             .situation = pixelOfSpark,
             .example = discExample,
             .legend = offsetLegend},
            {.id = "visible",
             .title = Text("Buffer", "Is the glow drawn at all?"),
             .equation = {{}, {"r_g", "a_g"}, [](auto... in) { return raster::isVisible(in...); }},
             .sliders = {"glowRadius", "glowAlpha"},
             .idleSliders = idleWithoutGlow,
             .situation = theGlow},
            {.id = "largeDisc",
             .title = Text("Buffer", "Is the pixel inside the enlarged disc?"),
             .equation = {{"inside"},
                          {"dx", "dy", "r"},
                          [](auto dx, auto dy, auto r) {
                              return raster::isInside(dx, dy, enlarged(r));
                          }},
             .sliders = {"radius"},
             .situation = pixelOfLargeDisc,
             .assumes = {"disc"},
             .legend = offsetLegend},
            {.id = "dither",
             .title = Text("Buffer", "Does the dither keep the pixel?"),
             .equation = raster::ditherEquation(),
             .decimals = 3,
             .sliders = {"radius", "alpha"},
             .slidersAtStep = slidersOfDisc,
             .situation =
                 [](const Buffer& world) { return whilePainting(world, ditherExample(world)); },
             .example = ditherExample},
            {.id = "largeDither",
             .title = Text("Buffer", "Does the enlarged dither keep the pixel?"),
             .equation = {{},
                          {"dx", "dy", "r", "a", "bayer"},
                          [](auto dx, auto dy, auto r, auto a, auto bayer) {
                              return raster::isKept(dx, dy, enlarged(r), a, bayer);
                          }},
             .decimals = 3,
             .sliders = {"radius", "alpha"},
             .situation = pixelOfLargeDither}};
}

std::vector<Formula> blendCards()
{
    return {
        {.id = "additive",
         .title = Text("Buffer", "Additive: one channel, like light"),
         .equation = raster::additiveEquation(),
         .sliders = {"glowAlpha"},
         .idleSliders = idleWithoutGlow,
         .slidersAtStep = slidersOfDisc,
         .situation = litPixel,
         .example = additiveExample,
         .legend = blendLegend},
        {.id = "additiveAlpha",
         .title = Text("Buffer", "Additive: the new alpha"),
         .equation = {{"A"}, {"a", "pa"}, [](auto... in) { return raster::additiveAlpha(in...); }},
         .decimals = 3,
         .situation = litPixel,
         .example = additiveExample},
        {.id = "over",
         .title = Text("Buffer", "Over: one channel, like paint"),
         .equation = raster::overEquation(),
         .sliders = {"alpha", "additive"},
         .idleSliders = idleInSmoke,
         .slidersAtStep = slidersOfDisc,
         .situation = paintedPixel,
         .example = overExample,
         .legend = blendLegend},
        {.id = "overAlpha",
         .title = Text("Buffer", "Over: the new alpha"),
         .equation = {{"A"}, {"a", "pa"}, [](auto... in) { return raster::overAlpha(in...); }},
         .decimals = 3,
         .situation = paintedPixel,
         .example = overExample}};
}

std::optional<Situation> clickedPixel(const Buffer& world)
{
    const QPoint pixel = roundHalfUp(world.centre);
    return world.settings.demo == Demo::Formula
               ? atPixel(world, pixel, pictureInputs(world, pixel), pixelName(pixel))
               : std::nullopt;
}

Variables pictureExample(const Buffer& world)
{
    const int w = world.settings.width;
    const int h = world.settings.height;
    return {{"x", w / 4}, {"y", h / 3}, {"t", 0}, {"x_m", w / 2.0}, {"y_m", h / 2.0}};
}

std::vector<Formula> pictureCards()
{
    return {{.id = "picture",
             .title = Text("Buffer", "A pixel's colour, from its place"),
             .equation = {{"R", "G", "B"},
                          {"x", "y", "w", "h"},
                          [](auto... in) { return picture(in...); }},
             .sliders = {"width", "height"},
             .situation = clickedPixel,
             .example = pictureExample}};
}

} // namespace

std::vector<Formula> cards()
{
    std::vector<Formula> all;
    for (const auto group : {memoryCards, shapeCards, blendCards, particleCards, pictureCards}) {
        std::ranges::move(group(), std::back_inserter(all));
    }
    return all;
}

} // namespace pixelaula::buffer
