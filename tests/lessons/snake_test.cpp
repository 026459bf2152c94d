// The snake's rules, its corrections and its input.
#include "lessons/snake/description.h"
#include "lessons/snake/drawing.h"
#include "lessons/snake/rules.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::snake {

class SnakeTest : public QObject {
    Q_OBJECT

    /// `params` is empty or starts with a comma.
    static Timeline play(int ticks, const QByteArray& params = "", const QByteArray& events = "")
    {
        return testing::runScene("{'lesson': 'snake', 'ticks': " + QByteArray::number(ticks) +
                                 ", 'params': {'appleChance': 0" + params + "}, 'events': [" +
                                 events + "]}");
    }

    static Snake snakeIn(const Timeline& timeline)
    {
        return static_cast<const Snake&>(timeline.world());
    }

    static QByteArray event(int tick, const char* action, int x, int y)
    {
        return QString("{'tick': %1, 'do': '%2', 'x': %3, 'y': %4}")
            .arg(tick)
            .arg(action)
            .arg(x)
            .arg(y)
            .toUtf8();
    }

    static bool isJoined(const Chain& chain)
    {
        const auto hasGap = [](const Segment& ahead, const Segment& behind) {
            return distanceBetween(ahead.start, behind.end()) > 1e-9;
        };
        return std::ranges::adjacent_find(chain, hasGap) == chain.end();
    }

private slots:
    void leftAloneItHitsTheWall()
    {
        QVERIFY(!snakeIn(play(155)).isOver());
        const Timeline timeline = play(300, "", event(200, "apple", 9, 9));
        QCOMPARE(snakeIn(timeline).status, Status::HitWall);
        QCOMPARE(snakeIn(timeline).head().end(), QPointF(512, 256));
        QCOMPARE(timeline.run().eventfulTicks(), QList{155});
        QVERIFY(snakeIn(timeline).apples.empty());
    }

    void theArrivalBoxIncludesItsEdge()
    {
        QCOMPARE(snakeIn(play(1, "", event(0, "target", 200, 266))).head().angle(), 0.0);
        QVERIFY(snakeIn(play(1, "", event(0, "target", 200, 267))).head().angle() > 0.8);
    }

    void crossingsIncludeTheEndsButNotParallels()
    {
        const Segment head({0, 0}, 0, 10);
        QVERIFY(meetingOf(head, {{10, 0}, 1, 10})->isCrossing());
        QVERIFY(!meetingOf(head, {{11, 0}, 1, 10})->isCrossing());
        QVERIFY(!meetingOf(head, {{5, 0}, 0, 10}));
    }

    void theBodyEatsForHalfAndTheHeadForAll()
    {
        const Snake body = snakeIn(play(1, ", 'appleLife': 101", event(0, "apple", 100, 260)));
        QCOMPARE(body.score, 51);
        QCOMPARE(body.chain.size(), 23U);
        QCOMPARE(body.chain.back().start, QPointF(-28, 256));
        QCOMPARE(snakeIn(play(1, "", event(0, "apple", 208, 256))).score, 499);
    }

    void removingAnAppleSkipsNoOther()
    {
        const Snake snake =
            snakeIn(play(1, "",
                         event(0, "apple", 208, 256) + "," + event(0, "apple", 50, 50) + "," +
                             event(0, "apple", 208, 257) + "," + event(0, "apple", 208, 255)));
        QCOMPARE(snake.score, 3 * 499);
        QCOMPARE(snake.apples.at(0).life, 499);
    }

    void anAppleGoesWhenItsLifeIsOver()
    {
        QCOMPARE(snakeIn(play(9, ", 'appleLife': 10", event(0, "apple", 9, 9))).apples.size(), 1U);
        QCOMPARE(snakeIn(play(10, ", 'appleLife': 10", event(0, "apple", 9, 9))).apples.size(), 0U);
    }

    void nothingIsScoredOnTheTickOfDeath()
    {
        const QByteArray loop = event(0, "target", 200, 220) + "," + event(12, "target", 160, 225) +
                                "," + event(24, "target", 170, 400);
        const Timeline timeline = play(100, "", loop);
        QCOMPARE(snakeIn(timeline).status, Status::BitItself);
        const int last = timeline.run().eventfulTicks().at(0);
        const QPoint tail = snakeIn(timeline).chain.back().start.toPoint();
        const auto scoreWithAppleAt = [&](int tick) {
            return snakeIn(play(100, "", loop + "," + event(tick, "apple", tail.x(), tail.y())))
                .score;
        };
        QCOMPARE(scoreWithAppleAt(last - 1), 250);
        QCOMPARE(scoreWithAppleAt(last), 0);

        const Timeline practice = play(100, ", 'practice': true", loop);
        QVERIFY(!snakeIn(practice).isOver());
        QCOMPARE(practice.run().eventfulTicks(), QList{last});
    }

