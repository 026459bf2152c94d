// The rules of the sprite sheet lesson, and what each of its experiments shows.
#include "atlas/pixels.h"
#include "atlas/sheet.h"
#include "classroom/walkthrough.h"
#include "lesson/scene_check.h"
#include "lessons/sheet/css.h"
#include "lessons/sheet/description.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace pixelaula::testing {

class SheetTest : public QObject {
    Q_OBJECT

    static Timeline run(const QByteArray& params, int ticks = 1, const QByteArray& events = "")
    {
        return runScene("{'lesson': 'sheet', 'params': {" + params + "}, 'ticks': " +
                        QByteArray::number(ticks) + ", 'events': [" + events + "]}");
    }

    static sheet::Sheet worldOf(const Timeline& timeline)
    {
        return static_cast<const sheet::Sheet&>(timeline.world());
    }

    static sheet::Bench benchOf(int frameSize, int frame)
    {
        sheet::Bench bench(frameSize);
        Trace silent;
        sheet::bakeWalker(bench, {.frameSize = frameSize}, frame, silent);
        return bench;
    }

    /// What the filter reads on the left edge of frame 2, when frames are filled to their edges.
    static Rgba onTheEdge(const QByteArray& params)
    {
        const sheet::Sheet world = worldOf(run("'linear': true, 'cards': true, " + params));
        return world.blit().sample(world.plan().layout.frames[2].topLeft() + QPointF(0, 2.5));
    }

    /// Three frames of different sizes, pivots and durations, and a ping-pong through them.
    static Scene importedScene()
    {
        atlas::Animation animation{.tags = {{"to and fro", {0, 1, 2}, atlas::Direction::PingPong}}};
        for (int i = 0; i < 3; ++i) {
            PixelBuffer pixels(QSize(10 + i, 20 - i));
            pixels.fill(pixels.rect(), rgba(80 * i, 255, 0));
            animation.frames.push_back({pixels, QPointF(i, 18), 100 * (i + 1)});
        }
        return {.lesson = "sheet", .art = atlas::toArt(animation)};
    }

private slots:
    void givesTheGeometryBeforeTheFirstTick()
    {
        const QJsonObject state = run("", 0).state();
        QCOMPARE(state["atlas"].toObject(), (QJsonObject{{"width", 199}, {"height", 34}}));
        QCOMPARE(state["pivot"].toObject(), (QJsonObject{{"x", 16}, {"y", 28}}));
        QCOMPARE(state["frames"][4].toObject(),
                 (QJsonObject{{"x", 133}, {"y", 1}, {"w", 32}, {"h", 32}}));
    }

    void theFeetStandOnThePivotAtEverySize()
    {
        for (const int size : {8, 9, 12, 16, 25, 32, 33, 64, 128}) {
            QCOMPARE(worldOf(run("'frameSize': " + QByteArray::number(size), 0)).pivotOf(0),
                     QPoint(size / 2, size - 4));
            for (int frame = 0; frame < 6; ++frame) {
                const sheet::Bench bench = benchOf(size, frame);
                int lowest = 0;
                atlas::forEachIn(bench.frame.rect(), [&](QPoint cell) {
                    lowest = bench.isSolid(cell) ? cell.y() : lowest;
                });
                QCOMPARE(lowest + 1, size - 4);
            }
        }
    }

    void cellsFollowTheRules()
    {
        const sheet::Bench bench = benchOf(32, 1);
        atlas::forEachIn(bench.frame.rect(), [&](QPoint cell) {
            int sum = 0;
            atlas::forEachIn({4 * cell, QSize(4, 4)},
                             [&](QPoint p) { sum += bench.smooth.at(p).alpha; });
            QCOMPARE(bench.isSolid(cell), sum >= 8 * 255);
            const auto solidAt = [&](QPoint side) { return bench.isSolid(cell + side); };
            Rgba expected =
                std::ranges::any_of(atlas::fourWays, solidAt) ? sheet::outlineColour : transparent;
            if (const sheet::Material* material = bench.materialAt(cell)) {
                expected = solidAt({0, 1}) ? material->base : material->shade;
                expected = solidAt({0, -1}) ? expected : material->highlight;
            }
            QCOMPARE(bench.frame.at(cell), expected);
        });
    }

