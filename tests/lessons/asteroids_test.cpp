// The rules of the asteroids lesson, and its corrections.
#include "core/maths.h"
#include "lesson/navigation.h"
#include "lessons/asteroids/artwork.h"
#include "lessons/asteroids/description.h"
#include "lessons/asteroids/rules.h"
#include "raster/sprite.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class AsteroidsTest : public QObject {
    Q_OBJECT

    using Space = asteroids::Space;

    static Timeline play(int ticks, const QByteArray& events, const QByteArray& params = {})
    {
        return runScene("{'lesson': 'asteroids', 'ticks': " + QByteArray::number(ticks) +
                        ", 'params': {" + params + "}, 'events': [" + events + "]}");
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
            world.asteroids.emplace_back(centre, radius, rotation);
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

    void namesTheSpriteUnderAPixel()
    {
        const Timeline timeline = play(1, rock(60, 60, 20));
        QVERIFY(timeline.lesson().shapeAt(timeline.world(), {60, 60}).startsWith("Asteroid 0"));
        QVERIFY(timeline.lesson().shapeAt(timeline.world(), {150, 100}).startsWith("The ship"));
        QVERIFY(timeline.lesson().shapeAt(timeline.world(), {250, 150}).contains("nebula"));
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
