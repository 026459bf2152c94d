#include "widgets/art/animation_finding.h"

#include "atlas/pixels.h"
#include "core/text.h"
#include "widgets/theme.h"

#include <algorithm>

namespace pixelaula {
namespace {

struct FaultWords {
    Text title;
    Text why;
    Text fix;
};

FaultWords wordsFor(atlas::Fault fault)
{
    switch (fault) {
    case atlas::Fault::WhiteBackground:
        return {Text("Animation", "A white background"),
                Text("Animation",
                     "Nothing is transparent, so the game would draw a white box round "
                     "your sprite."),
                Text("Animation", "Clear the background")};
    case atlas::Fault::WhiteMatte:
        return {Text("Animation", "A white matte"),
                Text("Animation",
                     "The edge holds white, in plain sight or under alpha 0. On a dark "
                     "ground, or with linear filtering, it shows as a halo."),
                Text("Animation", "Recolour the edge")};
    case atlas::Fault::SoftAlpha:
        return {Text("Animation", "Soft alpha (pixels: {count})"),
                Text("Animation",
                     "Half-transparent pixels blur when pixel art is enlarged. Keep them "
                     "if you meant them, as in smoke or a glow."),
                Text("Animation", "Make alpha 0 or 255")};
    case atlas::Fault::ManyColours:
        return {Text("Animation", "Many colours: {count}"),
                Text("Animation",
                     "Pixel art reads best with 16 to {budget} colours, and its PNG is "
                     "smaller. A smooth brush or a JPEG adds many more."),
                Text("Animation", "Reduce to {budget} colours")};
    default:
        return {Text("Animation", "Frames that touch: {count}"),
                Text("Animation",
                     "In your sheet, the drawing runs right up to the next frame, and a "
                     "filter would mix the two. Exporting with padding also cures this."),
                Text("Animation", "Add a transparent border")};
    }
}

/// The drawing in greys, with those pixels picked out.
QImage withPixelsMarked(PixelBuffer frame, const atlas::PixelList& marked)
{
    const std::span<Rgba> pixels = atlas::writablePixelsOf(frame);
    for (Rgba& pixel : pixels) {
        pixel.red = pixel.green = pixel.blue = qGray(pixel.red, pixel.green, pixel.blue) / 3;
    }
    const QColor ink = inkColour(Ink::Yellow, Ground::Canvas);
    const Rgba mark = rgba(ink.red(), ink.green(), ink.blue());
    for (const int i : marked) {
        pixels[i] = mark;
    }
    return frame.image();
}

} // namespace

FindingPictures::FindingPictures(const atlas::Finding& finding, atlas::Frame frame)
    : now(frame.pixels.image()), where(withPixelsMarked(frame.pixels, finding.where))
{
    finding.mend(frame);
    fixed = frame.pixels.image();
}

AnimationFinding::AnimationFinding(const atlas::Finding& finding, const FindingPictures& pictures)
{
    m_ui.setupUi(this);
    const FaultWords words = wordsFor(finding.fault);
    const Variables numbers{{"count", finding.count}, {"budget", atlas::colourBudget}};
    m_ui.title->setText(words.title.fill(numbers));
    m_ui.why->setText(words.why.fill(numbers));
    m_ui.fix->setText(words.fix.fill(numbers));
    m_ui.fix->setAccessibleDescription(m_ui.title->text() + ". " + m_ui.why->text());
    m_ui.nowCaption->setText(Text("Animation", "Frame {number}").fill({{"number", finding.frame}}));

    m_ui.now->setPicture(pictures.now);
    m_ui.where->setPicture(pictures.where);
    m_ui.fixed->setPicture(pictures.fixed);
    for (AnimationPicture* picture : {m_ui.now, m_ui.where, m_ui.fixed}) {
        // At twice the size, three pictures would leave the words no room on a small screen.
        picture->setFixedSize(QSize(1, 1) * std::min(scaled(106), 140));
    }
}

} // namespace pixelaula
