// In every lesson, a student's rule is honoured everywhere, and each challenge can be solved.
#include "classroom/articles/article_document.h"
#include "core/files.h"
#include "core/language.h"
#include "engine/cards.h"
#include "engine/history.h"
#include "engine/judge.h"
#include "engine/listing.h"
#include "engine/own_rules.h"
#include "engine/rule_plot.h"
#include "engine/scene_check.h"
#include "engine/take_home.h"
#include "engine/typeset.h"
#include "support/random_rules.h"
#include "support/scenes.h"
#include "support/steps.h"
#include "support/suite.h"

#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace pixelaula::testing {

/// QT_LOGGING_RULES=ownSteps.debug=true prints each step's sentence under each rule's first
/// example.
Q_LOGGING_CATEGORY(ownStepsLog, "ownSteps", QtWarningMsg)

class RulesTest : public QObject {
    Q_OBJECT

    static const Lesson& lesson()
    {
        QFETCH_GLOBAL(QString, id);
        return lessonOf(id);
    }

    static Scene showcaseOf(const RuleSpec& rule, const QString& text)
    {
        Scene scene = rule.showcase;
        scene.lesson = lesson().id;
        scene.rules = {{rule.id, text}};
        return scene;
    }

    /// The canvas now and then, and the state at the end, under random play.
    static std::pair<QList<QImage>, QJsonObject> outcomeOf(const Scene& scene)
    {
        Timeline timeline = playAtRandom(lesson(), scene, Random(3), scene.ticks + 120);
        const QJsonObject state = timeline.state();
        QList<QImage> pictures;
        for (int ticks = scene.ticks; ticks < scene.ticks + 120; ticks += 17) {
            timeline.seek(std::max(1, ticks));
            pictures << timeline.canvas().image();
        }
        return {pictures, state};
    }

    /// All that the window could show of this moment. A fault is a crash, or a sanitizer's report.
    static void lookAtEverything(const Timeline& timeline)
    {
        const World& world = timeline.world();
        for (const Formula& formula : lesson().formulas) {
            typesetCard(lesson(), cardsAt(timeline, {formula.id}).front(), Ground::Light);
            typesetCard(lesson(), exampleCard(lesson(), formula, world), Ground::Light);
        }
        Marks marks = lesson().captions(world, std::nullopt);
        for (const Overlay& overlay : lesson().overlays) {
            marks += overlay.marks(world);
            overlay.table(world);
        }
        for (const Mark& mark : marks) {
            QVERIFY(std::ranges::all_of(mark.points,
                                        [](QPointF point) { return length(point) < 1e9; }));
        }
        lesson().facts(world);
        lesson().describe(world);
        std::ignore = timeline.state();
    }

    static void checkStep(const StepRecord& record, const RuleSpec& rule)
    {
        const QString sentence = sentenceOf(lesson(), record);
        const QByteArray where = (rule.id + ", " + record.step().id + ": " + sentence).toUtf8();
        QVERIFY2(!sentence.contains('{'), where);
        marksOf(lesson(), record);
        if (!record.step().formulas.contains(rule.id) || !record.report.rules.contains(rule.id)) {
            return;
        }
        const Variables all = variablesOf(lesson(), record);
        for (const RuleInput& input : rule.inputs) {
            QVERIFY2(all.find(input.name) != nullptr, where + " lacks " + input.name.toUtf8());
        }
        const Variables reported = record.reported();
        for (const RuleOutput& output : rule.outputs) {
            const Variable* said = reported.find(output.name);
            QVERIFY2(said == nullptr || std::abs(said->number - all[output.name]) < 1e-6, where);
        }
    }

    static QString scriptOf(const Scene& scene)
    {
        return QString(takeHomePage(lesson(), *startWorld(lesson(), scene)))
            .section("<script>\r\n", 1)
            .section("</script>", 0, 0);
    }

private slots:
    void initTestCase_data() { addLessonRows(); }
    void cleanup() { setLanguage("en_US"); }

