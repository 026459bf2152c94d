// The rules of the asteroids lesson, and its corrections.
#include "classroom/articles/article.h"
#include "classroom/walkthrough.h"
#include "core/maths.h"
#include "engine/cards.h"
#include "engine/history.h"
#include "engine/judge.h"
#include "engine/listeners.h"
#include "engine/navigation.h"
#include "engine/typeset.h"
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/drawing/drawing.h"
#include "lessons/asteroids/explain/explain.h"
#include "raster/sprite.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>
#include <QTextDocumentFragment>

namespace pixelaula::testing {

class AsteroidsTest : public QObject {
    Q_OBJECT

    using Space = asteroids::Space;

    static Timeline play(int ticks, const QByteArray& events, const QByteArray& params = {})
    {
        return runScene("{'lesson': 'asteroids', 'ticks': " + QByteArray::number(ticks) +
                        ", 'params': {" + params + "}, 'events': [" + events + "]}");
    }
    static Timeline playWith(const QJsonObject& rules, int ticks, const QByteArray& events,
                             const QByteArray& params = {})
    {
        Scene scene = play(ticks, events, params).scene();
        scene.rules = rules;
        return {asteroids::lesson(), scene};
    }
    static Space spaceOf(const Timeline& timeline)
    {
        return static_cast<const Space&>(timeline.world());
    }
    static QByteArray rock(int x, int y, int radius, int rotation = 90, int tick = 0)
    {
        return QString(
                   "{'tick': %1, 'do': 'asteroid', 'x': %2, 'y': %3, 'radius': %4, 'rotation': %5}")
            .arg(tick)
            .arg(x)
            .arg(y)
            .arg(radius)
            .arg(rotation)
            .toUtf8();
    }
    static inline const QByteArray fire = "{'tick': 0, 'do': 'fire'},";

    static QString cardText(const Timeline& timeline, const QString& formula)
    {
        const Card card = cardsAt(timeline, {formula}).front();
        return QTextDocumentFragment::fromHtml(typesetCard(timeline.lesson(), card, Ground::Light))
            .toPlainText();
    }
    static QStringList historyOf(const Timeline& timeline, QPoint pixel)
    {
        QStringList sentences;
        for (const PixelStep& step : pixelHistory(timeline.run(), timeline.ticks(), pixel)) {
            sentences << step.sentence(timeline.lesson(), pixel);
        }
        return sentences;
    }

private slots:
    void theShipKeepsItsSpeed()
    {
        const Space world =
            spaceOf(play(10, "{'tick': 0, 'do': 'key', 'key': 'up', 'held': true}, {'tick': 7, "
                             "'do': 'key', 'key': 'up', 'held': false}"));
        QCOMPARE(world.ship.speed, 5.0);
        QCOMPARE(world.ship.position, QPointF(150, 60));
    }

    void aShotMovesFifteenTimes()
    {
        QCOMPARE(spaceOf(play(15, fire + rock(0, 0, 1))).shots.size(), 1U);
        QVERIFY(spaceOf(play(16, fire + rock(0, 0, 1))).shots.empty());
    }

    void anEdgeWrapsOnlyWhenPassed()
    {
        QCOMPARE(spaceOf(play(1, rock(298, 50, 5))).asteroids[0].position.x(), 300.0);
        QCOMPARE(spaceOf(play(2, rock(298, 50, 5))).asteroids[0].position.x(), 0.0);
        // In a browser, cos 240° is a hair under −0.5.
        QCOMPARE(spaceOf(play(1, rock(1, 50, 5, 330))).asteroids[0].position.x(), 300.0);
    }

    void fragmentsFanOutAndWaitATick()
    {
        const Space world = spaceOf(play(1, fire + rock(148, 80, 20), "'fragments': 4"));
        QCOMPARE(world.asteroids.size(), 4U);
        for (int k = 0; k < 4; ++k) {
            QCOMPARE(world.asteroids[k].rotation, 90.0 * k);
            QCOMPARE(world.asteroids[k].radius, 10.0);
            QCOMPARE(world.asteroids[k].position, QPointF(150, 80));
        }
        QVERIFY(spaceOf(play(1, fire + rock(148, 90, 5))).asteroids.empty());
        QCOMPARE(asteroids::hitsPerWave({}), 39.0);
    }

    void testingStopsAtTheFirstHit()
    {
        const Space world = spaceOf(play(2, fire + "{'tick': 1, 'do': 'fire'}," + rock(0, 0, 1) +
                                                "," + rock(148, 85, 20, 90, 1)));
        QCOMPARE(world.score, 1);
        QCOMPARE(world.shots.size(), 1U);
        QCOMPARE(world.shots[0].position, QPointF(150, 90));
    }

