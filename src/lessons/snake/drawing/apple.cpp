#include "lessons/snake/drawing/apple.h"

#include "atlas/rules/formulas.h"

namespace pixelaula::snake {

void addFruit(Shapes& shapes, QPointF centre, double radius)
{
    const auto add = [&](QPointF from, QPointF to, double size, Rgba colour, Text name) {
        shapes.push_back(
            {{centre + radius * from, centre + radius * to, size * radius}, {colour}, name});
    };
    add({0, 0}, {0, 0}, 1, {255, 128, 64}, Text("Snake", "An apple"));
    add({-0.45, -0.2}, {-0.3, -0.42}, 0.2, {255, 232, 200}, Text("Snake", "An apple's shine"));
    add({0.1, -0.95}, {0.55, -1.25}, 0.24, lime, Text("Snake", "An apple's leaf"));
}

std::vector<Sprite> appleSprites(const Snake& snake)
{
    if (snake.appleFrames.empty()) {
        return {};
    }
    const double frame = atlas::frameAt(snake.seconds(), appleFrameRate, snake.appleFrames.size());
    const double width = applePictureWidth * snake.settings.appleRadius;
    std::vector<Sprite> sprites;
    sprites.reserve(snake.apples.size());
    for (const Apple& apple : snake.apples) {
        sprites.push_back(
            {snake.appleFrames[static_cast<size_t>(frame)], apple.position, {width, width}});
    }
    return sprites;
}

Costume appleCostume()
{
    return {"apple", Text("Snake", "The apples"), [] {
                const double radius = Settings().appleRadius;
                const int side = roundHalfUp(applePictureWidth * radius);
                PixelBuffer picture(QSize(side, side));
                Shapes shapes;
                addFruit(shapes, QRectF(picture.rect()).center(), radius);
                for (const Shape& shape : shapes) {
                    drawSmooth(picture, shape.capsule, shape.brush);
                }
                return atlas::Animation{.frames = {{picture}}};
            }};
}

} // namespace pixelaula::snake
