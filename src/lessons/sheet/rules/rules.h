// Baking the atlas, and playing it. Each job has a file of its own.
#pragma once

#include "lessons/sheet/rules/formulas.h"
#include "lessons/sheet/world.h"

#include <span>

namespace pixelaula::sheet {

void bakePage(Bake& bake, const Plan& plan, Trace& trace);
void bakeWalker(Bench& bench, const Recipe& recipe, int i, Trace& trace);
void drawBody(Bench& bench, const Pose& pose, Trace& trace);

void pixelize(Bench& bench, double T, Trace& trace);
double coverageOf(std::span<const Rgba> samples);
const Material* commonestMaterial(std::span<const Rgba> samples);

void addLight(Bench& bench, Trace& trace);
void addOutline(Bench& bench, Trace& trace);
void finishPage(Bake& bake, Trace& trace);

void walk(Sheet& world, Trace& trace);
QPointF feetOf(const Sheet& world);

void drawBlit(PixelBuffer& canvas, const QRect& view, const Blit& blit,
              Trace& trace);
QRectF targetOf(const Blit& blit, Trace& trace);
Rgba sampleNearest(const PixelBuffer& atlas, QPointF point);
Rgba sampleLinear(const PixelBuffer& atlas, QPointF point, bool premultiplied);

void drawStage(PixelBuffer& canvas, const Sheet& world, const Bake& bake,
               Trace& trace);
void drawWalker(PixelBuffer& canvas, const Sheet& world, Trace& trace);

} // namespace pixelaula::sheet
