// Other libraries' best ways to draw the same discs. Every shape is worked out beforehand.
#pragma once

#include "lessons/buffer/drawing/racing_discs.h"

#include <QBitmap>

#include <pixman.h>

#include <memory>

namespace pixelaula::bench {

class PeerDiscs {
public:
    PeerDiscs(int largestRadius, bool dithered);

    void drawByQPainter(QImage& image, const buffer::Discs& discs) const;
    // pixman takes the image as premultiplied, which spares it the division by alpha.
    void drawByMasks(QImage& image, const buffer::Discs& discs) const;
    void drawBySpans(QImage& image, const buffer::Discs& discs) const;

private:
    struct Shape {
        Shape(int radius, QPoint phase, bool dithered);

        QBitmap bitmap;
        QImage alphas;
        std::shared_ptr<pixman_image_t> mask;
        std::shared_ptr<pixman_region32_t> spans;
    };

    [[nodiscard]] const Shape& shapeOf(const Disc& disc) const;

    bool m_dithered;
    int m_phases; ///< A dither disc has one shape for each place in the Bayer matrix.
    std::vector<Shape> m_shapes;
};

} // namespace pixelaula::bench