    void anotherKeyDoesNotSwallowTheShot()
    {
        QCOMPARE(spaceOf(play(1, fire + "{'tick': 0, 'do': 'key', 'key': 'left', 'held': true}"))
                     .shots.size(),
                 1U);
    }

    void theShipCrashesOnlyWhenAskedTo()
    {
        QCOMPARE(spaceOf(play(5, rock(150, 100, 20))).crashes, 0);
        QCOMPARE(spaceOf(play(5, rock(150, 100, 20), "'shipCollides': true")).livesLeft(), 2);
        const Timeline lost = play(30, rock(150, 100, 20), "'shipCollides': true, 'lives': 1");
        QVERIFY(spaceOf(lost).isOver());
        QCOMPARE(lost.lesson().steer(lost.world(), {.action = true}).at(0).action, "reset");
    }

    void inputGivesOnlyWhatChanged()
    {
        Timeline timeline = play(1, "");
        const Lesson& lesson = timeline.lesson();
        timeline.advance(lesson.steer(timeline.world(), {.left = true}));
        QVERIFY(lesson.steer(timeline.world(), {.left = true}).empty());
        timeline.advance(lesson.steer(timeline.world(), {}));
        timeline.advance(lesson.point(timeline.world(), {{200, 100}, false}));
        QCOMPARE(spaceOf(timeline).shots.at(0).position, QPointF(160, 100));
    }

    void theSliderRedoesTheLastSplit()
    {
        Timeline timeline = play(10, "{'tick': 5, 'do': 'fire'}", "'headStart': true");
        timeline.seek(5);
        timeline.set(parameterNamed(timeline.lesson(), "fragments"), 6);
        QCOMPARE(spaceOf(timeline).asteroids.size(), 8U);
        QVERIFY(navigate(timeline, Move::LastEvent));
        QCOMPARE(timeline.step()->step().id, "hit");
    }

    void aCrowdLooksAsIfEveryAsteroidWereDrawn()
    {
        Space world;
        Random random(4);
        PixelBuffer everything = asteroids::nebula();
        for (int i = 0; i < 1500; ++i) {
            const double x = random.between(0, 300);
            const QPointF centre(x, random.between(0, 200));
            const double radius = random.between(2, 40);
            const double rotation = random.between(0, 360);
            world.asteroids.push_back({asteroids::Kind::Asteroid, centre, radius, rotation});
            drawSprite(
                everything, asteroids::spriteSheet(),
                {asteroids::asteroidFrame, centre, {2 * radius, 2 * radius}, toRadians(rotation)});
        }
        world.ship.position = {-50, -50};
        world.start();
        PixelBuffer canvas(asteroids::field);
        Trace silent;
        world.draw(canvas, silent);
        const QRect belowScore(0, 20, 300, 180);
        QCOMPARE(canvas.image().copy(belowScore), everything.image().copy(belowScore));
    }

    void theQuickMoveGivesWhatThePlainLoopGives()
    {
        Space plain = spaceOf(play(1, "", "'waveSize': 300, 'fragments': 7, 'asteroidSpeed': 3.3"));
        Space quick = plain;
        for (int tick = 0; tick < 200; ++tick) {
            Surveyor listener;
            Trace heard(listener);
            Trace silent;
            plain.firePressed = quick.firePressed = true;
            plain.held.right = quick.held.right = true;
            plain.advance(heard);
            quick.advance(silent);
            QCOMPARE(silent.wasEventful(), heard.wasEventful());
            QCOMPARE(quick.state({}), plain.state({}));
        }
        QVERIFY(quick.score > 50);
    }

    void aTypedFanAndShrinkMakeTheFragments()
    {
        const Timeline timeline =
            playWith({{"fan", "theta + 60·cos(60k) + n"}, {"shrink", "r / n"}}, 1,
                     fire + rock(148, 80, 20), "'fragments': 4");
        const Space world = spaceOf(timeline);
        QCOMPARE(world.asteroids.at(1).rotation, 34.0);
        QCOMPARE(world.asteroids.at(1).radius, 5.0);
        QVERIFY(cardText(timeline, "wave").endsWith("= 15"));
    }

    void aShrinkThatGrowsStillLetsAWaveEnd()
    {
        const Space world = spaceOf(playWith({{"shrink", "2r"}}, 1, fire + rock(148, 80, 20)));
        QCOMPARE(world.asteroids.at(0).radius, 16.0);
        QCOMPARE(asteroids::generationsOf(world.settings).size(), 8U);
    }