    void bonesKeepTheirLength()
    {
        Trace silent;
        for (int i = 0; i < 24; ++i) {
            for (const sheet::Limb& leg :
                 sheet::poseOf({.frames = 24, .stride = 8}, i, silent).legs) {
                QVERIFY(std::abs(distanceBetween(leg.root, leg.joint) -
                                 distanceBetween(leg.joint, leg.tip)) < 1e-6);
            }
        }
    }

    void walksAtItsRateAndWraps()
    {
        QCOMPARE(worldOf(run("", 5)).frame, 0);
        QCOMPARE(worldOf(run("", 6)).frame, 1);
        QCOMPARE(worldOf(run("", 36)).frame, 0);
        QCOMPARE(worldOf(run("", 61)).blit().target(), QRectF(101 - 16, 56 - 28, 32, 32));
        QCOMPARE(roundHalfUp(worldOf(run("", 300)).x), 64 + 180 - 224);
    }

    void bakesOnlyWhenTheRecipeChanges()
    {
        Timeline timeline = run("", 9,
                                "{'tick': 3, 'do': 'set', 'param': 'speed', 'value': 5},"
                                "{'tick': 6, 'do': 'set', 'param': 'padding', 'value': 2}");
        QCOMPARE(timeline.run().eventfulTicks(), (QList{0, 6}));
    }

    void steppingShowsTheAtlasFilling()
    {
        Timeline timeline = run("");
        timeline.showStep(StepAddress{"place", 2});
        const PixelBuffer pixels = worldOf(timeline).baking->pixels;
        QCOMPARE(pixels.at({34 + 16, 15}).alpha, 255);
        QCOMPARE(pixels.at({67 + 16, 15}).alpha, 0);
    }

    void neighboursExtrudeIntoPixelsOfTheirOwn()
    {
        const atlas::Layout layout = worldOf(run("'extrude': 2")).plan().layout;
        QCOMPARE(layout.frames[0].topLeft(), QPoint(3, 3));
        QCOMPARE(layout.frames[1].x(), 3 + 32 + 5);

        const Rgba own = onTheEdge("'padding': 1, 'extrude': 1");
        QCOMPARE(own.alpha, 255);
        QCOMPARE(onTheEdge("'padding': 1").alpha, 128);
        QVERIFY(onTheEdge("'padding': 0").green > own.green + 80);
    }

    void bleedAndPremultipliedAlphaEachCureTheHalo()
    {
        const Question goal = findById(sheet::lesson().exercises, "halo")->ask(Random(1));
        const auto unmet = [&](const QByteArray& cure) {
            return goal.unmet(run("'linear': true, 'matte': true" + cure).world());
        };
        QVERIFY(!unmet("").isEmpty());
        QVERIFY(unmet(", 'bleed': true").isEmpty());
        QVERIFY(unmet(", 'premultiplied': true").isEmpty());
    }

    void countsColours()
    {
        const auto colours = [](const QByteArray& params) {
            return worldOf(run(params)).baked(0)->colours;
        };
        QVERIFY(colours("") >= 16 && colours("") <= 32);
        QVERIFY(colours("'jpeg': true") > 256);
        QVERIFY(colours("'softness': 0.5") > 256);
        QCOMPARE(colours("'reduce': true, 'budget': 8"), 8);
    }

    void theCssRuleEndsOneFramePastTheLast()
    {
        QCOMPARE(sheet::cssRule(worldOf(run(""))).back()[1], "-199px");
        QCOMPARE(sheet::cssDrift(worldOf(run("", 30))), 0);
        QCOMPARE(sheet::cssDrift(worldOf(run("'css': 'noPadding'", 30))), -5);
        QCOMPARE(sheet::cssDrift(worldOf(run("'css': 'noSteps'", 3))), 16.5);
    }

    void aLaterPageShowsItsOwnFrames()
    {
        const sheet::Sheet world =
            worldOf(run("'frames': 4096", 1, "{'tick': 0, 'do': 'hold', 'frame': 2048}"));
        const sheet::Blit blit = world.blit();
        QCOMPARE(blit.atlas.image().copy(blit.source.toRect()), benchOf(32, 3).frame.image());
        QVERIFY(world.canvasSize().width() < 400);
    }