    void eachRuleIsWhole()
    {
        QVERIFY(lesson().rules.size() >= 4);
        const Timeline opening(lesson(), openingScene(lesson()));
        for (const RuleSpec& rule : lesson().rules) {
            const QByteArray id = rule.id.toUtf8();
            const Formula& formula = *findById(lesson().formulas, rule.id);
            const QStringList inputs = rule.shape().inputs;
            QCOMPARE(inputs.mid(0, formula.equation.inputs().size()), formula.equation.inputs());
            QVERIFY2(rule.examples.size() >= 3, id);
            QVERIFY2(
                !ruleNamed(rule.function, "src/lessons/" + lesson().id + "/rules/draw.cpp").empty(),
                id);
            const Timeline shown(lesson(), showcaseOf(rule, ""));
            QVERIFY2(!rule.isIdle(shown.world()), id);
            for (const Variables& values :
                 {inputsOf(opening, rule).values, inputsOf(shown, rule).values,
                  rule.sample(opening.world(), Random())}) {
                for (const QString& input : inputs) {
                    QVERIFY2(values.find(input) != nullptr, id + " lacks " + input.toUtf8());
                }
            }
            QVERIFY2(inputsOf(shown, rule).arePresent, id);
        }
    }

    void theBuiltInRuleAsTextGivesTheSameRun()
    {
        for (const QString language : {"en_US", "es_ES"}) {
            setLanguage(language);
            for (const RuleSpec& rule : lesson().rules) {
                const QString text = builtInText(lesson(), rule);
                const auto typed = readRule(rule, text);
                const std::unique_ptr<World> world = unstartedWorld(lesson(), {});
                const Equation& builtIn = findById(lesson().formulas, rule.id)->equation;
                for (int i = 0; i < 100; ++i) {
                    const Variables inputs = rule.sample(*world, Random(i));
                    for (size_t output = 0; const double value : outputsOf(*typed, inputs)) {
                        Variables raw = inputs;
                        raw.merge({{rule.outputs[output].name,
                                    builtIn.outputs()[output].term.evaluate(inputs)}});
                        QVERIFY2(std::abs(rule.outputs[output++].held.evaluate(raw) - value) < 1e-6,
                                 qPrintable(text));
                    }
                }
            }
        }
    }

    void theLessonsOwnTextsMeanTheSameWithDecimalCommas()
    {
        setLanguage("es_ES");
        const auto check = [](const RuleSpec& rule, const QString& text) {
            const Variables inputs = rule.sample(*unstartedWorld(lesson(), {}), Random());
            QCOMPARE(outputsOf(*readRule(rule, withRegionalPoints(text)), inputs),
                     outputsOf(*readRule(rule, text), inputs));
        };
        for (const RuleSpec& rule : lesson().rules) {
            for (const RuleExample& example : rule.examples) {
                check(rule, example.text);
            }
        }
        for (const Challenge& challenge : lesson().challenges) {
            check(ruleWithId(lesson(), challenge.rule),
                  challenge.start.isEmpty() ? challenge.solution : challenge.start);
        }
    }

    void everyExampleChangesWhatIsSeenWithoutTrouble()
    {
        for (const RuleSpec& rule : lesson().rules) {
            std::vector seen{outcomeOf(showcaseOf(rule, ""))};
            for (const RuleExample& example : rule.examples) {
                const Scene scene = showcaseOf(rule, example.text);
                const auto outcome = outcomeOf(scene);
                const bool isBuiltIn = example.text == builtInText(lesson(), rule);
                QVERIFY2(isBuiltIn || std::ranges::count(seen, outcome) == 0,
                         qPrintable(example.text));
                seen.push_back(outcome);
                const Timeline timeline =
                    playAtRandom(lesson(), scene, Random(3), scene.ticks + 60);
                QVERIFY2(!timeline.ruleTrouble(), qPrintable(example.text));
                const auto typed = rule.load(timeline.world());
                QCOMPARE(
                    plotsOf(rule, timeline.world(), inputsOf(timeline, rule).values, *typed, *typed)
                        .empty(),
                    rule.plotted.isEmpty());
            }
        }
    }

