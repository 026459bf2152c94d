// The blends, against their rules worked out apart in double precision.
#include "raster/blend.h"
#include "raster/pictures.h"
#include "support/suite.h"

#include <QTest>

#include <bit>
#include <cmath>

namespace pixelaula::testing {

class BlendTest : public QObject {
    Q_OBJECT

    using Bytes = std::array<std::uint8_t, 4>;

    static double ruleFor(const Brush& brush, Rgba ground, int channel)
    {
        const bool additive = brush.blend == Blend::Additive;
        const double a = brush.alpha >= 0.998 && !additive ? 1 : brush.alpha;
        const double pa = ground.alpha / 255.0;
        const double c = std::bit_cast<Bytes>(brush.colour)[channel];
        const double p = std::bit_cast<Bytes>(ground)[channel];
        const double alpha = additive ? std::min(1.0, pa + a) : a + pa * (1 - a);
        if (channel == 3) {
            return 255 * alpha;
        }
        return (additive ? std::min(255.0, p * pa + c * a) : c * a + p * pa * (1 - a)) / alpha;
    }

    /// Only a value within 0.01 of a half may go either way, and the plain code goes the same way.
    static QString breach(const Brush& brush, Rgba ground)
    {
        const Rgba result = blended(brush, ground);
        static PixelBuffer plain(QSize(1, 1));
        Trace silent;
        plain.set({}, ground);
        blendPixel(plain, {}, brush, silent);
        for (int channel = 0; channel < 4; ++channel) {
            if (plain.at({}) != result || !(std::abs(std::bit_cast<Bytes>(result)[channel] -
                                                     ruleFor(brush, ground, channel)) <= 0.51)) {
                return formatRgba(brush.colour) + " at " + QString::number(brush.alpha, 'g', 17) +
                       " on " + formatRgba(ground) + " gave " + formatRgba(result);
            }
        }
        return {};
    }

private slots:
    void followsTheRuleOnEveryGroundAlpha_data()
    {
        QTest::addColumn<double>("alpha");
        for (const double alpha : {1e-300, 1e-30, 1e-9, 1e-5, 0.001, 0.002, 0.01, 0.06, 0.3, 0.5,
                                   0.75, 0.9979, 0.998, 1.0}) {
            QTest::addRow("%g", alpha) << alpha;
        }
    }

    void followsTheRuleOnEveryGroundAlpha()
    {
        QFETCH(double, alpha);
        Random random(1);
        for (int round = 0; round < 256 * 60; ++round) {
            Rgba ground = anyPixel(random);
            ground.alpha = round % 256;
            const Rgba colour = round / 256 == 0 ? Rgba{255, 0, 255} : anyPixel(random);
            QCOMPARE(breach({colour, alpha, Blend::Over}, ground), QString());
            QCOMPARE(breach({colour, alpha, Blend::Additive}, ground), QString());
        }
    }

    void followsTheRuleAtAnyAlpha()
    {
        Random random(2);
        for (int round = 0; round < 200'000; ++round) {
            const Brush brush{anyPixel(random), random.unit(),
                              round % 2 == 0 ? Blend::Over : Blend::Additive};
            QCOMPARE(breach(brush, anyPixel(random)), QString());
        }
    }

    void followsTheRuleForEveryPairOnOpaqueGround()
    {
        for (int c = 0; c < 256; ++c) {
            for (int p = 0; p < 256; ++p) {
                for (const Blend blend : {Blend::Over, Blend::Additive}) {
                    QCOMPARE(breach({rgba(c, c, 255 - c), 0.3, blend}, rgba(p, 255 - p, p)),
                             QString());
                }
            }
        }
    }

    void noAlphaChangesNothing()
    {
        constexpr Rgba hidden{9, 8, 7, 0};
        QCOMPARE(blended({{255, 255, 255}, 0, Blend::Over}, hidden), hidden);
        QCOMPARE(blended({{255, 255, 255}, 0, Blend::Additive}, hidden), hidden);
    }

    void aFaintColourKeepsItsStrengthOnEmptyGround()
    {
        QCOMPARE(formatRgba(blended({{255, 200, 90}, 0.06}, transparent)), "(255, 200, 90, 15)");
    }

    void aWriteOutsideDoesNotWrapIntoAnotherRow()
    {
        PixelBuffer buffer(QSize(3, 2));
        for (const QPoint pixel : {QPoint(3, 0), {-1, 1}, {0, 2}, {0, -1}, {2, 1}}) {
            blendPixel(buffer, pixel, {});
        }
        QCOMPARE(asciiOf(buffer), QStringList({"...", "..#"}));
    }

    void theBytesAreRedFirstAndTheWordIsAlphaFirst()
    {
        PixelBuffer buffer(QSize(1, 1));
        buffer.fill(buffer.rect(), {0x11, 0x22, 0x33, 0x44});
        QCOMPARE(QByteArrayView(buffer.image().constBits(), 4).toByteArray().toHex(), "11223344");
        QCOMPARE(buffer.at({}).packed(), 0x44332211U);
    }
};

const bool blendSuite = addSuite<BlendTest>();

} // namespace pixelaula::testing

#include "blend_test.moc"