    void mouseAndKeysTurnJumpAndHold()
    {
        const Lesson& lesson = sheet::lesson();
        Timeline timeline = run("");
        timeline.advance(lesson.steer(timeline.world(), {.left = true, .action = true}));
        timeline.advance({});
        QVERIFY(worldOf(timeline).x < 64 && worldOf(timeline).position().y() < 56);
        timeline.advance(lesson.point(timeline.world(), {worldOf(timeline).placeOf(4).center()}));
        QCOMPARE(worldOf(timeline).frame, 4);
        timeline.advance(lesson.point(timeline.world(), {{180, 10}}));
        QCOMPARE(worldOf(timeline).heading(), 1);
    }

    void exportsWithoutTheDamage()
    {
        const auto artOf = [](const Timeline& timeline) {
            return atlas::toArt(sheet::lesson().animation(timeline.world(), {}));
        };
        const Art clean = artOf(run(""));
        QVERIFY(
            clean ==
            artOf(run("'jpeg': true, 'matte': true, 'cards': true, 'softness': 1, 'wander': 4")));
        QCOMPARE(atlas::fromArt(clean).frames[5].pixels.image(), benchOf(32, 5).frame.image());
    }

    void importedArtKeepsItsDurationsPivotsAndTags()
    {
        Scene scene = importedScene();
        const auto at = [&](int ticks) {
            scene.ticks = ticks;
            return worldOf({sheet::lesson(), scene});
        };
        QCOMPARE(at(17).frame, 1);
        QCOMPARE(at(35).blit().target(), QRectF(85 - 2, 56 - 18, 12, 18));
        QCOMPARE(at(37).frame, 0);
        scene.events = {{"nextTag"}};
        QCOMPARE(at(37).frame, 1);
        QVERIFY(atlas::toArt(sheet::animationOf(at(1), {})) == scene.art);
    }

    void aHugeFrameIsShownSmallerButMeasuredWhole()
    {
        const Art art = atlas::toArt({.frames = {{PixelBuffer(QSize(2000, 1500)), {1000, 1500}}}});
        const Timeline timeline(sheet::lesson(), {.lesson = "sheet", .art = art});
        QVERIFY(timeline.canvas().height() < 400);
        QCOMPARE(timeline.state()["frames"][0]["w"].toInt(), 2000);
    }

    void theWalkthroughQuotesTheWorldsOwnNumbers()
    {
        const Walkthrough walkthrough = readyWalkthrough(sheet::lesson());
        const auto at = [&](int stop) {
            return worldOf({sheet::lesson(), walkthrough.stops.at(stop).setup.scene});
        };
        QCOMPARE(at(1).plan().layout.frames[at(1).frame].x(), 133);
        QCOMPARE(at(4).x, 70.6);
        QCOMPARE(at(4).blit().target().x(), 55);
    }

    void exercisesAreSound()
    {
        for (const Exercise& exercise : sheet::lesson().exercises) {
            for (int seed = 0; seed < 200; ++seed) {
                const Question question = exercise.ask(Random(seed));
                QVERIFY(question.prompt.size() < 300 &&
                        !(question.prompt + question.solution).contains('{'));
                QVERIFY(question.kind == AnswerKind::Goal || question.mistakes.size() >= 2);
                std::vector<Answer> seen{question.answer};
                for (const Mistake& mistake : question.mistakes) {
                    QVERIFY2(!mistake.answer.empty() &&
                                 std::ranges::count(seen, mistake.answer) == 0,
                             qPrintable(exercise.id));
                    seen.push_back(mistake.answer);
                }
                if (seed < 20) {
                    checkSetup(sheet::lesson(), question.showMe);
                    StepAddress reached =
                        Timeline(sheet::lesson(), question.showMe.scene).scene().step.value();
                    reached.kind.clear();
                    QVERIFY2(reached == question.showMe.scene.step, qPrintable(exercise.id));
                }
            }
        }
    }
};

const bool sheetSuite = addSuite<SheetTest>();

} // namespace pixelaula::testing

#include "sheet_test.moc"