    void aTypedMoveKnowsWhatMovesAndWhereItsGoalIs()
    {
        const Space world = spaceOf(
            playWith({{"move", "p = shot / 2 + rock / 10\nx' = x + p·w_x + ship\ny' = y + p·w_y"}},
                     1, fire + rock(11, 10, 1) + "," + rock(201, 120, 1)));
        QCOMPARE(world.ship.position, QPointF(151, 100));
        QCOMPARE(world.shots.at(0).position, QPointF(176, 110));
        QCOMPARE(world.asteroids.at(0).position, QPointF(25, 19));
    }

    void aTypedMoveCarriesOnFromTheLastMoveEvenAcrossAnEdge()
    {
        Timeline timeline = play(3, rock(297, 50, 5));
        timeline.advance(
            {{"rule", {{"rule", "move"}, {"text", "x' = x + 2·v_x\ny' = y + 20·age"}}}});
        QCOMPARE(spaceOf(timeline).asteroids.at(0).position, QPointF(6, 53));
        QVERIFY(cardsAt(timeline, {"reach"}).front().isSetAside);
    }

    void typedRulesSteerTheShip()
    {
        const Space world = spaceOf(
            playWith({{"turn", "theta'_0 = phi"}, {"thrust", "v′₀ = 1000"}}, 1, rock(280, 100, 1)));
        QCOMPARE(world.ship.rotation, 90.0);
        QCOMPARE(world.ship.speed, 50.0);
    }

    void otherWaysToSolveTheChallengesPass()
    {
        const std::vector<std::pair<QString, QString>> answers{
            {"quarter", "0,25r"},
            {"quarter", "r/2/2"},
            {"steering", "theta_0 + omega*k_R - omega*k_L"},
            {"steering", "(θ_0 + if(k_R; ω; 0) − if(k_L; ω; 0)) mod 360"},
            {"friction", "v_0 - v_0/10 + a*k_U - a*k_D"},
            {"friction", "u = 9/10·v_0\nu + a(k_U − k_D)"},
            {"cone", "mix(θ − α/2; θ + α/2; k/(n − 1))"},
            {"cone", "θ + 360 + (k − (n − 1)/2)·α/(n − 1)"},
            {"hunters", "d = hypot(w_x; w_y)\nx' = x + v·if(rock; w_x/d; sin(θ))\ny' = y + "
                        "v·if(rock; w_y/d; −cos(θ))"},
            {"hunters", "b = rock·atan2(w_y; w_x) + (ship + shot)(θ − 90°)\nx' = x + v·cos(b)\ny' "
                        "= y + v·sin(b)"}};
        const Lesson& lesson = asteroids::lesson();
        for (const auto& [id, text] : answers) {
            QVERIFY2(judge(lesson, *findById(lesson.challenges, id), text).solved,
                     qPrintable(text));
        }
    }

    void cardsWriteDegreesAsASchoolBookDoes()
    {
        QCOMPARE(cardText(play(1, rock(60, 60, 20, 30), "'asteroidSpeed': 2"), "move")
                     .section('\n', 0, 0),
                 "x′ = x + v·cos(θ − 90°) = 61 + 2.0·cos(30° − 90°) = 62");
        QCOMPARE(cardText(play(1, fire + rock(148, 80, 20)), "fan"),
                 "θk = θ + k·α / n\n= 0° + 1·360° / 3 = 120°");
    }

    void theFlameShowsTheFrameThatACalculatorGives()
    {
        // In binary, 8.2·15 falls just short of 123.
        const QByteArray thrusting = "{'tick': 0, 'do': 'key', 'key': 'up', 'held': true}";
        const Timeline timeline = play(164, thrusting, "'frameRate': 15");
        QVERIFY(cardText(timeline, "flame").endsWith("floor(8.2·15) mod 3 = 0"));
        QCOMPARE(asteroids::actorsOf(spaceOf(timeline)).back().frame, asteroids::shipFrames[0]);
    }

    void aCardHasNoNumbersForAShotThatIsNotThere()
    {
        QVERIFY(!cardsAt(play(1, rock(60, 60, 20)), {"touch"}).front().situation);
    }

    void theCardsOfEveryTryItAllHaveNumbers()
    {
        for (const Setup& setup : sectionSetups(asteroids::lesson())) {
            for (const Card& card :
                 cardsAt(Timeline(asteroids::lesson(), setup.scene), setup.formulas)) {
                QVERIFY2(card.situation || !card.formula->hasMaths(), qPrintable(card.formula->id));
            }
        }
    }

