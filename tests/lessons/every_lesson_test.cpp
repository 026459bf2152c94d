// What must hold for any lesson, whatever it teaches.
#include "classroom/articles/article.h"
#include "core/files.h"

#include "core/language.h"
#include "engine/listing.h"
#include "engine/navigation.h"
#include "engine/scene_check.h"
#include "engine/tick.h"
#include "engine/typeset.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace pixelaula::testing {

class EveryLessonTest : public QObject {
    Q_OBJECT

    static std::pair<QImage, QJsonObject> snapshot(const Timeline& timeline)
    {
        return {timeline.canvas().image().copy(), timeline.state()};
    }

    /// Whether the canvas or the state ever differs, under the same clicks and keys, with `value`.
    static bool changes(const Lesson& lesson, Scene scene, const Parameter& parameter, double value)
    {
        scene.step.reset();
        const int end = scene.ticks + 300;
        Timeline usual = playAtRandom(lesson, scene, Random(7), end);
        scene.params[parameter.id] = parameter.toJson(value);
        Timeline changed = playAtRandom(lesson, scene, Random(7), end);
        for (int ticks = 1; ticks <= end; ticks += 7) {
            usual.seek(ticks);
            changed.seek(ticks);
            if (snapshot(usual) != snapshot(changed)) {
                return true;
            }
        }
        return false;
    }

    /// JSON has no NaN: one would be written as null.
    static bool hasNonNumber(const QString& text)
    {
        return text.contains(QRegularExpression(R"(\b(nan|inf|null)\b)"));
    }

    static void checkStep(Timeline& timeline)
    {
        const StepRecord& record = *timeline.step();
        const Lesson& lesson = timeline.lesson();
        const Step* operation = timeline.survey().operationAt(record.index).step;
        const QByteArray id = record.step().id.toUtf8();
        QVERIFY2(operation == &handOver || std::ranges::count(lesson.operations, operation) == 1,
                 id);
        QVERIFY2(operation == &record.step() ||
                     std::ranges::count(operation->items, &record.step()) == 1,
                 id);
        const QString sentence = sentenceOf(lesson, record);
        QVERIFY2(!sentence.contains('{') && !hasNonNumber(sentence), qPrintable(sentence));
        QVERIFY2(!record.step().marks || !marksOf(lesson, record).empty(), id);
    }

private slots:
    void initTestCase_data() { addLessonRows(); }
    void cleanup() { setLanguage("en_US"); }

    void noSliderIsDead()
    {
        QFETCH_GLOBAL(QString, id);
        const Lesson& lesson = lessonOf(id);
        const std::vector<Scene> scenes = scenesOf(lesson);
        for (const Parameter& parameter : lesson.parameters) {
            const bool alive = std::ranges::any_of(scenes, [&](const Scene& scene) {
                return changes(lesson, scene, parameter, parameter.min) ||
                       changes(lesson, scene, parameter, parameter.max);
            });
            QVERIFY2(alive, qPrintable(parameter.id));
            const auto holdsIt = [&](const Formula& formula) {
                return formula.sliders.contains(parameter.id);
            };
            QVERIFY2(std::ranges::any_of(lesson.formulas, holdsIt) ||
                         lesson.toolbar.contains(parameter.id),
                     qPrintable(parameter.id));
        }
    }

    void theManualListsEveryParameterAndEvent()
    {
        QFETCH_GLOBAL(QString, id);
        const QString manual = readFile(TESTS_FOLDER "/../docs/lessons.md");
        const QString page = manual.section("## " + id, 1).section("## ", 0, 0);
        for (const Parameter& parameter : lessonOf(id).parameters) {
            QVERIFY2(page.contains("`" + parameter.id + "`"), qPrintable(parameter.id));
        }
        for (const EventKind& event : lessonOf(id).events) {
            QVERIFY2(page.contains("`" + event.action + "`"), qPrintable(event.action));
        }
    }

    void steppingToTheEndEqualsRunning()
    {
        QFETCH_GLOBAL(QString, id);
        for (const Scene& scene : scenesOf(lessonOf(id))) {
            Timeline timeline =
                playAtRandom(lessonOf(id), scene, Random(scene.ticks), scene.ticks + 60);
            do {
                timeline.seek(timeline.ticks());
                const auto whole = snapshot(timeline);
                timeline.showStep(timeline.survey().count);
                QCOMPARE(&timeline.step()->step(), &handOver);
                QVERIFY(snapshot(timeline) == whole);
                timeline.showStep(1);
            } while (navigate(timeline, Move::PreviousEvent));
        }
    }