    void stepsAndPixelHistoriesTellOfTheRuleInUse()
    {
        for (const RuleSpec& rule : lesson().rules) {
            bool isStepped = false;
            std::set<const Step*> logged;
            for (const RuleExample& example : rule.examples) {
                const Scene scene = showcaseOf(rule, example.text);
                const Timeline timeline =
                    playAtRandom(lesson(), scene, Random(9), scene.ticks + 40);
                for (const StepRecord& record : stepsOf(timeline, scene.ticks)) {
                    checkStep(record, rule);
                    QVERIFY(!QTest::currentTestFailed());
                    isStepped = isStepped || record.step().formulas.contains(rule.id);
                    if (logged.insert(record.report.site.step).second) {
                        qCDebug(ownStepsLog).noquote()
                            << rule.id << record.step().id << sentenceOf(lesson(), record);
                    }
                }
                const PixelBuffer& canvas = timeline.canvas();
                for (int i = 1; i < 8; ++i) {
                    const QPoint pixel(canvas.width() * i / 8, canvas.height() * (8 - i) / 8);
                    for (const PixelStep& step :
                         pixelHistory(timeline.run(), timeline.ticks(), pixel)) {
                        QVERIFY(!step.sentence(lesson(), pixel).contains('{'));
                    }
                }
            }
            QVERIFY2(isStepped, qPrintable(rule.id));
        }
    }

    void aRuleChangedInMidRunReplaysAndReopensExactly()
    {
        for (const RuleSpec& rule : lesson().rules) {
            const Scene scene = showcaseOf(rule, "");
            Timeline timeline = playAtRandom(lesson(), scene, Random(5), scene.ticks + 20);
            const QImage builtIn = timeline.canvas().image();
            timeline.set(rule, rule.examples.back().text);
            const Timeline reopened(lesson(), parseScene(serializeScene(timeline.scene())));
            QCOMPARE(textOf(rule, reopened.world()), rule.examples.back().text);
            QCOMPARE(reopened.canvas().image(), timeline.canvas().image());
            QCOMPARE(timeline.freshScene().rules[rule.id].toString(), rule.examples.back().text);
            timeline.set(rule, "");
            QVERIFY2(rule.effect == Effect::Restart || timeline.canvas().image() == builtIn,
                     qPrintable(rule.id));
        }
    }