    void theCardsOfAMoveEndWhereTheCircleDoes()
    {
        Timeline timeline = play(1,
                                 fire + "{'tick': 0, 'do': 'key', 'key': 'up', 'held': true}, "
                                        "{'tick': 0, 'do': 'key', 'key': 'left', 'held': true}",
                                 "'turnRate': 1");
        int wraps = 0;
        while (timeline.ticks() < 40 && navigate(timeline, Move::NextStep)) {
            const QString id = timeline.step()->step().id;
            if (id == "moved" || id == "wrapped") {
                const Variables v = variablesOf(timeline.lesson(), *timeline.step());
                QCOMPARE(id == "moved" ? v.point("x′", "y′") : v.point("x″", "y″"),
                         v.point("position"));
                wraps += id == "wrapped" ? 1 : 0;
            }
        }
        QVERIFY(wraps > 3);
    }

    void aPixelsHistorySaysWhatCoversIt()
    {
        const Timeline timeline = play(1, rock(58, 60, 20));
        QCOMPARE(historyOf(timeline, {250, 150}).size(), 1);
        QVERIFY(historyOf(timeline, {250, 150}).last().contains("nebula"));
        QVERIFY(historyOf(timeline, {150, 100}).last().startsWith("The ship"));
        QVERIFY(historyOf(timeline, {6, 6}).last().startsWith("The score"));

        // A quarter turn clockwise brings the top of the frame to the right.
        const QString onRock = historyOf(timeline, {70, 60}).last();
        QVERIFY2(onRock.startsWith("Asteroid 0: the pixel's centre is √(10.5² + 0.5²) = 10.51 from "
                                   "(60, 60), within the radius 20."),
                 qPrintable(onRock));
        QVERIFY(onRock.contains("the sheet's pixel (20, 19)"));
        QCOMPARE(timeline.canvas().at({70, 60}), asteroids::spriteSheet().at({20, 19}));

        const Timeline hit = play(1, fire + rock(148, 88, 5));
        QVERIFY(historyOf(hit, {150, 88}).last().contains("from the explosion at (150, 88)"));
    }

    void aPixelsHistoryAccountsForATwinThatIsNotDrawn()
    {
        const Timeline twins = play(1, rock(58, 60, 20) + "," + rock(58, 60, 20));
        QVERIFY(historyOf(twins, {60, 60}).first().contains("Left out of this frame: 1."));
        QVERIFY(!historyOf(play(1, rock(58, 60, 20)), {60, 60}).first().contains("Left out"));
    }

    void theWalkthroughLabelsTheAnglesThatItQuotes()
    {
        const Lesson& lesson = asteroids::lesson();
        const Setup setup = readyWalkthrough(lesson).stops.at(5).setup;
        const Card card = cardsAt(Timeline(lesson, setup.scene), setup.formulas).front();
        QStringList labels;
        for (const Mark& mark : card.situation.value().marks) {
            if (mark.shape == Mark::Shape::Label) {
                labels << mark.text;
                QVERIFY(setup.subject.value().contains(mark.points[0]));
            }
        }
        QCOMPARE(labels.join(' '), "60° 180° 300°");
    }

    void aShotThatGrowsTurnsTheMissInViewIntoAHit()
    {
        const Lesson& lesson = asteroids::lesson();
        Scene scene = readyWalkthrough(lesson).stops.at(3).setup.scene;
        QCOMPARE(Timeline(lesson, scene).step()->step().id, "missed");
        scene.params["shotRadius"] = 14;
        QCOMPARE(Timeline(lesson, scene).step()->step().id, "hit");
    }

    void exercisesLeadToTheirStep()
    {
        for (const Exercise& exercise : asteroids::lesson().exercises) {
            for (int seed = 0; seed < 200; ++seed) {
                const Question question = exercise.ask(Random(seed));
                for (const Mistake& mistake : question.mistakes) {
                    QVERIFY2(mistake.answer != question.answer, qPrintable(question.prompt));
                }
                const StepAddress& wanted = *question.showMe.scene.step;
                const Timeline shown(asteroids::lesson(), question.showMe.scene);
                QCOMPARE(shown.step()->step().id,
                         wanted.kind.isEmpty() ? wanted.operation : wanted.kind);
            }
        }
    }
};

const bool asteroidsSuite = addSuite<AsteroidsTest>();

} // namespace pixelaula::testing

#include "asteroids_test.moc"