    void backAndForwardGivesTheSameBytes()
    {
        QFETCH_GLOBAL(QString, id);
        Random random(11);
        for (const Scene& scene : scenesOf(lessonOf(id))) {
            Timeline timeline =
                playAtRandom(lessonOf(id), scene, random.fork(scene.ticks), scene.ticks + 200);
            const int end = timeline.ticks();
            const auto atEnd = snapshot(timeline);
            timeline.seek(random.whole(2, end));
            navigate(timeline, Move::LastEvent);
            timeline.showStep(random.whole(2, static_cast<int>(timeline.survey().count) + 1));
            const auto atStep = snapshot(timeline);
            if (navigate(timeline, Move::PreviousStep)) {
                QVERIFY(navigate(timeline, Move::NextStep));
            }
            QVERIFY(snapshot(timeline) == atStep);
            timeline.seek(end);
            QVERIFY(snapshot(timeline) == atEnd);
        }
    }

    void aSavedSceneReplaysToTheSameBytes()
    {
        QFETCH_GLOBAL(QString, id);
        const Lesson& lesson = lessonOf(id);
        Random random(5);
        for (const Scene& scene : scenesOf(lesson)) {
            Timeline timeline =
                playAtRandom(lesson, scene, random.fork(scene.ticks), scene.ticks + 150);
            if (const Parameter parameter = random.pick(lesson.parameters);
                parameter.effect != Effect::Restart) {
                timeline.set(parameter,
                             parameter.snap(random.between(parameter.min, parameter.max)));
            }
            QVERIFY(snapshot({lesson, parseScene(serializeScene(timeline.scene()))}) ==
                    snapshot(timeline));
            navigate(timeline, Move::LastEvent);
            timeline.showStep(random.whole(1, static_cast<int>(timeline.survey().count)));
            const Timeline reopened(lesson, parseScene(serializeScene(timeline.scene())));
            QCOMPARE(reopened.step()->index, timeline.step()->index);
            QVERIFY(snapshot(reopened) == snapshot(timeline));
        }
    }

    void everyOperationIsReachedAndExplainsItself()
    {
        QFETCH_GLOBAL(QString, id);
        const Lesson& lesson = lessonOf(id);
        std::set<const Step*> reached;
        Random random(3);
        for (const Scene& scene : scenesOf(lesson)) {
            Timeline timeline = playAtRandom(lesson, scene, Random(9), scene.ticks + 120);
            for (const Choice& tool : lesson.tools) {
                timeline.advance(lesson.point(timeline.world(), {{5, 5}, false, tool.id}));
            }
            QList<int> ticks = timeline.run().eventfulTicks();
            ticks += QList{0, scene.ticks - 1, timeline.ticks() - 1};
            for (const int tick : ticks) {
                setLanguage(random.pick(availableLanguages()));
                timeline.seek(tick + 1);
                std::vector<qint64> indices = timeline.survey().notable;
                for (const Survey::Operation& operation : timeline.survey().operations) {
                    const auto steps =
                        static_cast<int>(timeline.survey().endOf(operation) - operation.index);
                    for (int i = 0; i < 12 && !reached.contains(operation.step); ++i) {
                        indices.push_back(operation.index +
                                          (i == 0 ? 0 : random.whole(0, steps - 1)));
                    }
                    reached.insert(operation.step);
                }
                for (const qint64 index : indices) {
                    timeline.showStep(index);
                    checkStep(timeline);
                }
            }
        }
        for (const Step* operation : lesson.operations) {
            QVERIFY2(reached.contains(operation), qPrintable(operation->id));
        }
    }

    void survivesTheEndsOfEveryRange()
    {
        QFETCH_GLOBAL(QString, id);
        const Lesson& lesson = lessonOf(id);
        const int rounds = qEnvironmentVariableIsSet("PIXELAULA_THOROUGH") ? 200 : 16;
        for (int round = 0; round < rounds; ++round) {
            Random random(round);
            Scene scene = openingScene(lesson);
            for (const Parameter& parameter : lesson.parameters) {
                const double end = random.chance(0.5) ? parameter.min : parameter.max;
                scene.params[parameter.id] = parameter.toJson(
                    parameter.isNumeric() ? end : random.whole(0, static_cast<int>(parameter.max)));
            }
            const bool huge = startWorld(lesson, scene)->canvasSize().height() > 1000;
            Timeline timeline = playAtRandom(lesson, scene, random, huge ? 3 : 40);
            const World& world = timeline.world();
            QString shown = QJsonDocument(timeline.state()).toJson() + lesson.describe(world);
            for (const Formula& formula : lesson.formulas) {
                for (const Card& card : {cardsAt(timeline, {formula.id}).front(),
                                         exampleCard(lesson, formula, world)}) {
                    shown += " " + typesetCard(lesson, card, Ground::Light);
                }
            }
            for (const Variable& fact : lesson.facts(world)) {
                shown += " " + fact.toString();
            }
            for (const Overlay& overlay : lesson.overlays) {
                shown += typesetTable(overlay.table(world)) +
                         QString::number(overlay.marks(world).size());
            }
            for (const Illustration& illustration : lesson.illustrations) {
                QVERIFY(illustration.figure(world).bounds.isValid());
            }
            QVERIFY2(!hasNonNumber(shown), serializeScene(scene));
        }
    }
};

const bool everyLessonSuite = addSuite<EveryLessonTest>();

} // namespace pixelaula::testing

#include "every_lesson_test.moc"
