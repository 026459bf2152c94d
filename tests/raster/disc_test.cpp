// Discs and dither discs: their shapes, and the same bytes however they are painted.
#include "core/maths.h"
#include "core/patterns.h"
#include "raster/disc.h"
#include "raster/pictures.h"
#include "support/suite.h"

#include <QTest>

#include <hwy/targets.h>

namespace pixelaula::testing {

class DiscTest : public QObject {
    Q_OBJECT

    struct Stroke {
        void draw(PixelBuffer& buffer, Trace trace = {}) const
        {
            (dithered ? drawDitherDisc : drawDisc)(buffer, disc, brush, trace);
        }

        /// The rule as it is written, one pixel at a time.
        void drawSlowly(PixelBuffer& buffer) const
        {
            const double r = disc.radius;
            for (int i = 0; i < buffer.width() * buffer.height(); ++i) {
                const QPoint pixel(i % buffer.width(), i / buffer.width());
                const QPoint offset = pixel - roundHalfUp(disc.centre);
                const double squared = QPoint::dotProduct(offset, offset);
                const double d = std::sqrt(squared) / r;
                if (dithered && d <= 1 && (1 - d) * brush.alpha > bayer(pixel.x(), pixel.y())) {
                    blendPixel(buffer, pixel, {brush.colour, 1, brush.blend});
                } else if (!dithered && r >= 0.5 && brush.alpha > 0.01 && squared <= r * r) {
                    blendPixel(buffer, pixel, brush);
                }
            }
        }

        Disc disc;
        Brush brush;
        bool dithered = false;
    };

    struct Counter : TraceListener {
        explicit Counter(bool skipping) : skipping(skipping) {}
        void hear(const Report& /*report*/) override { ++steps; }
        bool skip(const QRect& /*cells*/, qint64 more) override
        {
            steps += skipping ? more : 0;
            return skipping;
        }

        bool skipping;
        qint64 steps = 0;
    };

    /// Whole radii, roots of whole numbers and round alphas make ties, so they come up often.
    static Stroke anyStroke(Random& random, QSize size)
    {
        const double x = random.between(-6, size.width() + 6);
        const double y = random.between(-6, size.height() + 6);
        const double r = random.between(0, 24);
        const double radius =
            random.pick(std::array{r, r / 8, std::floor(r), std::sqrt(std::floor(r * r))});
        const double alpha = random.pick(std::array{random.unit(), 0.3, 0.5, 0.06, 1.0});
        const Blend blend = random.chance(0.5) ? Blend::Over : Blend::Additive;
        return {{{x, y}, radius}, {anyPixel(random), alpha, blend}, random.chance(0.4)};
    }

    static QStringList pictureOf(QSize size, const Stroke& stroke)
    {
        PixelBuffer buffer(size);
        stroke.draw(buffer);
        return asciiOf(buffer);
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void aTieIsInside()
    {
        QCOMPARE(pictureOf({5, 5}, {{{2, 2}, 2}}),
                 QStringList({"..#..", //
                              ".###.", //
                              "#####", //
                              ".###.", //
                              "..#.."}));
    }

    void theCentreRoundsHalvesUpAndTheEdgeClips()
    {
        QCOMPARE(pictureOf({4, 4}, {{{-0.5, 0.5}, 2.5}}),
                 QStringList({"###.", //
                              "###.", //
                              "###.", //
                              "##.."}));
    }

    void tinyAndFaintDiscsAreSkipped()
    {
        QCOMPARE(pictureOf({1, 1}, {{{}, 0.49}}), QStringList{"."});
        QCOMPARE(pictureOf({1, 1}, {{{}, 0.5}}), QStringList{"#"});
        QCOMPARE(pictureOf({1, 1}, {{{}, 3}, {.alpha = 0.01}}), QStringList{"."});
        QCOMPARE(pictureOf({1, 1}, {{{}, 3}, {.alpha = 0.011}}), QStringList{"+"});
    }

    void ditherThinsTowardsTheRim()
    {
        QCOMPARE(pictureOf({8, 4}, {{{}, 8}, {}, true}),
                 QStringList({"###.#.#.", //
                              "##.#.#..", //
                              "###.#.#.", //
                              ".#.#...."}));
    }

    void halfTheAlphaIsHalfThePixelsFixedToTheCanvas()
    {
        for (const QPointF centre : {QPointF(0, 0), {1, 0}, {-7, 2}}) {
            QCOMPARE(pictureOf({4, 2}, {{centre, largestRadius}, {.alpha = 0.5}, true}),
                     QStringList({"#.#.", ".#.#"}));
        }
    }

    void aHugeDiscEndsAtTheRightPixel()
    {
        QCOMPARE(pictureOf({3, 2}, {{{1 - largestRadius, 0}, largestRadius}}),
                 QStringList({"##.", "#.."}));
        for (const bool dithered : {false, true}) {
            QCOMPARE(pictureOf({2, 1}, {{{1e6, -1e6}, largestRadius}, {}, dithered}),
                     QStringList{".."});
            QCOMPARE(pictureOf({2, 1}, {{{1e6, 0}, largestRadius}, {}, dithered}),
                     QStringList{".."});
        }
    }

    void everyInstructionSetMatchesThePixelByPixelRule()
    {
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            // A large disc is painted in several bands, and a clear ground has a way of its own.
            const int scale = round % 5 == 0 ? 4 : 1;
            const QSize size{random.whole(1, 50 * scale), random.whole(1, 20 * scale)};
            PixelBuffer ground = noise(size, random);
            ground.fill({0, 0, round % 40, size.height()}, transparent);
            Stroke stroke = anyStroke(random, size);
            stroke.disc.radius *= scale;
            hwy::SetSupportedTargetsForTest(0);
            PixelBuffer expected = ground;
            stroke.drawSlowly(expected);
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                PixelBuffer actual = ground;
                stroke.draw(actual);
                QVERIFY2(
                    actual.image() == expected.image(),
                    qPrintable(QString("round %1, %2").arg(round).arg(hwy::TargetName(target))));
            }
        }
    }

    /// The disc covers the whole buffer, so each span ends on the buffer's last pixel or a row's.
    void everySpanLengthGivesTheSameBytes()
    {
        Random random(2);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int round = 0; round < 70 * 6; ++round) {
                const QSize size(1 + round / 6, 1 + round % 2);
                PixelBuffer actual = noise(size, random);
                if (round % 3 == 0) {
                    actual.fill(actual.rect(), {90, 17, 203});
                }
                PixelBuffer expected = actual;
                Stroke stroke = anyStroke(random, size);
                stroke.disc.radius = 200;
                stroke.draw(actual);
                stroke.drawSlowly(expected);
                QCOMPARE(actual.image(), expected.image());
            }
        }
    }

    /// Stepping runs the plain loops.
    void steppingGivesTheSameBytesAndTheSameCount()
    {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            PixelBuffer plain = noise({23, 14}, random);
            PixelBuffer stepped = plain;
            PixelBuffer skipped = plain;
            Counter everyStep(false);
            Counter wholeRows(true);
            const Stroke stroke = anyStroke(random, plain.size());
            stroke.draw(plain);
            stroke.draw(stepped, Trace(everyStep));
            stroke.draw(skipped, Trace(wholeRows));
            QCOMPARE(stepped.image(), plain.image());
            QCOMPARE(skipped.image(), plain.image());
            QCOMPARE(wholeRows.steps, everyStep.steps);
        }
    }
};

const bool discSuite = addSuite<DiscTest>();

} // namespace pixelaula::testing

#include "disc_test.moc"
