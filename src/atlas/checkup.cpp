#include "atlas/checkup.h"

#include "atlas/palette.h"
#include "atlas/pixels.h"
#include "atlas/sheet.h"

#include <algorithm>

namespace pixelaula::atlas {
namespace {

struct Check {
    Fault fault;
    std::function<PixelList(const Frame&)> find;
    std::function<void(Frame&)> mend;
};

template <class Test>
PixelList pixelsWhere(const Frame& frame, Test test)
{
    PixelList found;
    const std::span<const Rgba> pixels = pixelsOf(frame.pixels);
    for (int i = 0; i < std::ssize(pixels); ++i) {
        if (test(pixels[i])) {
            found.push_back(i);
        }
    }
    return found;
}

void hardenAlpha(Frame& frame)
{
    for (Rgba& pixel : writablePixelsOf(frame.pixels)) {
        pixel.alpha = pixel.alpha < 128 ? 0 : 255;
    }
}

PixelList touchingEdge(const Frame& frame)
{
    PixelList found;
    for (const Qt::Edge edge : fourEdges) {
        forEachIn(sideOf(frame.pixels.rect(), edge), [&](QPoint p) {
            if (frame.touches.testFlag(edge) && !isClear(frame.pixels.at(p))) {
                found.push_back(static_cast<int>(pixelIndex(p.x(), p.y(), frame.pixels.width())));
            }
        });
    }
    return found;
}

void addClearBorder(Frame& frame)
{
    PixelBuffer larger(grown(frame.pixels.rect(), 1).size());
    larger.copy(frame.pixels, frame.pixels.rect(), {1, 1});
    frame = {larger, frame.pivot + QPointF(1, 1), frame.duration};
}

Check colourCheck(const Animation& animation)
{
    const Palette palette(animation, colourBudget);
    const auto changes = [](const Palette& kept, Rgba pixel) {
        return !isClear(pixel) && kept.nearest(pixel) != pixel;
    };
    return {Fault::ManyColours,
            [=](const Frame& frame) {
                return pixelsWhere(frame, [&](Rgba pixel) { return changes(palette, pixel); });
            },
            [=](Frame& frame) {
                for (Rgba& pixel : writablePixelsOf(frame.pixels)) {
                    pixel = changes(palette, pixel) ? palette.nearest(pixel) : pixel;
                }
            }};
}

} // namespace

std::vector<Finding> checkUp(const Animation& animation, const Progress& progress)
{
    std::vector<Check> checks{
        {Fault::WhiteBackground, [](const Frame& frame) { return whiteBackground(frame.pixels); },
         [](Frame& frame) { clearWhiteBackground(frame.pixels); }},
        {Fault::WhiteMatte, [](const Frame& frame) { return whiteMatte(frame.pixels); },
         [](Frame& frame) { removeWhiteMatte(frame.pixels); }},
        {Fault::SoftAlpha, [](const Frame& frame) { return pixelsWhere(frame, isSoft); },
         hardenAlpha}};
    const int colours = countColours(pack(animation, {.padding = 0}, false).pixels);
    if (colours > colourBudget) {
        checks.push_back(colourCheck(animation));
    }
    checks.push_back({Fault::Touching, touchingEdge, addClearBorder});

    std::vector<Finding> findings;
    double done = 0;
    for (const Check& check : checks) {
        Finding finding{.fault = check.fault, .count = 0, .frame = 0, .mend = check.mend};
        for (int i = 0; i < std::ssize(animation.frames); ++i) {
            progress.update(done++, static_cast<double>(checks.size() * animation.frames.size()));
            PixelList found = check.find(animation.frames[i]);
            finding.count += check.fault == Fault::Touching ? !found.empty() : std::ssize(found);
            if (found.size() > finding.where.size()) {
                finding.frame = i;
                finding.where = std::move(found);
            }
        }
        if (finding.count > 0) {
            finding.count = check.fault == Fault::ManyColours ? colours : finding.count;
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

Animation mended(Animation animation, const Finding& finding, const Progress& progress)
{
    double done = 0;
    for (Frame& frame : animation.frames) {
        progress.update(done++, static_cast<double>(animation.frames.size()));
        finding.mend(frame);
    }
    return animation;
}

} // namespace pixelaula::atlas