    void theSearchForAFreeSpotGivesUp()
    {
        Snake snake;
        snake.settings.appleChance = 1;
        for (int i = 0; i < 64 * 64; ++i) {
            snake.chain.emplace_back(QPoint(i % 64, i / 64) * 8, 0, 8);
        }
        Trace silent;
        spawnApple(snake, Random(1), silent);
        QVERIFY(snake.apples.empty());
    }

    void speedFollowsTicksNotFrames()
    {
        Timeline drawnEveryTick = play(0);
        while (drawnEveryTick.ticks() < ticksPerSecond) {
            drawnEveryTick.advance();
        }
        QCOMPARE(drawnEveryTick.state(), play(ticksPerSecond).state());
        QCOMPARE(snakeIn(drawnEveryTick).head().end().x(), 320.0);
    }

    void inPracticeItRestsAndDoesNotGrow()
    {
        const Snake snake = snakeIn(testing::runScene(
            "{'lesson': 'snake', 'ticks': 20000, 'params': {'practice': true, 'appleChance': 1}}"));
        QCOMPARE(snake.head().end(), QPointF(250, 256));
        QVERIFY(snake.chain.size() < 30);
        QCOMPARE(snake.apples.size(), 5U);
    }

    void restingInTheWallIsAnnouncedOnce()
    {
        const Timeline timeline = play(400, ", 'practice': true", event(0, "target", 520, 256));
        QCOMPARE(timeline.run().eventfulTicks(), QList{155});
    }

    void aNewLengthKeepsTheShapeOfARestingSnake()
    {
        const Snake snake =
            snakeIn(play(61, ", 'practice': true",
                         "{'tick': 60, 'do': 'set', 'param': 'segmentLength', 'value': 40}"));
        QVERIFY(isJoined(snake.chain));
        QCOMPARE(snake.chain.back().start, QPointF(240 - 19 * 40, 256));
    }

    void aSnakeTooLongForTheBoardStartsCoiledOnIt()
    {
        for (const QByteArray size : {"52, 'segmentLength': 10", "500, 'segmentLength': 10",
                                      "9, 'segmentLength': 60", "500, 'segmentLength': 60"}) {
            const Snake snake = snakeIn(play(10, ", 'segments': " + size));
            QVERIFY2(!snake.isOver() && isJoined(snake.chain), size);
            QVERIFY(std::ranges::none_of(
                snake.chain, [](const Segment& segment) { return isInWall(segment.start, 2); }));
        }
    }

    void anArrowTurnsItRoundWithoutABite()
    {
        Timeline timeline = play(1);
        while (timeline.ticks() < 60) {
            timeline.advance(steer(snakeIn(timeline), {.left = true}));
        }
        QVERIFY(!snakeIn(timeline).isOver());
        QVERIFY(cosine(snakeIn(timeline).head().angle()) < -0.99);
    }

    void theEndCardRestartsOnAClickOrSpace()
    {
        const Snake over = snakeIn(play(200));
        QCOMPARE(point(over, {endCard(over).center(), false}).at(0).action, "reset");
        QCOMPARE(steer(over, {.action = true}).at(0).action, "reset");
        QVERIFY(point(over, {{500, 256}, true}).empty());
    }

    void namesTheShapeUnderAPixel()
    {
        const Snake snake = snakeIn(play(1, "", event(0, "apple", 100, 100)));
        QCOMPARE(shapeAt(snake, {202, 256}), "The head");
        QCOMPARE(shapeAt(snake, {167, 256}), "Segment 3");
        QCOMPARE(shapeAt(snake, {100, 100}), "An apple");
        QCOMPARE(shapeAt(snake, {511, 40}), "The wall");
        QCOMPARE(shapeAt(snake, {300, 400}), "The board");
    }
};

const bool snakeSuite = testing::addSuite<SnakeTest>();

} // namespace pixelaula::snake

#include "snake_test.moc"
