// The rules of a shot. Each has a file of its own, named in the comment.
#pragma once

#include "lessons/crater/world.h"

namespace pixelaula::crater {

using Cells = std::vector<QPoint>;

// fire.cpp. The rules below work on the shot that this puts in the world.
void fire(Crater& world, const Shot& shot, Trace& trace);

// carve.cpp
void carve(Crater& world, QPointF centre, double r, double irr, Cells& carved, Trace& trace);

// tunnel.cpp
constexpr QPointF gun(6, 127);
struct Bore {
    double along; ///< How far past the impact, in radii.
    double size;  ///< Its radius, in radii.
};
constexpr std::array<Bore, 2> bores{{{0.9, 0.72}, {1.75, 0.5}}};
double boreDistance(double along, double r, double reach);
void tunnel(Crater& world, Cells& carved, Trace& trace);

// scorch.cpp
constexpr double charredWidth = 1.5;
constexpr double charredFactor = 0.2;
constexpr double sootFactor = 0.4;
double sootDensity(double d, double width);
/// `bounds` holds all of `carved`.
void scorch(Crater& world, const Cells& carved, const QRect& bounds, Trace& trace);

// shadow.cpp
/// The cell that shades `cell` from `q` rows up.
constexpr QPoint lipOf(QPoint cell, int q)
{
    // One cell to the left for every two up.
    return {cell.x() - (q + 1) / 2, cell.y() - q};
}
double shadowShare(int q);
void castShadow(Crater& world, const QRect& changed, Trace& trace);

// splash.cpp
struct Blow {
    int element;
    double damage;
};
QPointF nearestPoint(const QRectF& rect, QPointF point);
double splashDamage(double damage, double d, double splash);
void splash(const Crater& world, std::vector<Blow>& blows, Trace& trace);

// damage.cpp
double hitPoints(double base, double k, double area);
double hardnessOf(const Element& element, const Settings& settings);
double hitPoints(const Element& element, const Settings& settings);
bool canDetach(double area, double areaShare);
bool lostTooMuch(double lost, double cells, double lostShare);
void takeDamage(Crater& world, const Blow& blow, Trace& trace);

// crack.cpp
constexpr std::array<double, 3> crackShares{0.3, 0.55, 0.8};
constexpr double crackFactor = 0.35;
void crack(Crater& world, int n, int level, Trace& trace);

// detach.cpp
double launchSpeed(double push, double area);
void detach(Crater& world, int n, Trace& trace);

} // namespace pixelaula::crater
