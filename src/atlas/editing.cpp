#include "atlas/editing.h"

#include "atlas/pixels.h"
#include "raster/line.h"

namespace pixelaula::atlas {

void drawLine(PixelBuffer& frame, QPoint from, QPoint to, Rgba colour)
{
    frame.set(from, colour);
    for (const QPoint pixel : pixelsTowards(from, to)) {
        frame.set(pixel, colour);
    }
}

void floodFill(PixelBuffer& frame, QPoint start, Rgba colour)
{
    const Rgba old = frame.at(start);
    const auto isOld = [&](Rgba pixel) { return pixel == old || (isClear(pixel) && isClear(old)); };
    if (isOld(colour)) {
        return;
    }
    for (std::vector waiting{start}; !waiting.empty();) {
        const QPoint pixel = waiting.back();
        waiting.pop_back();
        if (frame.contains(pixel) && isOld(frame.at(pixel))) {
            frame.set(pixel, colour);
            for (const QPoint way : fourWays) {
                waiting.push_back(pixel + way);
            }
        }
    }
}

Animation blankAnimation(int side)
{
    const QSize size(side, side);
    return {.frames = {{PixelBuffer(size), bottomCentre(size)}}};
}

void insertFrame(Animation& animation, int index, Frame frame)
{
    checkFrameCount(std::ssize(animation.frames) + 1);
    qint64 pixels = std::ssize(pixelsOf(frame.pixels));
    for (const Frame& other : animation.frames) {
        checkPixelCount(pixels += std::ssize(pixelsOf(other.pixels)));
    }
    animation.frames.insert(animation.frames.begin() + index + 1, std::move(frame));
    for (Tag& tag : animation.tags) {
        std::vector<int> frames;
        for (const int old : tag.frames) {
            frames.push_back(old > index ? old + 1 : old);
            if (old == index) {
                frames.push_back(index + 1);
            }
        }
        tag.frames = frames;
    }
}

void removeFrame(Animation& animation, int index)
{
    if (animation.frames.size() == 1) {
        return;
    }
    animation.frames.erase(animation.frames.begin() + index);
    for (Tag& tag : animation.tags) {
        std::erase(tag.frames, index);
        for (int& frame : tag.frames) {
            frame -= frame > index ? 1 : 0;
        }
    }
    std::erase_if(animation.tags, [](const Tag& tag) { return tag.frames.empty(); });
}

} // namespace pixelaula::atlas
