// The language in which students write rules.
#include "core/formula/rule_meter.h"
#include "core/formula/working.h"
#include "core/random.h"
#include "raster/formula_rows.h"
#include "support/random_rules.h"
#include "support/suite.h"

#include <QTest>
#include <hwy/highway.h>

namespace pixelaula::testing {

class RuleLanguageTest : public QObject {
    Q_OBJECT

    static RuleShape shape(AngleUnit angles = AngleUnit::Radians)
    {
        return {"test", {"x", "y", "r", "θ", "φ_1", "p′", "pa"}, {{"R", Term::input("R")}}, angles};
    }

    static double resultOf(const QString& text, AngleUnit angles = AngleUnit::Radians)
    {
        std::array<double, 1> result{};
        TypedRule::read(shape(angles), text)
            ->call(std::array{3.0, 4.0, 10.0, 0.5, 7.0, 9.0, 0.25}, result);
        return result[0];
    }

    /// "line:column message".
    static QString mistakeIn(const QString& text)
    {
        try {
            TypedRule::read(shape(), text);
        } catch (const RuleMistake& mistake) {
            const auto [line, column] = lineAndColumnOf(mistake.place, text);
            return QString("%1:%2 ").arg(line).arg(column) + mistake.message();
        }
        return {};
    }

    static RuleShape pictureShape()
    {
        RuleShape picture{"picture", {"x", "y", "t"}};
        for (const char* channel : {"R", "G", "B"}) {
            picture.outputs.push_back({channel, round(clamp(Term::input(channel), 0, 255))});
        }
        return picture;
    }

private slots:
    void itReadsWhatPeopleType_data()
    {
        QTest::addColumn<double>("expected");
        const std::vector<std::pair<const char*, double>> rows{
            {"1 + 2*3 − 4·2 – 1", -2},
            {"6 × 2 ÷ 4 / 3", 1},
            {"x² + y**2 + 2³", 33},
            {"-2^2", -4},
            {"2^3^2", 512},
            {"2^-1", 0.5},
            {"-1 mod 4", 3},
            {"7 % 4 * 2", 6},
            {"2 * -x", -6},
            {"√16 + 9", 13},
            {"√y·x", 6},
            {"√(x² + y²)", 5},
            {"r√y", 20},
            {"√yx", 6},
            {"2r", 20},
            {"r(x + 1)", 40},
            {"(x)(y)", 12},
            {"1/2r", 5},
            {"xy", 12},
            {"xy^2", 48},
            {"rθ", 5},
            {"rtheta", 5},
            {"2pi", 2 * pi},
            {"2πr", 20 * pi},
            {"pa", 0.25},
            {"theta + phi_1 + φ₁ + p' + p’", 32.5},
            {"0 < x < 5", 1},
            {"5 > x > 4", 0},
            {"x <= 3 and y ≥ 4", 1},
            {"x != 3 || y == 4", 1},
            {"x ≠ 3 or not y", 0},
            {"!0 && 7", 1},
            {"not x < 2", 1},
            {"10·(x < y)", 10},
            {"if(x > y, 1, 2)", 2},
            {"si(x; 5; 6)", 5},
            {"JIKA(0; 5; 6)", 6},
            {"SEN(90°) + Cos(180°)", 0},
            {"tan(45°)", 1},
            {"acos(0) + atan2(1; 0)", pi},
            {"abs(-x) + ceil(1.2)", 5},
            {"round(-0.5) + round(2.5)", 3},
            {"floor(8.2*15)", 123},
            {"min(x; y; 2) + max(1; r)", 12},
            {"hypot(x; y; 12)", 13},
            {"mix(x; y; 0.5)", 3.5},
            {"bayer(1; 1)", 4.5 / 16},
            {"bayer(-1; 0)", 10.5 / 16},
            {"0,5 + 0.5 + .5", 1.5},
            {"sin(0,5)", std::sin(0.5)},
            {"min(1,5)", 1},
            {"clamp(x,0,255)", 3},
            {"min(1,5; 2)", 1.5},
            {"max(0.5,1)", 1},
            {"if(x<1,2,3)", 3},
            {"max((1,5), 1)", 1.5},
            {"clamp(9,0,2.5)", 2.5},
            {"1e3 + 1e-1", 1000.1},
            {"m = 5 // petals\r\n\r\nq = 2m\nR = q + m", 15},
            {"m = 2\nmr", 20},
            {"R = r; z = 1", 10},
            {"const a = Math.sqrt(y);\nlet R = a * Math.PI;", 2 * pi},
            {"1/0", 0},
            {"√(-1)", 0},
            {"a = x mod 0\nR = a + 5", 5},
            {"9^9^9", 0}};
        for (const auto& [text, expected] : rows) {
            QTest::newRow(text) << expected;
        }
    }
    void itReadsWhatPeopleType()
    {
        QFETCH(double, expected);
        const double result = resultOf(QTest::currentDataTag());
        QVERIFY2(std::abs(result - expected) < 1e-9, qPrintable(QString::number(result)));
    }

