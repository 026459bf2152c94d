// The snake's rules, its corrections and its input.
#include "classroom/articles/article.h"
#include "engine/cards.h"
#include "engine/history.h"
#include "engine/judge.h"
#include "lessons/snake/drawing/drawing.h"
#include "lessons/snake/drawing/reach_edge.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/input.h"
#include "lessons/snake/quick_bite.h"
#include "lessons/snake/rules/rules.h"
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

    static Timeline playWith(const QByteArray& rule, const QByteArray& text, int ticks,
                             const QByteArray& events = "")
    {
        return testing::runScene(
            "{'version': 2, 'lesson': 'snake', 'ticks': " + QByteArray::number(ticks) +
            ", 'params': {'appleChance': 0}, 'rules': {'" + rule + "': '" + text +
            "'}, 'events': [" + events + "]}");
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
        QCOMPARE(snakeIn(play(1, "", event(0, "target", 200, 266))).head().angle, 0.0);
        QVERIFY(snakeIn(play(1, "", event(0, "target", 200, 267))).head().angle > 0.8);
    }

    void crossingsIncludeTheEndsButNotParallels()
    {
        const Segment head{{0, 0}, 0, 10};
        QVERIFY(crosses(head, {{10, 0}, 1, 10}));
        QVERIFY(!crosses(head, {{11, 0}, 1, 10}));
        QVERIFY(!meetingOf(head, {{5, 0}, 0, 10}));
    }

    void theQuickBiteAgreesWithThePlainLoop()
    {
        Random random(1);
        int bites = 0;
        for (int round = 0; round < 5000; ++round) {
            Snake snake;
            snake.chain = {{{256, 256}, 0, 0.5 * random.whole(2, 120)}};
            while (snake.chain.size() < 12) {
                // Every other chain turns by right angles, so that its joints touch exactly.
                Segment next = snake.chain.back();
                next.angle += round % 2 == 0 ? random.between(-2, 2) : random.whole(-1, 1) * pi / 2;
                next.slideTo(snake.chain.back().start);
                snake.chain.push_back(next);
            }
            Trace silent;
            testBite(snake, silent);
            QCOMPARE(hasBite(snake.chain), snake.isOver());
            bites += snake.isOver() ? 1 : 0;
        }
        QVERIFY(bites > 100);
    }

    void aStrideDividesByTheVeryDivisor()
    {
        for (int halves = 2; halves <= 120; ++halves) {
            for (int tenths = 10; tenths <= 600; ++tenths) {
                const Segment head{{190, 256}, 0, halves / 2.0};
                QVERIFY(stride(head, speed(head.length, tenths / 10.0)).x() ==
                        head.length / (tenths / 10.0));
            }
        }
    }

    void theGrowthCardStartsFromTheSegmentsThatThereAre()
    {
        Timeline timeline =
            play(2, "", event(0, "apple", 100, 260) + "," + event(1, "apple", 100, 260));
        timeline.showStep(StepAddress{"grow"});
        const Variables values = cardsAt(timeline, {"growth"}).front().situation->values;
        QCOMPARE(workingOf(lesson(), "growth", values).variables().at("n_2=").word,
                 "min(5000, 23 + 3·1) = 26");
    }

    void allCardsKeepTheirNumbersTogether()
    {
        QStringList ids;
        for (const Formula& formula : lesson().formulas) {
            ids << formula.id;
        }
        const Timeline timeline =
            play(9, "", event(0, "target", 200, 100) + "," + event(0, "apple", 50, 50));
        for (const Card& card : cardsAt(timeline, ids)) {
            QVERIFY2(card.situation, qPrintable(card.formula->id));
        }
    }

    void everyTryItOpensWithNumbersOnItsCards()
    {
        for (const Setup& setup : sectionSetups(lesson())) {
            const Timeline timeline(lesson(), setup.scene);
            for (const Card& card : cardsAt(timeline, setup.formulas)) {
                QVERIFY2(card.situation, qPrintable(card.formula->id));
            }
        }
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
            snake.chain.push_back({QPoint(i % 64, i / 64) * 8, 0, 8});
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
            QVERIFY(std::ranges::none_of(snake.chain, [](const Segment& segment) {
                return isInWall(segment.start.x(), segment.start.y(), 2);
            }));
        }
    }

    void anArrowTurnsItRoundWithoutABite()
    {
        Timeline timeline = play(1);
        while (timeline.ticks() < 60) {
            timeline.advance(steer(snakeIn(timeline), {.left = true}));
        }
        QVERIFY(!snakeIn(timeline).isOver());
        QVERIFY(cos(snakeIn(timeline).head().angle) < -0.99);
    }

    void theEndCardRestartsOnAClickOrSpace()
    {
        const Snake over = snakeIn(play(200));
        QCOMPARE(point(over, {endCard(over).center(), false}).at(0).action, "reset");
        QCOMPARE(steer(over, {.action = true}).at(0).action, "reset");
        QVERIFY(point(over, {{500, 256}, true}).empty());
    }

    void aTypedSpeedIsInPixelsATick()
    {
        const auto noseWith = [](const char* text, int ticks) {
            return snakeIn(playWith("advance", text, ticks)).head().end();
        };
        QCOMPARE(noseWith("v = 0", 9), QPointF(200, 256));
        QCOMPARE(noseWith("v = 2L/k", 10), QPointF(240, 256));
        QCOMPARE(noseWith("v = -1", 2), QPointF(198, 256));
        QCOMPARE(noseWith("v = 1e300", 1), QPointF(300, 256));
        QCOMPARE(noseWith("v = d/12", 1), QPointF(205, 256));
        QCOMPARE(noseWith("v = t < 1", 90), QPointF(260, 256));
    }

    void aTypedHeadingTurnsTheHeadAndLosesWholeTurns()
    {
        const QByteArray above = event(0, "target", 190, 20);
        QCOMPARE(
            float(snakeIn(playWith("heading", "theta_0 + max(u; -0.1)", 3, above)).head().angle),
            -0.3F);
        QCOMPARE(float(snakeIn(playWith("heading", "1 + 6pi", 1)).head().angle), 1.0F);
    }

    void aTypedAngleBendsTheBodyButNeverBreaksIt()
    {
        const Snake snake = snakeIn(playWith("angle", "theta_j + i/100", 1));
        QCOMPARE(float(snake.chain[3].angle), 0.06F);
        QVERIFY(isJoined(snake.chain));
    }

    void aTypedReachTellsTheHeadFromTheBodyAndIsDrawn()
    {
        const Snake snake =
            snakeIn(playWith("reach", "H and hypot(A_x - J_x; A_y - J_y) < 60", 1,
                             event(0, "apple", 202, 200) + "," + event(0, "apple", 50, 256)));
        QCOMPARE(snake.score, 499);
        QCOMPARE(snake.apples.at(0).position, QPointF(50, 256));
        const std::vector<QPointF> edge = reachEdge(snake);
        QVERIFY(edge.size() > 50);
        for (const QPointF point : edge) {
            QVERIFY(abs(distanceBetween(point, snake.head().end()) - 60) < 0.2);
        }
    }

    void aTypedGrowthIsRoundedAndMayShrink()
    {
        const auto segmentsWith = [](const char* text) {
            return snakeIn(playWith("growth", text, 2, event(0, "apple", 208, 256))).chain.size();
        };
        QCOMPARE(segmentsWith("2n_1"), 40U);
        QCOMPARE(segmentsWith("n_1 - 2.5"), 18U);
        QCOMPARE(segmentsWith("-7"), 2U);
        QCOMPARE(segmentsWith("1e300"), 5000U);
    }

    void anArrowKeepsASlitheringSnakeOnCourse()
    {
        Timeline timeline = playWith("heading", "theta_0 + u + 0.9sin(9t)", 1);
        while (timeline.ticks() < 120) {
            timeline.advance(steer(snakeIn(timeline), {.right = true}));
        }
        QVERIFY(snakeIn(timeline).head().end().x() > 380);
    }

    void theSpeedCardKeepsItsNumbersAtOtherSteps()
    {
        Timeline timeline = play(2);
        timeline.showStep(StepAddress{"wall"});
        QVERIFY(cardsAt(timeline, {"advance"}).front().situation);
    }

    void aChallengeTakesAnyHonestSolution()
    {
        const QString bend = "a = atan2(G_y - y_i, G_x - x_i)\n";
        const QString way = "x = A_x - J_x\ny = A_y - J_y\n";
        const QList<std::pair<QString, QString>> solutions{
            {"faster", "L / (k/2)"},
            {"lost", "theta_0 + u"},
            {"lost", "if(q; theta_0; 90° - atan2(dx; dy))"},
            {"square", way + "max(abs(x), abs(y)) <= 40"},
            {"square", way + "-40 < x < 40 and y^2 < 1600"},
            {"brakes", "if(d > 100; 5; 0,05d)"},
            {"brakes", "5·clamp(d/100; 0; 1)"},
            {"spine", bend + "theta_j + clamp((a - theta_j + pi) mod (2pi) - pi; -0.17; 0.17)"},
            {"spine",
             bend +
                 "b = a - theta_j\nif(cos(b) > cos(10°); a; theta_j + if(sin(b) > 0; 10°; -10°))"}};
        for (const auto& [id, text] : solutions) {
            QVERIFY2(judge(lesson(), *findById(lesson().challenges, id), text).solved,
                     qPrintable(text));
        }
    }

    void aPixelsHistoryGivesItsDistanceFromEachShape_data()
    {
        QTest::addColumn<QPoint>("pixel");
        QTest::addColumn<QString>("words");
        const auto row = [](QPoint pixel, const char* words) {
            QTest::newRow(words) << pixel << words;
        };
        row({300, 400}, "The ground: pixel (300, 400)");
        row({511, 40}, "The wall: the pixel's centre is 0.5 from the edge");
        row({167, 257}, "Segment 3: the pixel's centre, (167.5, 257.5), is 1.5 from the line "
                        "between (162, 256) and (172, 256). That is well within the radius of 2.5");
        row({167, 258}, "covers only 3 − 2.5 = 0.5 of it");
        row({199, 260}, "The head: ");
        row({101, 101},
            "An apple: the pixel's centre, (101.5, 101.5), is 2.12 from the point (100, 100)");
        row({25, 21}, "This pixel is in dot (2, 1)");
    }

    void aPixelsHistoryGivesItsDistanceFromEachShape()
    {
        QFETCH(QPoint, pixel);
        QFETCH(QString, words);
        const Timeline timeline = play(1, "", event(0, "apple", 100, 100));
        QString story;
        for (const PixelStep& step : pixelHistory(timeline.run(), 1, pixel)) {
            story += step.sentence(lesson(), pixel);
        }
        QVERIFY2(story.contains(words), qPrintable(story));
    }
};

const bool snakeSuite = testing::addSuite<SnakeTest>();

} // namespace pixelaula::snake

#include "snake_test.moc"
