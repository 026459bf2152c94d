// The pixel buffer lesson: its rules, tools, worked examples, exercises and racers.
#include "classroom/walkthrough.h"
#include "core/language.h"
#include "lesson/scene_check.h"
#include "lessons/buffer/racing_discs.h"
#include "raster/pictures.h"
#include "raster/steps.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

#include <set>

namespace pixelaula::testing {

class BufferTest : public QObject {
    Q_OBJECT

    static Timeline painted(const QByteArray& events, int ticks = 1)
    {
        return runScene("{'lesson': 'buffer', 'params': {'demo': 'none', 'width': 4, 'height': 2},"
                        "'events': [" +
                        events + "], 'ticks': " + QByteArray::number(ticks) + "}");
    }

    static void click(Timeline& timeline, const QString& tool, QPointF position)
    {
        timeline.advance(timeline.lesson().point(timeline.world(), {position, false, tool}));
    }

    static void checkQuestion(const Lesson& lesson, const Question& question)
    {
        QVERIFY2(question.prompt.size() < 300 &&
                     !(question.prompt + question.hint + question.solution).contains('{'),
                 qPrintable(question.prompt));
        checkSetup(lesson, question.showMe);
        Timeline shown(lesson, question.showMe.scene);
        QCOMPARE(shown.address().operation, question.showMe.scene.step->operation);
        QCOMPARE(shown.address().item, question.showMe.scene.step->item);
        if (question.kind == AnswerKind::Goal) {
            QVERIFY(!question.unmet(*startWorld(lesson, question.start.scene)).isEmpty());
            QCOMPARE(question.unmet(shown.world()), QString());
            return;
        }
        std::set<Answer> answers{question.answer};
        QVERIFY(!question.answer.empty() && question.mistakes.size() >= 2);
        for (const Mistake& mistake : question.mistakes) {
            QVERIFY(answers.insert(mistake.answer).second && !mistake.hint.isEmpty());
        }
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void opensWithADiscUnderAnAdditiveGlow()
    {
        const Timeline timeline = runScene("{'lesson': 'buffer'}");
        QCOMPARE(timeline.canvas().size(), QSize(160, 90));
        QCOMPARE(formatRgba(timeline.canvas().at({86, 45})), "(255, 150, 47, 255)");
        QCOMPARE(formatRgba(timeline.canvas().at({92, 45})), "(255, 200, 90, 15)");
        QCOMPARE(timeline.canvas().at({93, 45}), transparent);
        QCOMPARE(timeline.state()["covered"].toInt(), 441);
    }

    void positionsRoundHalvesUpAndWritesOutsideAreDropped()
    {
        const Timeline timeline =
            painted("{'tick': 0, 'do': 'pixel', 'x': -0.5, 'y': -0.5, 'color': [1, 2, 3]},"
                    "{'tick': 0, 'do': 'pixel', 'x': 1.5, 'y': 0.5, 'color': [1, 2, 3]},"
                    "{'tick': 0, 'do': 'pixel', 'x': 3.5, 'y': 0, 'color': [1, 2, 3]}");
        QCOMPARE(asciiOf(timeline.canvas()), QStringList({"#...", "..#."}));
    }

    void aBlankBufferKeepsItsPaintUntilItIsCleared()
    {
        Timeline timeline =
            painted("{'tick': 0, 'do': 'disc', 'x': 0, 'y': 0, 'radius': 1, 'color': [9, 9, 9]},"
                    "{'tick': 50, 'do': 'clear'}",
                    50);
        QCOMPARE(asciiOf(timeline.canvas()), QStringList({"##..", "#..."}));
        timeline.seek(51);
        QCOMPARE(timeline.canvas().at({}), transparent);
    }

    void aMovedDemoLeavesNoTrail()
    {
        Timeline timeline = runScene("{'lesson': 'buffer'}");
        click(timeline, "move", {20.5, 20.5});
        QCOMPARE(timeline.canvas().at({80, 45}), transparent);
        QCOMPARE(timeline.canvas().at({20, 20}).alpha, 255);
    }

    void paintingPutsTheDemoAwayAndThenTheFirstToolPaintsToo()
    {
        Timeline timeline = runScene("{'lesson': 'buffer'}");
        click(timeline, "pixel", {3.9, 2.1});
        QCOMPARE(timeline.state()["covered"].toInt(), 1);
        QCOMPARE(formatRgba(timeline.canvas().at({3, 2})), "(255, 138, 42, 255)");
        click(timeline, "move", {40, 40});
        QCOMPARE(timeline.state()["covered"].toInt(), 1 + 113);
        click(timeline, "clear", {});
        QCOMPARE(timeline.state()["covered"].toInt(), 0);
    }

    void onlyTheSmoothHalfOfAComparisonHasSoftPixels()
    {
        for (const QByteArray demo : {"edges", "dither"}) {
            const Timeline timeline =
                runScene("{'lesson': 'buffer', 'params': {'demo': '" + demo + "'}}");
            const QString middle = asciiOf(timeline.canvas())[45];
            QVERIFY(middle.left(80).contains('#') && !middle.left(80).contains('+'));
            QVERIFY(middle.right(80).contains('+'));
        }
    }

    void theArticlesExamplesAreWhatTheCanvasShows()
    {
        const Timeline timeline = runScene(
            "{'lesson': 'buffer', 'params': {'radius': 7.3, 'green': 61, 'glowAlpha': 0.37}}");
        const Variables facts = timeline.lesson().facts(timeline.world());
        QCOMPARE(facts.find("additive")->toString().toInt(), timeline.canvas().at({80, 45}).green);
        QCOMPARE(facts.whole("discPixels"), asciiOf(timeline.canvas()).join("").count('#'));

        const Timeline mixing =
            runScene("{'lesson': 'buffer', 'params': {'demo': 'mixing', 'alpha': 0.6}}");
        QCOMPARE(mixing.lesson().facts(mixing.world()).find("over")->toString().toInt(),
                 mixing.canvas().at({80, 15}).red);
    }

    void everyExerciseIsSoundForManySeeds()
    {
        const Lesson& lesson = lessonOf("buffer");
        for (const Exercise& exercise : lesson.exercises) {
            std::set<QString> prompts;
            for (int seed = 0; seed < 300 && !QTest::currentTestFailed(); ++seed) {
                setLanguage(availableLanguages()[seed / 100]);
                const Question question = exercise.ask(Random(seed));
                checkQuestion(lesson, question);
                prompts.insert(question.prompt + question.solution);
            }
            QVERIFY2(prompts.size() > 10, qPrintable(exercise.id));
        }
    }

    void theWalkthroughStopsWhereItSays()
    {
        const Lesson& lesson = lessonOf("buffer");
        int minutes = 0;
        for (const Stop& stop : readyWalkthrough(lesson).stops) {
            minutes += stop.minutes;
            Timeline timeline(lesson, stop.setup.scene);
            QVERIFY(timeline.state()["covered"].toInt() > 0);
            QVERIFY(!stop.setup.scene.step ||
                    timeline.address().item == stop.setup.scene.step->item);
        }
        QCOMPARE(minutes, 20);
    }

    void theRacersDrawTheSameDiscs()
    {
        const QSize size(160, 90);
        const buffer::Discs discs = buffer::randomDiscs(Random(1), size, 40, 2, 12, {});
        PixelBuffer ours(size);
        QImage byPixels = ours.image();
        QImage byShapes = ours.image();
        buffer::drawByBuffer(ours, discs);
        buffer::drawByPixelCalls(byPixels, discs);
        buffer::drawByShapeCalls(byShapes, discs);
        QCOMPARE(byPixels, ours.image());
        // QPainter has its own rule for the pixels on a rim.
        const auto covered = [](const PixelBuffer& picture) {
            return asciiOf(picture).join("").count('#');
        };
        QVERIFY(std::abs(covered(PixelBuffer(byShapes)) - covered(ours)) < covered(ours) / 15);
    }
};

const bool bufferSuite = addSuite<BufferTest>();

} // namespace pixelaula::testing

#include "buffer_test.moc"
