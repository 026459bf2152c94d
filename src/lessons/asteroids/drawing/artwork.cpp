#include "lessons/asteroids/drawing/artwork.h"

#include "atlas/costumes.h"

namespace pixelaula::asteroids {
namespace {

Costume costume(const QString& id, const Text& title, std::vector<QRect> Artwork::* frames)
{
    return {id, title, [frames] {
                const Artwork artwork;
                atlas::Animation animation;
                for (const QRect& frame : artwork.*frames) {
                    animation.frames.push_back({PixelBuffer(artwork.sheet.image().copy(frame))});
                }
                return animation;
            }};
}

} // namespace

Artwork::Artwork(const Art& own)
{
    if (own.isEmpty()) {
        return;
    }
    const QPoint below(0, spriteSheet().height());
    for (const auto& [id, frames] : {std::pair{"ship", &ship}, {"asteroid", &asteroid}}) {
        if (std::vector<QRect> places = atlas::costumePlaces(own, id); !places.empty()) {
            std::ranges::for_each(places, [&](QRect& place) { place.translate(below); });
            *frames = places;
        }
    }
    sheet = PixelBuffer((spriteSheet().rect() | own.image.rect().translated(below)).size());
    sheet.copy(spriteSheet(), spriteSheet().rect(), {});
    sheet.copy(PixelBuffer(own.image), own.image.rect(), below);
}

std::vector<Costume> costumes()
{
    return {costume("ship", Text("Asteroids", "The ship"), &Artwork::ship),
            costume("asteroid", Text("Asteroids", "The asteroids"), &Artwork::asteroid)};
}

} // namespace pixelaula::asteroids
