// What passes: it is drawn over the page for a moment, and changes no cell.
#pragma once

#include "core/random.h"
#include "raster/pixel_buffer.h"

#include <vector>

namespace pixelaula::crater {

constexpr double emberSeconds = 0.75;
constexpr double pieceSeconds = 2.2;
constexpr double speckGravity = 260;
constexpr double chipShare = 0.3;
constexpr size_t mostChips = 260;

QPointF thrown(QPointF start, QPointF velocity, double gravity, double t);
double secondsBetween(int fromTick, int toTick);

/// A flying pixel: a chip of the page, a spark or dust.
struct Speck {
    QPointF start;
    QPointF velocity;
    Rgba colour;
    double seconds;
    int born;
};

struct Ember {
    QPoint cell;
    int born;
};

/// An element that has come off.
struct Piece {
    PixelBuffer sprite;
    QPointF start;
    QPointF velocity;
    double spin; ///< Radians a second.
    int element;
    int born;
};

struct Effects {
    /// Some of the removed cells fly off in their own colour.
    void chip(QPoint cell, Rgba colour, QPointF impact, int tick, Random& random)
    {
        if (chips.size() < mostChips && random.chance(chipShare)) {
            throwChip(cell, colour, impact, tick, random);
        }
    }
    /// Half of the cells on a hole's rim glow for a moment.
    void glow(QPoint cell, int tick, Random& random)
    {
        if (random.chance(0.5)) {
            embers.push_back({cell, tick});
        }
    }
    void throwChip(QPoint cell, Rgba colour, QPointF impact, int tick, Random& random);
    void spark(QPointF impact, int count, int tick, Random random);
    void dust(const QRect& rect, int tick, Random random);
    void expire(int tick);
    [[nodiscard]] bool areOver() const
    {
        return chips.empty() && specks.empty() && embers.empty() && pieces.empty();
    }
    [[nodiscard]] qsizetype bytes() const;

    std::vector<Speck> chips;
    std::vector<Speck> specks;
    std::vector<Ember> embers;
    std::vector<Piece> pieces;
};

} // namespace pixelaula::crater