    void indonesianTestsCanBeTypedAsTheCardsPrintThem()
    {
        QCOMPARE(resultOf("(1 dan 0) + 2·(1 atau 0) + 4·(tidak 0)"), 6);
    }

    void aLessonInDegreesTakesAndGivesThem()
    {
        QVERIFY(std::abs(resultOf("sin(30) + cos(60°) + tan(45)", AngleUnit::Degrees) - 2) < 1e-9);
        QVERIFY(std::abs(resultOf("atan2(1; 1) + acos(0.5)", AngleUnit::Degrees) - 105) < 1e-9);
    }

    void aMistakeIsMarkedAndGetsACure_data()
    {
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"R = sine(x)", "1:5 “sine” is not known here: did you mean sin?"},
            {"R = tehta", "did you mean θ?"},
            {"R = X", "did you mean x?"},
            {"R = sinx", "did you mean sin(x)?"},
            {"R = x2", "“x2” is not known"},
            {"R = quackery", "set it on a line above"},
            {"R = a\na = 1", "1:5 “a” is not known"},
            {"a = 1\nR = r·(1 + a", "2:7 This bracket is never closed"},
            {"R = r)", "1:6 This bracket was never opened"},
            {"a = 1", "never sets R"},
            {"// soon", "never sets R"},
            {"x = 1\nR = x", "1:1 x is an input"},
            {"R = 1\nR = 2", "2:1 R is already set"},
            {"sin = 1", "already has a meaning"},
            {"R = 2 +", "stops too soon"},
            {"R = * 2", "missing before “·”"},
            {"R = 2 3", "A sign is missing"},
            {"R = if(x = 3; 1; 2)", "write =="},
            {"R = x ? 1 : 2", "if("},
            {"R = r : 4", "write /"},
            {"R = |x|", "abs("},
            {"R = [x + 1]", "round brackets"},
            {"R = rcos(x)", "did you mean r·cos?"},
            {"R = x $ 2", "1:7 The sign “$”"},
            {"R = sin x", "needs brackets"},
            {"R = sin()", "sin(a)"},
            {"R = clamp(x; 1)", "clamp(a, b, c)"},
            {"R = min(1,5,2)", "put ; between"},
            {"R = if(x<0,5,1,0)", "put ; between"},
            {"R = 1,2,3", "several arguments"},
            {"2x\nR = 1", "1:1 This line has no name"},
            {"R = 1e999", "too large"}};
        for (const auto& [text, expected] : rows) {
            QTest::newRow(text) << expected;
        }
    }
    void aMistakeIsMarkedAndGetsACure()
    {
        QFETCH(QString, expected);
        const QString said = mistakeIn(QTest::currentDataTag());
        QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void whatIsTooLongOrTooDeepIsRefused()
    {
        const auto within = [](int levels) {
            return QString(levels, '(') + "x" + QString(levels, ')');
        };
        QCOMPARE(resultOf(within(64)), 3);
        QVERIFY(mistakeIn(within(65)).contains("more than 64 brackets"));
        QCOMPARE(resultOf(QString("x+").repeated(1999) + "x "), 6000);
        QVERIFY(mistakeIn(QString("x+").repeated(2000) + "x").contains("4000 characters"));
        QVERIFY(mistakeIn(QString(3000, '-') + "x").contains("too tangled"));
        QVERIFY(mistakeIn(QString("(0<").repeated(60) + "x" + QString("<9)").repeated(60))
                    .contains("too tangled"));
    }

    void aPlainNumberBecomesAKnob()
    {
        const QString text = "m = 5 // petals\nq = −0,25\nu = 2m\nR = u + q";
        const std::vector<Knob> knobs = TypedRule::read(shape(), text)->knobs();
        QCOMPARE(knobs.size(), 2U);
        QCOMPARE(knobs[1].value, -0.25);
        QCOMPARE(knobs[0].turnedTo(12, 0, text), "m = 12 // petals\nq = −0,25\nu = 2m\nR = u + q");
        QCOMPARE(knobs[1].turnedTo(0.5, 2, text), "m = 5 // petals\nq = 0,50\nu = 2m\nR = u + q");
    }

    void noiseIsSmoothAndTheSameEverywhere()
    {
        double lowest = 1;
        double highest = 0;
        for (int i = -500; i < 500; ++i) {
            const double here = noise(i / 20.0, i / 31.0);
            QVERIFY(std::abs(noise(i / 20.0 + 0.001, i / 31.0) - here) < 0.002);
            lowest = std::min(lowest, here);
            highest = std::max(highest, here);
        }
        QVERIFY(lowest >= 0 && lowest < 0.15 && highest <= 1 && highest > 0.85);
        QCOMPARE(roundHalfUp(65535 * noise(2, 3)), 57463);
    }

    void theMeterTellsWhereANumberWasLostAndStopsARunawayRule()
    {
        std::optional<RuleTrouble> trouble;
        const RuleMeter meter(7, trouble);
        QCOMPARE(resultOf("a = 1\nR = a / (x − 3)"), 0);
        QVERIFY2(trouble->message().startsWith("R on line 2") &&
                     trouble->message().endsWith("tick 7: x = 3."),
                 qPrintable(trouble->message()));

        const auto rule = TypedRule::read(shape(), "sin(x) + 5");
        std::array<double, 1> result{1};
        qint64 calls = 0;
        for (; !RuleMeter::isSpent(); ++calls) {
            rule->call(std::array<double, 7>{}, result);
        }
        QCOMPARE(calls, RuleMeter::budget / rule->program().cost() + 1);
        QCOMPARE(result[0], 0);
        QVERIFY(trouble->message().contains("20 million operations"));
    }

    void theCardTheProgramAndTheRewrittenTextAgree()
    {
        const Variables inputs{{"x", 3},   {"y", 4},  {"r", 10},   {"θ", 0.5},
                               {"φ_1", 7}, {"p′", 9}, {"pa", 0.25}};
        for (int seed = 0; seed < 2000; ++seed) {
            const QString text = randomRule(shape(), Random(seed));
            const Equation equation = TypedRule::read(shape(), text)->equation();
            QStringList rewritten;
            for (const auto& [name, term] : equation.lines()) {
                rewritten << name + " = " + notationOf(term, Markup::Rule, std::identity());
            }
            const double expected = resultOf(text);
            QVERIFY2(Working(equation, inputs).result() == expected, qPrintable(text));
            QVERIFY2(std::abs(resultOf(rewritten.join('\n')) - expected) <=
                         1e-6 * (1 + std::abs(expected)),
                     qPrintable(text + "\n" + rewritten.join('\n')));
        }
    }

    void rowsGiveThePixelsOfThePlainLoop()
    {
        int differing = 0;
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int seed = 0; seed < 120; ++seed) {
                const QString text = randomRule(pictureShape(), Random(seed));
                const auto rule = TypedRule::read(pictureShape(), text);
                PixelBuffer rows(seed % 20 == 0 ? QSize(141, 133) : QSize(37, 9));
                const std::optional<QPoint> broken =
                    paintByProgram(rows, rows.rect(), rule->program(), std::array{1.25});
                std::optional<QPoint> firstBroken;
                for (int i = 0; i < rows.width() * rows.height(); ++i) {
                    const QPoint pixel(i % rows.width(), i / rows.width());
                    std::array<double, 3> colour{};
                    if (rule->program().run(std::array{1.0 * pixel.x(), 1.0 * pixel.y(), 1.25},
                                            colour) &&
                        !firstBroken) {
                        firstBroken = pixel;
                    }
                    differing += rows.at(pixel) == rgba(colour[0], colour[1], colour[2]) ? 0 : 1;
                }
                QVERIFY2(differing == 0 && broken == firstBroken,
                         qPrintable(hwy::TargetName(target) + ("\n" + text)));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }
};

const bool ruleLanguageSuite = addSuite<RuleLanguageTest>();

} // namespace pixelaula::testing

#include "rule_language_test.moc"
