// Sprites, smooth shapes, digits and copies.
#include "core/maths.h"
#include "raster/digits.h"
#include "raster/pictures.h"
#include "raster/smooth.h"
#include "raster/sprite.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class ShapesTest : public QObject {
    Q_OBJECT

    static constexpr QRect hook{1, 1, 3, 2};

    /// A hook, with opaque neighbours all round that must never show.
    static PixelBuffer hookSheet()
    {
        PixelBuffer sheet(QSize(5, 4));
        sheet.fill(sheet.rect(), {200, 100, 50});
        sheet.fill({2, 2, 2, 1}, transparent);
        return sheet;
    }

    static QStringList spriteOn(QSize size, const Sprite& sprite)
    {
        PixelBuffer canvas(size);
        drawSprite(canvas, hookSheet(), sprite);
        return asciiOf(canvas);
    }

private slots:
    void aSmoothShapeGivesEachPixelItsCoverage()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const QPointF from{random.between(-10, 70), random.between(-10, 50)};
            const QPointF to{random.between(-10, 70), random.between(-10, 50)};
            const Capsule shape{from, round % 4 == 0 ? from : to, random.between(0, 20)};
            const Brush brush{anyPixel(random), round % 2 == 0 ? 1 : 0.3};
            PixelBuffer actual = noise({60, 40}, random);
            actual.fill({10, 0, 30, 40}, anyPixel(random));
            PixelBuffer expected = actual;
            drawSmooth(actual, shape, brush);
            for (int i = 0; i < 60 * 40; ++i) {
                const QPoint pixel(i % 60, i / 60);
                blendPixel(expected, pixel, {brush.colour, brush.alpha * shape.coverage(pixel)});
            }
            QCOMPARE(actual.image(), expected.image());
        }
    }

    void aSpriteMovesScalesTurnsAndClips()
    {
        QCOMPARE(spriteOn({5, 3}, {hook, {2.5, 1}, {3, 2}}),
                 QStringList({".###.", ".#...", "....."}));
        QCOMPARE(spriteOn({6, 4}, {hook, {3, 2}, {6, 4}}),
                 QStringList({"######", "######", "##....", "##...."}));
        QCOMPARE(spriteOn({2, 3}, {hook, {1, 1.5}, {3, 2}, pi / 2}),
                 QStringList({"##", ".#", ".#"}));
        QCOMPARE(spriteOn({3, 2}, {hook, {0.5, 1}, {3, 2}}), QStringList({"##.", "..."}));
        QCOMPARE(spriteOn({2, 1}, {hook, {1, 0.5}, {0, 0}}), QStringList{".."});
    }

    void aSpriteIsItsSampledPixelsBlended()
    {
        Random random(1);
        const PixelBuffer sheet = noise({9, 9}, random);
        for (int round = 0; round < 200; ++round) {
            const Sprite sprite{{2, 1, 5, 7},
                                {random.between(-3, 19), random.between(-3, 19)},
                                {random.between(1, 20), random.between(1, 20)},
                                random.between(-7, 7),
                                std::min(1.0, random.between(0, 2))};
            PixelBuffer actual = noise({16, 16}, random);
            PixelBuffer expected = actual;
            drawSprite(actual, sheet, sprite);
            for (int i = 0; i < 256; ++i) {
                const QPoint pixel(i % 16, i / 16);
                const Rgba colour = spritePixel(sheet, sprite, pixel);
                blendPixel(expected, pixel, {colour, sprite.alpha * colour.alpha / 255});
            }
            QCOMPARE(actual.image(), expected.image());
        }
    }

    void aSmoothLineHasSoftEdges()
    {
        PixelBuffer buffer(QSize(7, 5));
        drawSmooth(buffer, {{2.5, 2.5}, {4.5, 2.5}, 1}, {});
        QCOMPARE(asciiOf(buffer),
                 QStringList({".......", //
                              ".+++++.", //
                              ".+###+.", //
                              ".+++++.", //
                              "......."}));
    }

    void aSmoothShapeCoversItsAreaWithinItsBounds()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const Capsule shape{{random.between(12, 28), random.between(12, 28)},
                                {random.between(12, 28), random.between(12, 28)},
                                random.between(3, 10)};
            PixelBuffer buffer(QSize(40, 40));
            drawSmooth(buffer, shape, {});
            double covered = 0;
            for (int i = 0; i < 40 * 40; ++i) {
                const QPoint pixel(i % 40, i / 40);
                QVERIFY(std::abs(buffer.at(pixel).alpha - 255 * shape.coverage(pixel)) <= 0.52);
                covered += buffer.at(pixel).alpha / 255.0;
            }
            const double r = shape.radius;
            const double area = pi * r * r + 2 * r * distanceBetween(shape.from, shape.to);
            QVERIFY(std::abs(covered / area - 1) < 0.03);
        }
    }

    void digitsFillTheRoomThatTheyAskFor()
    {
        PixelBuffer buffer(digitsSize(42, 1));
        drawDigits(buffer, {}, 42, 1, {});
        QCOMPARE(asciiOf(buffer),
                 QStringList({"#.#.###", //
                              "#.#...#", //
                              "###.###", //
                              "..#.#..", //
                              "..#.###"}));
    }

    void aCopyIsClippedAtBothEndsAndLeavesSharedPixelsAlone()
    {
        const PixelBuffer blank(QSize(4, 3));
        PixelBuffer buffer = blank;
        buffer.copy(hookSheet(), {1, 1, 9, 2}, {-1, 1});
        buffer.copy(hookSheet(), hook, {40, 0});
        QCOMPARE(asciiOf(buffer), QStringList({"....", "###.", "..#."}));
        QCOMPARE(asciiOf(blank), QStringList(3, "...."));
    }
};

const bool shapesSuite = addSuite<ShapesTest>();

} // namespace pixelaula::testing

#include "shapes_test.moc"
