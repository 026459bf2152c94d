// The pixel buffer lesson: its rules, tools, worked examples, exercises and racers.
#include "classroom/walkthrough.h"
#include "core/language.h"
#include "engine/cards.h"
#include "engine/history.h"
#include "engine/judge.h"
#include "engine/scene_check.h"
#include "engine/source_lines.h"
#include "lessons/buffer/drawing/racing_discs.h"
#include "raster/pictures.h"
#include "support/calculator.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTest>

#include <bit>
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
        const Card card = cardOf(shown, question.showMe.formulas.front());
        QVERIFY(card.ofStep && card.situation);
        for (const Variable& slider : sliderValues(lesson, *card.formula, shown.world())) {
            const Variable* onCard = card.situation->values.find(slider.name);
            QCOMPARE(onCard->number, slider.number);
        }
        if (question.kind == AnswerKind::Goal) {
            QVERIFY(!question.unmet(*startWorld(lesson, question.start.scene)).isEmpty());
            QCOMPARE(question.unmet(shown.world()), QString());
            return;
        }
        if (question.kind == AnswerKind::Cells && question.answer.size() > 2) {
            for (size_t i = 0; i < question.answer.size(); i += 2) {
                const QPoint cell(qRound(question.answer[i]), qRound(question.answer[i + 1]));
                QVERIFY(shown.canvas().at(cell).alpha > 0);
            }
        }
        std::set<Answer> answers{question.answer};
        QVERIFY(!question.answer.empty() && question.mistakes.size() >= 2);
        for (const Mistake& mistake : question.mistakes) {
            QVERIFY(answers.insert(mistake.answer).second && !mistake.hint.isEmpty());
        }
    }

    static Card cardOf(const Timeline& timeline, const QString& formula)
    {
        return cardsAt(timeline, {formula}).front();
    }

    static Variables workedOut(const Timeline& timeline, const QString& formula)
    {
        return workingOf(timeline.lesson(), formula,
                         cardOf(timeline, formula).situation.value().values)
            .variables();
    }

    static QString markedLine(const Timeline& timeline)
    {
        const StepRecord& record = *timeline.step();
        const QStringList source = sourceLines(record.file());
        return source[linesReportedBy(source, record.line(), record.step().isVerdict).first - 1];
    }

    static Timeline withRule(const QJsonObject& params, const QString& rule, const QString& text,
                             int ticks = 1, const Events& events = {})
    {
        Scene scene{.lesson = "buffer", .params = params, .events = events, .ticks = ticks};
        scene.rules = {{rule, text}};
        return {lessonOf("buffer"), scene};
    }

    static QString lastSentenceAbout(const Timeline& timeline, QPoint pixel)
    {
        return pixelHistory(timeline.run(), timeline.ticks(), pixel)
            .back()
            .sentence(timeline.lesson(), pixel);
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
        click(timeline, "clear", {40, 40});
        QCOMPARE(timeline.state()["covered"].toInt(), 1);
    }

    void aQuickDragLeavesALine()
    {
        Timeline timeline = runScene("{'lesson': 'buffer'}");
        click(timeline, "pixel", {3, 2});
        timeline.advance(
            timeline.lesson().point(timeline.world(), {{23, 9}, true, "pixel", {3, 2}}));
        QCOMPARE(timeline.state()["covered"].toInt(), 21);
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

    void aGlowThatIsSkippedAddsNothingOnItsCardEither()
    {
        const Timeline timeline = runScene("{'lesson': 'buffer', 'params': {'glowAlpha': 0.01}}");
        QCOMPARE(timeline.canvas().at({80, 45}).green, 138);
        QCOMPARE(timeline.lesson().facts(timeline.world())["additive"], 138);
        QVERIFY(!cardOf(timeline, "additive").situation);
        QCOMPARE(workedOut(timeline, "visible").at("test=").word, "12 ≥ 0.5 and 0.01 > 0.01");
    }

    void theBlendsCardsGiveThePixelThatTheyPointOut()
    {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const bool mixes = round % 2 == 0;
            const bool additive = random.chance(0.5);
            const Timeline timeline(lessonOf("buffer"),
                                    {.lesson = "buffer",
                                     .params = {{"demo", mixes ? "mixing" : "glow"},
                                                {"additive", additive},
                                                {"width", random.whole(16, 40)},
                                                {"height", random.whole(16, 40)},
                                                {"alpha", random.whole(mixes ? 2 : 0, 20) / 100.0},
                                                {"glowAlpha", random.whole(2, 100) / 100.0}}});
            const QString formula = mixes && !additive ? "over" : "additive";
            const Rgba pixel = timeline.canvas().at(
                cellAt(extentOf(cardOf(timeline, formula).situation.value().marks).center()));
            QVERIFY(std::abs(workedOut(timeline, formula)["p′"] -
                             (mixes ? pixel.red : pixel.green)) <= 0.51);
        }
    }

    void aStepsCardKeepsOnlyTheSlidersThatMadeItsDisc()
    {
        Timeline timeline =
            runScene("{'lesson': 'buffer', 'step': {'operation': 'disc', 'item': [85, 48]}}");
        QCOMPARE(cardOf(timeline, "disc").idleSliders, QStringList());
        timeline.showStep({"disc", 2, {85, 48}});
        QCOMPARE(workedOut(timeline, "disc")["r"], 12);
        QCOMPARE(cardOf(timeline, "disc").idleSliders, QStringList("radius"));
        QVERIFY(markedLine(timeline).contains("isInside(dx, dy, r, brush.t))"));
        timeline.showStep({"disc", 2, {85, 48}, "added"});
        QCOMPARE(cardOf(timeline, "additive").idleSliders, QStringList());
        QVERIFY(markedLine(timeline).contains("additive(c, a, p, pa, A)"));
    }

    void aParticlesCardsDescribeTheDiscThatIsDrawn()
    {
        for (const auto& [demo, kind] :
             {std::pair{"fire", QString("flame")}, {"smoke", "puff"}, {"explosion", "spark"}}) {
            Timeline timeline(lessonOf("buffer"), {.lesson = "buffer",
                                                   .seed = 3,
                                                   .params = {{"demo", demo}, {"count", 1}},
                                                   .ticks = 20});
            const QPointF offset = workedOut(timeline, kind + "Path").point("x", "y");
            const double r = workedOut(timeline, kind + "Size")["r"];
            const double a = workedOut(timeline, "fade")["a"];
            const Variables colour = workedOut(timeline, kind + "Colour");
            const QPoint centre = roundHalfUp(QPointF(80, kind == "spark" ? 45 : 82.8) + offset);
            QCOMPARE(timeline.canvas().at(centre),
                     rgba(colour["R"], colour["G"], colour["B"], 255 * a));
            timeline.showStep({"disc"});
            QCOMPARE(timeline.step()->reported().point("centre"), centre);
            QCOMPARE(timeline.step()->reported()["r"], r);
        }
    }

    void aSoftPixelsHistorySaysWhereItsAlphaCameFrom()
    {
        const Timeline timeline = runScene("{'lesson': 'buffer', 'params': {'demo': 'dither'}}");
        const QPoint pixel(126, 45);
        const QString story =
            pixelHistory(timeline.run(), 1, pixel).back().sentence(timeline.lesson(), pixel);
        QVERIFY2(story.contains("lies 6 from") && story.contains("share of 0.75"),
                 qPrintable(story));
    }

    void theBytesUnderTheCursorAreShown()
    {
        const Timeline timeline = runScene("{'lesson': 'buffer'}");
        const auto captions = [&](std::optional<Rgba> colour) {
            return timeline.lesson().captions(timeline.world(), Cursor{{3.9, 2.1}, colour});
        };
        QCOMPARE(captions(Rgba{255, 138, 42}).at(0).text,
                 "(3, 2)   RGBA (255, 138, 42, 255)   0xFF2A8AFF");
        QVERIFY(captions({}).empty());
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

    void aPictureIsItsRuleRoundedAndHeld()
    {
        const QJsonObject params{{"demo", "formula"}};
        const Timeline builtIn = withRule(params, "picture", "");
        QCOMPARE(builtIn.canvas().at({40, 30}), (Rgba{64, 85, 191}));
        QVERIFY(builtIn.world().isStill());
        const Timeline own = withRule(params, "picture", "R = x / 2\nG = 100t − y\nB = 2w", 30);
        QCOMPARE(own.canvas().at({5, 10}), (Rgba{3, 40, 255}));
        QCOMPARE(own.canvas().at({0, 60}), (Rgba{0, 0, 255}));
        QVERIFY(!own.world().isStill());
        QVERIFY(lastSentenceAbout(own, {5, 10}).contains("green is 100·0.5 − 10 = 40"));
    }

    void aPictureSaysWhereItFirstBroke()
    {
        const Timeline timeline =
            withRule({{"demo", "formula"}}, "picture", "R = 9\nG = 1 / hypot(x − 7; y − 3)\nB = 0");
        QVERIFY(timeline.ruleTrouble()->message().contains("G on line 2"));
        QVERIFY(timeline.ruleTrouble()->message().contains("x = 7, y = 3"));
    }

    void rowsPastTheBudgetAreBlackWhetherWatchedOrNot()
    {
        const QJsonObject largest{{"demo", "formula"}, {"width", 4096}, {"height", 4096}};
        QVERIFY(!withRule(largest, "picture", "R = x / 16\nG = y / 16\nB = 255·((x + y) mod 2)")
                     .ruleTrouble());
        Timeline timeline =
            withRule(largest, "picture", "R = 200 + sin(cos(sin(cos(x + y))))\nG = 0\nB = 0");
        QVERIFY(timeline.ruleTrouble() && !timeline.ruleTrouble()->line);
        QCOMPARE(timeline.canvas().at({9, 4095}), (Rgba{0, 0, 0}));
        QVERIFY(lastSentenceAbout(timeline, {9, 4095}).contains("never reaches this row"));
        const qint64 lastPixelStep = timeline.survey().count - 1;
        const QImage whole = timeline.canvas().image().copy();
        timeline.showStep(lastPixelStep);
        QCOMPARE(timeline.step()->step().id, "coloured");
        QVERIFY(timeline.canvas().image() == whole);
    }

    void aTypedDiscIsTriedOnItsWholeSquare()
    {
        const Timeline timeline = withRule({{"radius", 2.1}, {"glowRadius", 0}}, "disc", "1");
        QCOMPARE(timeline.state()["covered"].toInt(), 49);
    }

    void aTypedOverMixesOpaquePaintToo()
    {
        const Timeline timeline = withRule({{"glowRadius", 0}}, "over", "255 − c");
        QCOMPARE(timeline.canvas().at({80, 45}), (Rgba{0, 117, 213}));
        QVERIFY(lastSentenceAbout(timeline, {80, 45}).contains("255 − 255 = 0"));
    }

    void aHugeTypedDiscStopsAtTheBudget()
    {
        const Event huge{"disc",
                         {{"x", 0}, {"y", 0}, {"radius", 30'000}, {"color", QJsonArray{1, 2, 3}}}};
        for (const QString rule : {"disc", "over"}) {
            const Timeline timeline = withRule(
                {{"demo", "none"}, {"width", 4096}, {"height", 4096}}, rule, "1", 1, {huge, huge});
            QVERIFY(timeline.ruleTrouble());
            QCOMPARE(timeline.canvas().at({0, 0}).alpha, 255);
            QCOMPARE(timeline.canvas().at({0, 2000}), transparent);
        }
    }

    void everyFlameFollowsATypedRule()
    {
        const Timeline timeline =
            withRule({{"demo", "fire"}}, "flameColour", "R = 0\nG = 0\nB = 255");
        const Rgba* first = timeline.canvas().pixels();
        QVERIFY(std::none_of(first, first + 160 * 90, [](Rgba pixel) { return pixel.red > 0; }));
        QVERIFY(timeline.canvas().at({80, 75}).blue > 200);
    }

    void theWindowOpensOnAFireThatOneSliderTurnsBlue()
    {
        const Lesson& lesson = lessonOf("buffer");
        Scene scene = openingScene(lesson);
        const Rgba usual = Timeline(lesson, scene).canvas().at({80, 55});
        QVERIFY(usual.red > 200 && usual.blue < 150);
        scene.params["blueShift"] = parameterNamed(lesson, "blueShift").max;
        const Timeline timeline(lesson, scene);
        const Rgba blue = timeline.canvas().at({80, 55});
        QVERIFY(blue.blue > 200 && blue.red < 150);
        QCOMPARE(workedOut(timeline, "bluer")["R′"], 55);
        QCOMPARE(workedOut(timeline, "bluer")["B′"], 248);
    }

    void aPixelsHistoryWorksOutAllFourBytes()
    {
        const Timeline timeline = runScene("{'lesson': 'buffer', 'params': {'demo': 'fire'}}");
        int blends = 0;
        for (const PixelStep& step : pixelHistory(timeline.run(), timeline.ticks(), {80, 70})) {
            if (step.record.step().id != "added") {
                continue;
            }
            ++blends;
            const Variables v = variablesOf(timeline.lesson(), step.record);
            const auto after = std::bit_cast<Rgba>(v.colour("after"));
            for (const auto& [name, byte] : {std::pair{"red=", after.red},
                                             {"green=", after.green},
                                             {"blue=", after.blue},
                                             {"alpha=", after.alpha}}) {
                const QString working = v.at(name).word;
                QVERIFY(sentenceOf(timeline.lesson(), step.record).contains(working));
                QVERIFY2(std::abs(calculate(working.section(" = ", 0, 0)) - byte) < 0.51,
                         qPrintable(working));
            }
        }
        QVERIFY(blends > 2);
    }

    void otherHonestSolutionsPass()
    {
        const Lesson& lesson = lessonOf("buffer");
        for (const auto& [id, text] : std::vector<std::pair<QString, QString>>{
                 {"flag", "R = 255\nG = 255(y > h/2)\nB = G"},
                 {"flag", "R = 255\nG = if(y <= 44; 0; 255)\nB = G"},
                 {"smoke", "mix(p; c; a / A)"},
                 {"smoke", "round((c a + p pa (1 - a)) / (a + pa - a pa))"},
                 {"ring", "d = dx^2 + dy^2\nd > r^2/4 and d < r^2"},
                 {"fountain", "x = s(2u_1 - 1)t\ny = s((2t - 1)^2 - 1)"}}) {
            QVERIFY2(judge(lesson, *findById(lesson.challenges, id), text).solved,
                     qPrintable(text));
        }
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