    void noWildRuleDoesHarm()
    {
        const int rounds = qEnvironmentVariableIsSet("PIXELAULA_THOROUGH") ? 200 : 8;
        for (const RuleSpec& rule : lesson().rules) {
            QStringList texts;
            for (const char* extreme : {"0", "1e300", "-1e300", "1e-300", "0/0"}) {
                QStringList lines;
                for (const RuleOutput& output : rule.outputs) {
                    lines << output.name + " = " + extreme;
                }
                texts << lines.join('\n');
            }
            for (int seed = 0; seed < rounds; ++seed) {
                texts << randomRule(rule.shape(), Random(seed));
            }
            for (const QString& text : texts) {
                const Scene scene = showcaseOf(rule, text);
                Timeline timeline = playAtRandom(lesson(), scene, Random(7), scene.ticks + 40);
                QVERIFY2(timeline.world().bytes() < 20'000'000, qPrintable(text));
                lookAtEverything(timeline);
                for (const Illustration& illustration : lesson().illustrations) {
                    illustration.figure(timeline.world());
                }
                timeline.seek(std::max(1, scene.ticks));
                for (const qint64 part : {1, 2, 3}) {
                    timeline.showStep(timeline.survey().count * part / 4);
                    checkStep(*timeline.step(), rule);
                    lookAtEverything(timeline);
                }
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(text));
            }
        }
    }

    void theArticlePutsAsideTheSameLinesInEveryLanguage()
    {
        static const QRegularExpression marker(R"(<!-- built-in: (.*) -->)");
        std::set<QStringList> markers;
        for (const QString& language : availableLanguages()) {
            QStringList found;
            for (const auto& match :
                 marker.globalMatch(QString(readFile(builtInArticlePath(lesson().id, language))))) {
                found += match.captured(1).split(' ');
            }
            markers.insert(found);
        }
        QCOMPARE(markers.size(), 1U);
        QVERIFY(!markers.begin()->isEmpty());
        const auto textWith = [](const Scene& scene) {
            return ArticleDocument(lesson(), {loadArticle(lesson(), "en")},
                                   *startWorld(lesson(), scene), {})
                .toPlainText();
        };
        QVERIFY(!textWith({}).contains("built-in"));
        for (const QString& id : std::set(markers.begin()->begin(), markers.begin()->end())) {
            const RuleSpec& rule = ruleWithId(lesson(), id);
            QVERIFY(textWith(showcaseOf(rule, rule.examples.back().text))
                        .contains("You have replaced the rule"));
        }
    }

    void eachChallengeIsSolvedButNotByItsStartOrANearMiss()
    {
        QCOMPARE(lesson().challenges.size(), 5U);
        for (const Challenge& challenge : lesson().challenges) {
            const QByteArray id = challenge.id.toUtf8();
            QVERIFY2(challenge.hints.size() >= 2, id);
            QVERIFY2(judge(lesson(), challenge, "// mine\n" + challenge.solution).solved, id);
            for (const QString& wrong : {challenge.start, challenge.nearMiss}) {
                const Judgement judgement = judge(lesson(), challenge, wrong);
                QVERIFY2(!judgement.solved && judgement.percent < 100 && !judgement.miss.isEmpty(),
                         id);
            }
            const auto differs = [&](const QString& text) {
                const Setup setup = setupOf(lesson(), challenge, text);
                checkSetup(lesson(), setup);
                Timeline timeline(lesson(), setup.scene);
                bool seen = timeline.canvas().image() != timeline.targetCanvas()->image();
                for (int tick = 0; tick < challenge.loop + 2 && challenge.loop > 0; ++tick) {
                    timeline.advance();
                    seen = seen || timeline.canvas().image() != timeline.targetCanvas()->image();
                }
                return seen;
            };
            QVERIFY2(differs(challenge.start) && !differs(challenge.solution), id);
        }
    }

    void theProjectStarts()
    {
        const Project& project = lesson().project;
        QVERIFY(project.rubric.size() >= 3 && !project.brief.isEmpty());
        QCOMPARE(project.start.lesson, lesson().id);
        QVERIFY(
            !ruleWithId(lesson(), project.rule).isIdle(Timeline(lesson(), project.start).world()));
    }

    void thePageIsShortAndInTheStudentsLanguage()
    {
        static const QRegularExpression comment(R"((?:^| )// (.*?)\r$)",
                                                QRegularExpression::MultilineOption);
        Scene allOwn = openingScene(lesson());
        std::vector<Scene> scenes{allOwn};
        for (const RuleSpec& rule : lesson().rules) {
            allOwn.rules[rule.id] = rule.examples.back().text;
            scenes.push_back(showcaseOf(rule, rule.examples.back().text));
        }
        scenes.push_back(allOwn);
        for (const Scene& scene : scenes) {
            const QString script = scriptOf(scene);
            QVERIFY2(script.count('\n') <= 220, qPrintable(QString::number(script.count('\n'))));
            QVERIFY(!script.contains("//@") && !script.contains("http") &&
                    !script.contains("null;"));
            const QString source = readFile(
                ":/pages/" + lesson().takeHome(*startWorld(lesson(), scene)).script + ".js");
            for (const auto& match : comment.globalMatch(QString(source).replace('\n', "\r\n"))) {
                for (const QString language : {"id", "es"}) {
                    QVERIFY2(translatedComment(match.captured(1), language) != match.captured(1),
                             qPrintable(match.captured(1)));
                }
            }
        }
    }
};

const bool rulesSuite = addSuite<RulesTest>();

} // namespace pixelaula::testing

#include "rules_test.moc"
