// The parts of the lesson's description.
#pragma once

#include "engine/lesson.h"
#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

struct Life;

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> cards();
std::vector<Formula> particleCards();
std::vector<RuleSpec> ruleSpecs();
std::vector<Overlay> overlays();
std::vector<Handle> handles();
std::vector<Illustration> figures();
std::vector<Racer> racers(const Buffer& world);
Marks captions(const Buffer& world, std::optional<Cursor> cursor);
QString describe(const Buffer& world);
Variables facts(const Buffer& world);
TakeHome takeHome(const Buffer& world);

/// Such as "0xFF2A8AFF".
QString wordOf(Rgba colour);
/// The brush's colour, with its alpha as the fourth byte.
Rgba brushBytes(const Settings& settings);
/// The inputs of a blend's formula, for one channel.
Variables blendInputs(const Brush& brush, Rgba ground, std::uint8_t Rgba::* channel,
                      QPoint pixel = {});
/// The inputs of the rule `picture`.
Variables pictureInputs(const Buffer& world, QPoint pixel);
/// The inputs of every formula of a particle.
Variables particleInputs(const Life& life, const Buffer& world);
/// The middle of the glow demo, before its light is added.
Rgba sparkPixel(const Settings& settings);

} // namespace pixelaula::buffer
