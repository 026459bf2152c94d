// The particles' cards, which all follow the same particle.
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

namespace {

Particle particleOf(const Life& life, const Buffer& world)
{
    Trace silent;
    return particleAt(life, world, silent);
}

/// A ring round it, and the way that it has come.
Marks particleMarks(const Buffer& world, Life life)
{
    constexpr int pieces = 24;
    const double age = life.t;
    const double r = particleOf(life, world).r;
    QPolygonF path;
    for (int i = 0; i <= pieces; ++i) {
        life.t = age * i / pieces;
        path << centreOf(world.centre + particleOf(life, world).offset);
    }
    return {mark::curve(path, Ink::Blue).dashed(), mark::circle(path.last(), r, Ink::Blue)};
}

/// The first from the middle of the crowd on that is no ember, whose numbers are its own.
std::optional<Situation> watchedParticle(const Buffer& world)
{
    const Settings& settings = world.settings;
    for (int i = settings.count / 2; settings.hasParticles() && i < settings.count; ++i) {
        const Life life = lifeOf(world, i);
        if (!particleOf(life, world).isEmber) {
            return Situation{particleInputs(life, world), particleMarks(world, life),
                             Text("Buffer", "particle {i}").fill({{"i", i}})};
        }
    }
    return std::nullopt;
}

/// The article's: halfway through its life, with every random number a half.
Variables particleExample(const Buffer& world, Demo demo)
{
    Buffer example;
    example.settings = world.settings;
    example.settings.demo = demo;
    return particleInputs({0.5, 0.5, 0.5, 0.5, 0.5}, example);
}

Formula particleCard(Demo demo, const char* id, Text title, const Equation& equation)
{
    const bool isRandom = !equation.inputs().filter("u_").isEmpty();
    return {.id = id,
            .title = title,
            .equation = equation,
            .sliders =
                equation.inputs().contains("r_p") ? QStringList("particleRadius") : QStringList(),
            .situation =
                [demo](const Buffer& world) {
                    return world.settings.demo == demo ? watchedParticle(world) : std::nullopt;
                },
            .example = [demo](const Buffer& world) { return particleExample(world, demo); },
            .legend = isRandom ? Text("Buffer",
                                      "t: the share of its life gone by; u: its own random numbers")
                               : Text("Buffer", "t: the share of its life gone by")};
}

Variables newFlame(const Buffer& world)
{
    const auto [R, G, B] = world.settings.rules.flameColour(0.0, 0.5, 0.5, 0.5, 0.0);
    return {{"R_0", round(R)}, {"B_0", round(B)}};
}

std::optional<Situation> newFlameOfFire(const Buffer& world)
{
    if (world.settings.demo != Demo::Fire) {
        return std::nullopt;
    }
    return Situation{newFlame(world), {}, Text("Buffer", "a new flame").toString()};
}

bool isInTime(double milliseconds)
{
    return milliseconds < 1000.0 / ticksPerSecond;
}

} // namespace

Variables particleInputs(const Life& life, const Buffer& world)
{
    const Settings& settings = world.settings;
    return {{"t", life.t},
            {"u_1", life.u1},
            {"u_2", life.u2},
            {"u_3", life.u3},
            {"s", flightDistance(settings.speed, settings.life)},
            {"r_p", settings.particleRadius},
            {"time", world.seconds()},
            {"f", particleOf(life, world).f}};
}

std::vector<Formula> particleCards()
{
    const QStringList place{"x", "y"};
    const QStringList colour{"R", "G", "B"};
    return {
        {.id = "bluer",
         .title = Text("Buffer", "Make the fire blue"),
         .equation = {{"R′", "B′"}, {"R_0", "B_0", "b"}, [](auto... in) { return bluer(in...); }},
         .sliders = {"blueShift"},
         .situation = newFlameOfFire,
         .example = newFlame,
         .legend = Text("Buffer", "R: red; B: blue. Each stays between 0 and 255")},
        {.id = "frame",
         .title = Text("Buffer", "Are the discs drawn in time?"),
         .plain = {{},
                   "{t_frame} ms < 1000 ms / " + QString::number(ticksPerSecond),
                   [](const Variables& v) { return yesOrNo(isInTime(v["t_frame"])); }},
         .sliders = {"count", "particleRadius"},
         .example = [](const Buffer&) { return Variables{{"t_frame", 0}}; },
         .racers = racers},
        {.id = "flight",
         .title = Text("Buffer", "How far a particle flies"),
         .equation = {{"s"}, {"v", "T"}, [](auto... in) { return flightDistance(in...); }},
         .sliders = {"speed", "life"}},
        {.id = "fade",
         .title = Text("Buffer", "A particle's alpha"),
         .equation = {{"a"}, {"f", "a_p"}, [](auto... in) { return fade(in...); }},
         .sliders = {"particleAlpha"},
         .situation = watchedParticle,
         .example = [](const Buffer& world) { return particleExample(world, Demo::Fire); },
         .legend = Text("Buffer", "f: its strength at this age")},
        particleCard(
            Demo::Fire, "flamePath", Text("Buffer", "Fire: the path"),
            {place, {"t", "s", "u_1", "u_2", "u_3"}, [](auto... in) { return flamePath(in...); }}),
        particleCard(Demo::Fire, "flameSize", Text("Buffer", "Fire: the size"),
                     {{"r"}, {"t", "r_p"}, [](auto... in) { return flameSize(in...); }}),
        particleCard(Demo::Fire, "flameColour", Text("Buffer", "Fire: the colour"),
                     {colour, {"t"}, [](auto... in) { return flameColour(in...); }}),
        particleCard(Demo::Fire, "flameStrength", Text("Buffer", "Fire: the strength"),
                     {{"f"}, {"t"}, [](auto... in) { return flameStrength(in...); }}),
        particleCard(Demo::Smoke, "puffPath", Text("Buffer", "Smoke: the path"),
                     {place, {"t", "s", "u_1", "u_2"}, [](auto... in) { return puffPath(in...); }}),
        particleCard(Demo::Smoke, "puffSize", Text("Buffer", "Smoke: the size"),
                     {{"r"}, {"t", "r_p"}, [](auto... in) { return puffSize(in...); }}),
        particleCard(Demo::Smoke, "puffColour", Text("Buffer", "Smoke: the colour"),
                     {colour, {"u_3"}, [](auto... in) { return puffColour(in...); }}),
        particleCard(
            Demo::Explosion, "sparkPath", Text("Buffer", "Explosion: the path"),
            {place, {"t", "s", "u_1", "u_2"}, [](auto... in) { return sparkPath(in...); }}),
        particleCard(Demo::Explosion, "sparkSize", Text("Buffer", "Explosion: the size"),
                     {{"r"}, {"t", "r_p"}, [](auto... in) { return sparkSize(in...); }}),
        particleCard(Demo::Explosion, "sparkColour", Text("Buffer", "Explosion: the colour"),
                     {colour, {"t", "u_2"}, [](auto... in) { return sparkColour(in...); }})};
}

} // namespace pixelaula::buffer
