// What the lesson draws. Nearly every demo is made of discs.
#pragma once

#include "lessons/buffer/rules/formulas.h"
#include "lessons/buffer/world.h"
#include "raster/disc.h"

namespace pixelaula::buffer {

void paintStroke(PixelBuffer& buffer, const Stroke& stroke, Trace& trace);
void erase(PixelBuffer& buffer, QPoint centre, double radius, Trace& trace);
void wipe(PixelBuffer& buffer, Trace& trace);

void drawDemo(PixelBuffer& canvas, const Buffer& world, Trace& trace);
void drawGlow(PixelBuffer& canvas, const Buffer& world, Trace& trace);

/// Two discs that are compared are drawn large, so that their edges show.
auto enlarged(auto r)
{
    return 4 * r;
}
void drawComparison(PixelBuffer& canvas, const Buffer& world, Trace& trace);
void drawSoftDisc(PixelBuffer& canvas, QPoint centre, double r,
                  const Buffer& world, Trace& trace);

void drawPicture(PixelBuffer& canvas, const Buffer& world, Trace& trace);
void fillPicture(PixelBuffer& canvas, const QRect& area, const Buffer& world,
                 Trace& trace);

struct Life {
    double t;
    double u1, u2, u3, u4;
};

struct Particle {
    QPointF offset; ///< From the centre of the demo.
    double r;
    Rgba colour;
    double f;
    Blend blend;
    bool isEmber = false;
};

constexpr Rgba emberColour{255, 225, 140};
void drawParticles(PixelBuffer& canvas, const Buffer& world, Trace& trace);
Life lifeOf(const Buffer& world, int i);
Particle particleAt(const Life& life, const Buffer& world, Trace& trace);
Particle flame(const Life& life, double s, const Buffer& world, Trace& trace);
Particle puff(const Life& life, double s, double rp);
Particle spark(const Life& life, double s, double rp);
Particle ember(QPointF offset, double t, double rp);

} // namespace pixelaula::buffer
