// The steps of a shot. Each has a file of its own.
#pragma once

#include "lessons/crater/rules/formulas.h"
#include "lessons/crater/world.h"

namespace pixelaula::crater {

void fire(Crater& world, const Shot& shot, Trace& trace);

void carve(Crater& world, const Hole& hole, Trace& trace);
void take(Crater& world, QPoint cell, Random& chips);
QRect squareRound(const Hole& hole);

/// A hole of a tunnel: how far past the impact, and how large, both in radii.
struct Bore {
    double j;
    double size;
};
constexpr std::array<Bore, 2> bores{{{0.9, 0.72}, {1.75, 0.5}}};
constexpr double boreIrr = 0.5;
constexpr QPointF gun(6, 127);
void tunnel(Crater& world, Trace& trace);

constexpr double charredFactor = 0.2;
constexpr double sootFactor = 0.4;
void scorch(Crater& world, const QRect& changed, Trace& trace);

constexpr int nearestLip = 2;
constexpr int farthestLip = 4;
QPoint lipOf(QPoint cell, int q);
int rowsToLip(const Page& page, QPoint cell);
double shadeFrom(int q);
void castShadow(Crater& world, const QRect& changed, Trace& trace);

struct Blow {
    int element;
    double damage;
};
QPointF nearestPoint(const QRectF& rect, QPointF point);
void splash(const Crater& world, std::vector<Blow>& blows, Trace& trace);

double hardnessOf(const Element& element, const Settings& settings);
double hitPointsOf(const Element& element, const Settings& settings);
void takeDamage(Crater& world, const Blow& blow, Trace& trace);

constexpr std::array crackShares{0.3, 0.55, 0.8};
constexpr int fewestCracks = 3;
constexpr double longestCrack = 34;
constexpr double sharpestTurn = 0.45;
constexpr double crackFactor = 0.35;
void crack(Crater& world, int n, int level, Trace& trace);

constexpr double hop = 60;
void detach(Crater& world, int n, Trace& trace);

constexpr double secondsBetweenShots = 1.4;
constexpr double secondsBetweenPages = 22;
void fireByItself(Crater& world, Trace& trace);

void drawCrater(PixelBuffer& canvas, const Crater& world, Trace& trace);

} // namespace pixelaula::crater
