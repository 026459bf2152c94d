// Seeking, stepping and history, on runs small enough to check by hand.
#include "engine/history.h"
#include "engine/listing.h"
#include "engine/navigation.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class TimelineTest : public QObject {
    Q_OBJECT

    /// Two discs on a blank buffer, at ticks 2 and 5.
    static Timeline twoDiscs()
    {
        return runScene(
            "{'lesson': 'buffer', 'params': {'demo': 'none', 'width': 8, 'height': 8}, 'ticks': "
            "10, 'events': ["
            "{'tick': 5, 'do': 'disc', 'x': 4, 'y': 4, 'radius': 1, 'color': [0, 0, 200], 'alpha': "
            "0.3},"
            "{'tick': 2, 'do': 'disc', 'x': 3, 'y': 3, 'radius': 1, 'color': [200, 0, 0]}]}");
    }

private slots:
    void aTickCountsEachTestAndEachWrite()
    {
        Timeline timeline = twoDiscs();
        QCOMPARE(timeline.survey().count, 1);
        timeline.seek(3);
        QCOMPARE(timeline.survey().count, 2 + 9 + 5 + 1);
        timeline.showStep(5);
        QCOMPARE(timeline.step()->step().id, "stored");
        QCOMPARE(timeline.state()["covered"].toInt(), 1);
    }

    void eventsAreFoundBothWays()
    {
        Timeline timeline = twoDiscs();
        QVERIFY(navigate(timeline, Move::LastEvent));
        QCOMPARE(timeline.ticks(), 6);
        QVERIFY(navigate(timeline, Move::PreviousEvent));
        QCOMPARE(timeline.ticks(), 3);
        QVERIFY(!navigate(timeline, Move::PreviousEvent));
        QVERIFY(navigate(timeline, Move::NextEvent));
        QVERIFY(!navigate(timeline, Move::NextEvent));
        QCOMPARE(timeline.ticks(), 6);
        QCOMPARE(timeline.run().length(), 10);
    }

    void theNextEventIsFoundBeyondWhatHasRun()
    {
        Timeline timeline = runScene("{'lesson': 'snake', 'params': {'appleChance': 0}}");
        QVERIFY(navigate(timeline, Move::NextEvent));
        timeline.seek(timeline.ticks());
        QCOMPARE(timeline.state()["status"], "hitWall");
        timeline.seek(timeline.ticks() - 1);
        QCOMPARE(timeline.state()["status"], "playing");
    }

    void aPixelsHistoryListsTestsAndWrites()
    {
        const Timeline timeline = twoDiscs();
        QStringList story;
        for (const auto& [record, change] :
             pixelHistory(timeline.run(), timeline.ticks(), {3, 3})) {
            story << QString::number(record.tick) + record.step().id;
        }
        QCOMPARE(story, QStringList({"2inside", "2stored", "5outside"}));
    }

    void aStepWhoseItemIsGoneFallsBackToItsOperationAndReturns()
    {
        Timeline timeline = runScene("{'lesson': 'buffer', 'step': {'operation': 'disc', 'item': "
                                     "[85, 45], 'kind': 'stored'}}");
        const Parameter& radius = parameterNamed(timeline.lesson(), "radius");
        QCOMPARE(timeline.step()->step().id, "stored");
        timeline.set(radius, 4.5);
        QCOMPARE(timeline.step()->step().id, "outside");
        timeline.set(radius, 2);
        QCOMPARE(timeline.step()->step().id, "disc");
        timeline.set(radius, 9);
        QCOMPARE(timeline.step()->step().id, "stored");
        QCOMPARE(timeline.scene().events.size(), 1U);
    }

    void storedWorldsThinOutToFitTheirBudget()
    {
        Scene scene{.lesson = "buffer",
                    .params = {{"demo", "none"}, {"width", 1024}, {"height", 1024}}};
        std::unique_ptr<World> world = startWorld(lessonOf("buffer"), scene);
        Checkpoints checkpoints(world->clone());
        for (world->tick = 1; world->tick <= 1000; ++world->tick) {
            checkpoints.offer(*world, std::chrono::milliseconds(1));
            QVERIFY(checkpoints.bytes() <= Checkpoints::budget);
        }
        for (int tick = 0; tick <= 1000; tick += 37) {
            QVERIFY(tick - checkpoints.before(tick).tick < 400);
        }
    }

    void listingsHideTheTracing()
    {
        QString code;
        for (const ListingLine& line : listingOf("src/raster/rules/disc.cpp", "fillDisc")) {
            code += line.code + '\n';
        }
        QVERIFY(code.startsWith("void fillDisc(") && code.endsWith("}\n") &&
                code.contains("isInside("));
        QVERIFY2(!code.contains("trace", Qt::CaseInsensitive), qPrintable(code));
    }
};

const bool timelineSuite = addSuite<TimelineTest>();

} // namespace pixelaula::testing

#include "timeline_test.moc"
