// The rules of the sprite sheet lesson, and what each of its experiments shows.
#include "atlas/export_formats.h"
#include "atlas/pixels.h"
#include "atlas/sheet.h"
#include "classroom/walkthrough.h"
#include "engine/cards.h"
#include "engine/history.h"
#include "engine/judge.h"
#include "engine/listeners.h"
#include "engine/own_rules.h"
#include "engine/scene_check.h"
#include "engine/take_home.h"
#include "lessons/sheet/css.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/rules/rules.h"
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

    static Timeline runWithRule(const QString& id, const QString& text, int ticks = 1,
                                const Events& events = {})
    {
        return {sheet::lesson(),
                {.lesson = "sheet", .events = events, .ticks = ticks, .rules = {{id, text}}}};
    }

    /// The card's last line, worked out as the window shows it.
    static WorkedLine workedOn(const Timeline& timeline, const QString& formula, int line = -1)
    {
        const Working working =
            workingOf(sheet::lesson(), formula,
                      cardsAt(timeline, {formula}).front().situation.value().values);
        return line < 0 ? working.lines().back() : working.lines()[line];
    }

    static QString historyOf(const Timeline& timeline, QPoint pixel)
    {
        QStringList sentences;
        for (const PixelStep& step : pixelHistory(timeline.run(), timeline.ticks(), pixel)) {
            sentences << step.sentence(sheet::lesson(), pixel);
        }
        return sentences.join(' ');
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

    void theCardTheTableAndTheExportAgreeOnTheCssEnd()
    {
        for (const auto& [params, end] :
             {std::pair{"", -199}, {"'extrude': 1", -212}, {"'extrude': 1, 'frames': 1", -37}}) {
            const Timeline timeline = run(params);
            const sheet::Sheet world = worldOf(timeline);
            const QByteArray px = QByteArray::number(end) + "px";
            QCOMPARE(workedOn(timeline, "css").value.number, end);
            QCOMPARE(sheet::cssRule(world).back()[1], px);
            QVERIFY(atlas::atlasCss({"walker", sheet::animationOf(world, {}), world.plan().layout})
                        .contains("background-position-x: " + px));
        }
        const Timeline slip = run("'css': 'noPadding', 'extrude': 1");
        QCOMPARE(workedOn(slip, "css").value.number, -194);
        QCOMPARE(sheet::cssRule(worldOf(slip)).back()[1], "-194px");
    }

    void theCardsMeasureTheAtlasThatIsThere()
    {
        for (const char* params : {"", "'extrude': 2", "'frames': 200, 'extrude': 1"}) {
            const Timeline timeline = run(params, 1, "{'tick': 0, 'do': 'hold', 'frame': 150}");
            const sheet::Sheet world = worldOf(timeline);
            const atlas::Layout& layout = world.plan().layout;
            QCOMPARE(workedOn(timeline, "width").value.number, layout.size.width());
            QCOMPARE(workedOn(timeline, "extrusion").value.number, layout.size.width());
            QCOMPARE(workedOn(timeline, "source").value.number, layout.frames[world.frame].x());
        }
        Timeline uneven(sheet::lesson(), importedScene());
        QVERIFY(!cardsAt(uneven, {"width"}).front().situation);
        uneven.showStep(StepAddress{"place", 2});
        QVERIFY(!cardsAt(uneven, {"source"}).front().situation);
    }

    void evenFramesLieWhereUnevenOnesWould()
    {
        for (const int width : {1, 31, 1363, 1364, 4095, 5000}) {
            std::vector<QSize> sizes(140, {width, 9});
            const atlas::Layout even = atlas::layOut(sizes, {1, 2});
            sizes.emplace_back(width, 8);
            atlas::Layout uneven = atlas::layOut(sizes, {1, 2});
            uneven.frames.pop_back();
            QCOMPARE(even.frames, uneven.frames);
        }
    }

    void theCardsRoundAsACalculatorDoes()
    {
        const Timeline late = run("'fps': 15, 'frames': 3", 492);
        QCOMPARE(workedOn(late, "frame").numbers(), "floor(8.2·15) mod 3");
        QCOMPARE(workedOn(late, "frame").value.number, 0);
        QCOMPARE(worldOf(late).frame, 0);
        for (const char* params : {"'speed': 6", "'speed': 6, 'subpixel': true"}) {
            const Timeline tie = run(params, 5);
            QCOMPARE(workedOn(tie, "pivot", 0).value.number, worldOf(tie).blit().target().x());
        }
        QCOMPARE(worldOf(run("'speed': 6", 5)).blit().target().x(), 65 - 16);
    }

    void theKneeCardHasBothBones()
    {
        QCOMPARE(workedOn(run(""), "knee").notation(), "acos((a² + d² − b²) / (2·a·d))");
    }

    void theHaloCardGivesWhatTheFilterReads()
    {
        for (const char* params : {"", "'matte': true", "'matte': true, 'bleed': true",
                                   "'matte': true, 'premultiplied': true", "'softness': 0.5"}) {
            const Timeline timeline =
                run(QByteArray("'linear': true") + (*params != 0 ? ", " : "") + params);
            const sheet::Sheet world = worldOf(timeline);
            const sheet::Blit blit = world.blit();
            QCOMPARE(workedOn(timeline, "halo").value.number,
                     blit.sample(sheet::topEdgeOf(blit.atlas).pixel + QPointF(0.5, 0)).red);
        }
    }

    void theQuickCellsAreThoseOfThePlainLoop()
    {
        for (const int size : {8, 32, 77}) {
            for (const double threshold : {0.05, 0.5, 1.0}) {
                const sheet::Recipe recipe{.frameSize = size, .threshold = threshold};
                Surveyor listener;
                Trace heard(listener);
                Trace silent;
                sheet::Bench plain(size);
                sheet::Bench quick(size);
                sheet::bakeWalker(plain, recipe, 1, heard);
                sheet::bakeWalker(quick, recipe, 1, silent);
                QCOMPARE(quick.frame.image(), plain.frame.image());
            }
        }
    }

    void aPixelsHistoryNamesItsFrameAndItsPlaceInTheAtlas()
    {
        const Timeline timeline = run("", 7);
        const sheet::Sheet world = worldOf(timeline);
        const QPoint top = sheet::topEdgeOf(benchOf(32, 1).frame).pixel;
        const QString inAtlas =
            QString("pixel (%1, %2) of the atlas").arg(34 + top.x()).arg(1 + top.y());
        const QPoint onSprite =
            world.stage().view.topLeft() + world.blit().target().topLeft().toPoint() + top;
        for (const QPoint pixel : {onSprite, world.placeOf(1).topLeft() + top}) {
            const QString history = historyOf(timeline, pixel);
            QVERIFY2(history.contains(inAtlas) && history.contains("frame 1") &&
                         history.contains("It is outline"),
                     qPrintable(history));
            QVERIFY(historyOf(timeline, pixel + QPoint(0, 1)).contains("It is a highlight"));
        }
        QVERIFY(historyOf(timeline, world.placeOf(1).topLeft()).contains("It is transparent"));
        QVERIFY(historyOf(timeline, world.stage().strip.topLeft()).contains("in the padding"));
        // The cells of the bake are not pixels of the canvas.
        QVERIFY(!historyOf(run(""), {16, 12}).contains("Cell"));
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
        QVERIFY(worldOf(timeline).x < 64 && sheet::feetOf(worldOf(timeline)).y() < 56);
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
        QCOMPARE(at(5).x, 70.6);
    }

    void aTypedFrameIsFlooredAndWrapped()
    {
        for (const auto& [text, frame] :
             {std::pair{"2.9", 2}, {"-0.1", 5}, {"F", 0}, {"t·f + 10", 3}, {"0/0", 0}}) {
            QCOMPARE(worldOf(runWithRule("frame", text, 30)).frame, frame);
        }
    }

    void aTypedFrameSetsAsideImportedDurationsAndTags()
    {
        Scene scene = importedScene();
        scene.ticks = 13;
        Timeline timeline(sheet::lesson(), scene);
        const RuleSpec& rule = ruleWithId(sheet::lesson(), "frame");
        timeline.set(rule, "i = t·f");
        QCOMPARE(worldOf(timeline).frame, 2);
        QCOMPARE(cardsAt(timeline, {"frame"}).front().situation.value().values["F"], 3);
        QVERIFY(sheet::captions(worldOf(timeline), {}).empty());
        timeline.set(rule, "");
        QCOMPARE(worldOf(timeline).frame, 1);
    }

    void aTypedPositionMovesTheWalkerAndStillWraps()
    {
        QCOMPARE(worldOf(runWithRule("position", "X − k·v/60", 10)).x, 58.0);
        QCOMPARE(worldOf(runWithRule("position", "300")).x, 300.0 - 224);
    }

    void aLongJumpIsNotCutShortByTheNext()
    {
        const Events jumps{{"jump"}, {"jump", {}, 50}, {"jump", {}, 130}};
        const auto feetAt = [&](int ticks) {
            return sheet::feetOf(
                       worldOf(runWithRule("jump", "Y_0 − max(0; 20·t_j·(2 − t_j))", ticks, jumps)))
                .y();
        };
        QCOMPARE(feetAt(60), 36.0);
        QCOMPARE(feetAt(125), 56.0);
        QCOMPARE(feetAt(190), 36.0);
    }

    void onlyTheFootAndTheHipBakeAgain()
    {
        for (const RuleSpec& rule : sheet::lesson().rules) {
            Timeline timeline = run("'frames': 40", 9, "{'tick': 0, 'do': 'hold', 'frame': 30}");
            const QImage before = worldOf(timeline).blit().atlas.image();
            timeline.set(rule, rule.examples[0].text);
            const bool bakes = rule.id == "foot" || rule.id == "bob";
            const sheet::Sheet world = worldOf(timeline);
            QCOMPARE(timeline.run().eventfulTicks().size(), bakes ? 2 : 1);
            QCOMPARE(world.blit().atlas.image() != before, bakes);
            QCOMPARE(sheet::animationOf(world, {}).frames[30].pixels.image(),
                     world.blit().atlas.image().copy(world.blit().source.toRect()));
        }
    }

    void aKneeIsFoundForAnyFoot()
    {
        for (const char* text : {"x_f = 0\ny_f = -8", "x_f = 99\ny_f = -99", "x_f = 0\ny_f = 99"}) {
            Trace silent;
            const sheet::Pose pose =
                sheet::poseOf(worldOf(runWithRule("foot", text)).settings, 0, silent);
            for (const sheet::Limb& limb : {pose.legs[0], pose.arms[0]}) {
                QVERIFY(std::abs(distanceBetween(limb.root, limb.joint) -
                                 distanceBetween(limb.joint, limb.tip)) < 1e-6);
            }
        }
    }

    void challengesTakeOtherHonestAnswers()
    {
        for (const auto& [id, text] : {std::pair{"sneak", "10/2"},
                                       {"turn", "if(k < 0; X - v/60; X + v/60)"},
                                       {"turn", "X + 0.01667kv"},
                                       {"arc", "Y_0 - 25 + 100(u - 0.5)^2"},
                                       {"arc", "Y_0 - max(0; 278·t_j·(0.6 - t_j))"},
                                       {"pedal", "x_f = H sin(θ + 90°)\ny_f = -H(1 - sin(θ))"},
                                       {"rest", "min(t·f mod (2F); F - 1)"},
                                       {"rest", "if(floor(t·f/F) mod 2 == 0; t·f; -1)"}}) {
            QVERIFY2(judge(sheet::lesson(), *findById(sheet::lesson().challenges, id), text).solved,
                     text);
        }
    }

    void thePageIsNoLongerWithTheMostFrames()
    {
        const auto linesWith = [](const QByteArray& params) {
            return takeHomePage(sheet::lesson(), run(params).world()).count('\n');
        };
        QCOMPARE(linesWith("'frames': 4096, 'frameSize': 8"), linesWith(""));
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
