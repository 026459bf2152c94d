#include "bench/peer_discs.h"

#include <QPainter>

#include <span>

namespace pixelaula::bench {
namespace {

using PixmanImage =
    std::unique_ptr<pixman_image_t,
                    decltype([](pixman_image_t* image) { pixman_image_unref(image); })>;

pixman_image_t* viewOf(QImage& image, pixman_format_code_t format)
{
    return pixman_image_create_bits(format, image.width(), image.height(),
                                    reinterpret_cast<std::uint32_t*>(image.bits()),
                                    static_cast<int>(image.bytesPerLine()));
}

QRect squareOf(const Disc& disc)
{
    const QPoint corner(static_cast<int>(disc.radius), static_cast<int>(disc.radius));
    return {disc.centre.toPoint() - corner, disc.centre.toPoint() + corner};
}

void composite(pixman_image_t* target, const QRect& square, const Brush& brush,
               pixman_image_t* mask)
{
    const auto scaled = [&](int byte) {
        return static_cast<std::uint16_t>(257 * byte * brush.alpha);
    };
    const pixman_color_t colour{scaled(brush.colour.red), scaled(brush.colour.green),
                                scaled(brush.colour.blue), scaled(255)};
    const PixmanImage source(pixman_image_create_solid_fill(&colour));
    pixman_image_composite32(brush.blend == Blend::Over ? PIXMAN_OP_OVER : PIXMAN_OP_ADD,
                             source.get(), mask, target, 0, 0, 0, 0, square.x(), square.y(),
                             square.width(), square.height());
}

} // namespace

PeerDiscs::Shape::Shape(int radius, QPoint phase, bool dithered)
{
    const Disc disc{QPoint(4 * radius, 4 * radius) + phase, 1.0 * radius};
    PixelBuffer pixels(QSize(5 * radius + 4, 5 * radius + 4));
    Trace silent;
    (dithered ? drawDitherDisc : drawDisc)(pixels, disc, {}, silent);
    const QImage picture = pixels.image().copy(squareOf(disc));

    bitmap = QBitmap::fromImage(picture.createAlphaMask());
    alphas = picture.convertToFormat(QImage::Format_Alpha8);
    mask = PixmanImage(viewOf(alphas, PIXMAN_a8));
    std::vector<pixman_box32_t> boxes;
    for (const QRect& box : QRegion(bitmap)) {
        boxes.push_back({box.left(), box.top(), box.right() + 1, box.bottom() + 1});
    }
    spans.reset(new pixman_region32_t, [](pixman_region32_t* region) {
        pixman_region32_fini(region);
        delete region;
    });
    pixman_region32_init_rects(spans.get(), boxes.data(), static_cast<int>(boxes.size()));
}

PeerDiscs::PeerDiscs(int largestRadius, bool dithered)
    : m_dithered(dithered), m_phases(dithered ? 4 : 1)
{
    for (int radius = 1; radius <= largestRadius; ++radius) {
        for (int phase = 0; phase < m_phases * m_phases; ++phase) {
            m_shapes.emplace_back(radius, QPoint(phase % 4, phase / 4), dithered);
        }
    }
}

const PeerDiscs::Shape& PeerDiscs::shapeOf(const Disc& disc) const
{
    const QPoint centre = disc.centre.toPoint();
    const int row = (static_cast<int>(disc.radius) - 1) * m_phases + centre.y() % m_phases;
    return m_shapes[row * m_phases + centre.x() % m_phases];
}

void PeerDiscs::drawByQPainter(QImage& image, const buffer::Discs& discs) const
{
    if (!m_dithered) {
        return buffer::drawByShapeCalls(image, discs);
    }
    QPainter painter(&image);
    for (const auto& [disc, brush] : discs) {
        painter.setPen(QColor(brush.colour.red, brush.colour.green, brush.colour.blue));
        painter.drawPixmap(squareOf(disc).topLeft(), shapeOf(disc).bitmap);
    }
}

void PeerDiscs::drawByMasks(QImage& image, const buffer::Discs& discs) const
{
    const PixmanImage target(viewOf(image, PIXMAN_a8b8g8r8));
    for (const auto& [disc, brush] : discs) {
        composite(target.get(), squareOf(disc), brush, shapeOf(disc).mask.get());
    }
}

void PeerDiscs::drawBySpans(QImage& image, const buffer::Discs& discs) const
{
    const PixmanImage target(viewOf(image, PIXMAN_a8b8g8r8));
    std::uint32_t* words = pixman_image_get_data(target.get());
    const QRect whole = image.rect();
    for (const auto& [disc, brush] : discs) {
        const QRect square = squareOf(disc);
        pixman_region32_t* spans = shapeOf(disc).spans.get();
        if (!brush.isOpaque()) {
            // As a clip, all of the spans cost one call.
            pixman_region32_translate(spans, square.x(), square.y());
            pixman_image_set_clip_region32(target.get(), spans);
            pixman_region32_translate(spans, -square.x(), -square.y());
            composite(target.get(), square, brush, nullptr);
            continue;
        }
        int count = 0;
        const pixman_box32_t* boxes = pixman_region32_rectangles(spans, &count);
        for (const pixman_box32_t& box : std::span(boxes, count)) {
            const int left = std::max(0, square.x() + box.x1);
            const int top = std::max(0, square.y() + box.y1);
            const int width = std::min(whole.width(), square.x() + box.x2) - left;
            const int height = std::min(whole.height(), square.y() + box.y2) - top;
            if (width > 0 && height > 0) {
                pixman_fill(words, whole.width(), 32, left, top, width, height,
                            brush.colour.packed());
            }
        }
    }
}

} // namespace pixelaula::bench
