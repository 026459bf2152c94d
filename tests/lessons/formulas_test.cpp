// In every lesson, the formulas, the sentences and the code that students read all agree.
#include "classroom/articles/article.h"
#include "core/files.h"
#include "core/json.h"
#include "core/language.h"
#include "engine/history.h"
#include "engine/listing.h"
#include "engine/source_lines.h"
#include "engine/typeset.h"
#include "support/calculator.h"
#include "support/scenes.h"
#include "support/steps.h"
#include "support/suite.h"

#include <QDir>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace pixelaula::testing {

/// QT_LOGGING_RULES=steps.debug=true prints one example of each step, as a student meets it.
Q_LOGGING_CATEGORY(stepsLog, "steps", QtWarningMsg)

class FormulasTest : public QObject {
    Q_OBJECT

    static const Lesson& lesson()
    {
        QFETCH_GLOBAL(QString, id);
        return lessonOf(id);
    }

    static QStringList allFormulas()
    {
        QStringList ids;
        for (const Formula& formula : lesson().formulas) {
            ids << formula.id;
        }
        return ids;
    }

    static QStringList ruleFiles()
    {
        QStringList files = listedFiles().filter("/rules/");
        files.removeIf([](const QString& file) {
            return file.startsWith("src/lessons/") && file.section('/', 2, 2) != lesson().id;
        });
        return files;
    }

    static void checkOnCalculator(const Card& card)
    {
        if (!card.formula->equation || !card.situation) {
            return;
        }
        for (const TypesetLine& line : typesetLines(lesson(), card, Ground::Light)) {
            const double wanted = line.isTest ? line.result == "yes" : calculate(line.result);
            const double slack = 0.5 * std::pow(10, -card.formula->decimals) + 1e-7;
            QVERIFY2(std::abs(calculate(line.numbers) - wanted) <= slack,
                     qPrintable(card.formula->id + ": " + line.numbers + " = " + line.result));
        }
    }

    /// What the simulation reported is what the card works out, and so what the sentence says.
    static void checkAgainstReport(const StepRecord& record)
    {
        const Variables reported = record.reported();
        const Variables all = variablesOf(lesson(), record);
        for (const QString& id : record.step().formulas) {
            const QByteArray where = (record.step().id + ", " + id + ": ").toUtf8();
            const Formula* formula = findById(lesson().formulas, id);
            QVERIFY2(formula != nullptr, where);
            for (const QString& input : inputsOf(*formula)) {
                QVERIFY2(all.find(input) != nullptr, where + "no " + input.toUtf8());
            }
            checkOnCalculator({formula, Situation{all}});
            for (const Equation::Line& line : formula->equation.lines()) {
                const Variable* said = reported.find(line.name);
                QVERIFY2(said == nullptr || std::abs(said->number - all[line.name]) < 1e-6,
                         where + line.name.toUtf8());
            }
        }
        for (const Variable& variable : reported) {
            QVERIFY2(std::abs(all.at(variable.name).number - variable.number) < 1e-6 ||
                         !all.at(variable.name).word.isNull(),
                     qPrintable(record.step().id + " changes " + variable.name));
        }
        QVERIFY2(!sentenceOf(lesson(), record).contains('{'),
                 qPrintable(sentenceOf(lesson(), record)));
    }

    static void checkMarkedLine(const StepRecord& record)
    {
        const QStringList source = sourceLines(record.file());
        const LineSpan span = linesReportedBy(source, record.line(), record.step().isVerdict);
        const QString code =
            source.mid(span.first - 1, span.last - span.first + 1).join(' ').simplified();
        const QByteArray where = (record.step().id + ": " + record.file() + ": " + code).toUtf8();
        qCDebug(stepsLog).noquote() << where << "\n   " << sentenceOf(lesson(), record);
        QVERIFY2(isRuleFile(record.file()), where);
        QVERIFY2(std::ranges::any_of(
                     listingOf(record.file()),
                     [&](const ListingLine& line) { return span.contains(line.number); }),
                 where);
        QVERIFY2(!record.step().isVerdict || code.contains("if ("), where);
    }

    /// No symbol has two values, among the cards and their sliders.
    static void checkOneMoment(const Timeline& timeline, const QStringList& formulas)
    {
        for (const Card& card : cardsAt(timeline, formulas)) {
            checkOnCalculator(card);
            QVERIFY2(card.situation || !card.ofStep, qPrintable(card.formula->id));
            Formula inView{.sliders = card.formula->sliders};
            inView.sliders.removeIf(
                [&](const QString& id) { return card.idleSliders.contains(id); });
            for (const Variable& slider : sliderValues(lesson(), inView, timeline.world())) {
                const bool isInput =
                    card.situation && inputsOf(*card.formula).contains(slider.name);
                QVERIFY2(!isInput ||
                             std::abs(card.situation->values[slider.name] - slider.number) < 1e-9,
                         qPrintable(card.formula->id + " and its slider differ on " + slider.name));
            }
        }
    }

    /// Whether the card prints other numbers when that parameter is at one of its ends.
    static bool answersTo(const Formula& formula, const Parameter& parameter, Scene scene)
    {
        const auto printed = [&] {
            const Timeline timeline(lesson(), scene);
            return typesetCard(lesson(), cardsAt(timeline, {formula.id}).front(), Ground::Light);
        };
        const QString usual = printed();
        return std::ranges::any_of(std::array{parameter.min, parameter.max}, [&](double value) {
            scene.params[parameter.id] = parameter.toJson(value);
            return printed() != usual;
        });
    }

private slots:
    void initTestCase_data() { addLessonRows(); }

    void eachTreeEvaluatesToWhatTheNativeCallGives()
    {
        Random random(1);
        for (const Formula& formula : lesson().formulas) {
            for (int round = 0; formula.equation && round < 200; ++round) {
                Variables inputs;
                std::vector<double> numbers;
                for (const QString& name : formula.equation.inputs()) {
                    numbers.push_back(round % 2 == 0 ? random.between(0, 1.5)
                                                     : random.whole(-5, 40));
                    inputs.merge({{name, numbers.back()}});
                }
                const std::vector<double> native = formula.equation.callNatively(numbers);
                for (size_t i = 0; i < native.size(); ++i) {
                    const double value = formula.equation.outputs()[i].term.evaluate(inputs);
                    QVERIFY2(value == native[i] || (std::isnan(value) && std::isnan(native[i])),
                             qPrintable(formula.id));
                }
            }
        }
    }

    void atEveryStepTheCardsCheckOnACalculatorAndAgreeWithTheSentence()
    {
        std::set<const Step*> met;
        for (const Scene& scene : scenesOf(lesson())) {
            Timeline timeline = playAtRandom(lesson(), scene, Random(9), scene.ticks + 150);
            for (const StepRecord& record : stepsOf(timeline, scene.ticks)) {
                checkAgainstReport(record);
                if (met.insert(record.report.site.step).second) {
                    checkMarkedLine(record);
                    timeline.seek(record.tick + 1);
                    timeline.showStep(record.index);
                    checkOneMoment(timeline, record.step().formulas + allFormulas());
                }
                QVERIFY(!QTest::currentTestFailed());
            }
        }
        QVERIFY(met.size() > lesson().operations.size());
    }

    void betweenStepsTheCardsCheckToo()
    {
        for (const Scene& scene : scenesOf(lesson())) {
            Timeline timeline = playAtRandom(lesson(), scene, Random(4), scene.ticks + 150);
            for (int ticks = scene.ticks; ticks < scene.ticks + 150; ticks += 7) {
                timeline.seek(ticks);
                for (const Formula& formula : lesson().formulas) {
                    checkOneMoment(timeline, {formula.id});
                    checkOnCalculator(exampleCard(lesson(), formula, timeline.world()));
                }
                QVERIFY(!QTest::currentTestFailed());
            }
        }
    }

    void cardsInViewNeverShowTwoValuesOfOneSymbol()
    {
        for (const Scene& scene : scenesOf(lesson())) {
            Variables shown;
            for (const Card& card : cardsAt(Timeline(lesson(), scene), allFormulas())) {
                for (const QString& name :
                     card.situation ? inputsOf(*card.formula) : QStringList()) {
                    const Variable& value = card.situation->values.at(name);
                    QVERIFY2(shown.find(name) == nullptr ||
                                 shown.at(name).toString(5) == value.toString(5),
                             qPrintable(name));
                    shown.merge({value});
                }
            }
        }
    }

    void theFirstCardOfEveryTryItHasNumbers()
    {
        for (const Setup& setup : sectionSetups(lesson())) {
            const Card first = cardsAt(Timeline(lesson(), setup.scene), setup.formulas).front();
            QVERIFY2(first.situation || !first.formula->hasMaths(), qPrintable(first.formula->id));
        }
    }

    void everySliderUnderAFormulaChangesIt()
    {
        for (const Formula& formula : lesson().formulas) {
            for (const QString& id : formula.equation ? formula.sliders : QStringList()) {
                const Parameter& parameter = parameterNamed(lesson(), id);
                QVERIFY2(inputsOf(formula).contains(parameter.symbol) ||
                             std::ranges::any_of(scenesOf(lesson()),
                                                 [&](const Scene& scene) {
                                                     return answersTo(formula, parameter, scene);
                                                 }),
                         qPrintable(formula.id + ": " + id));
            }
        }
    }

    void noTextRestatesADecimalOrAPercentage()
    {
        const QString context = lesson().id.left(1).toUpper() + lesson().id.mid(1);
        const QString catalogue = QString(readFile(TESTS_FOLDER "/../translations/pixelaula_es.ts"))
                                      .section("<name>" + context + "</name>", 1)
                                      .section("</context>", 0, 0);
        QVERIFY(!catalogue.isEmpty());
        const QRegularExpressionMatch found =
            QRegularExpression(R"(.*(\d[.,]\d|\d ?%).*)").match(catalogue);
        QVERIFY2(!found.hasMatch(), qPrintable(found.captured()));
    }

    void hasTheSameShapeAsTheOthers()
    {
        const QDir folder(TESTS_FOLDER "/../src/lessons/" + lesson().id);
        QCOMPARE(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList({"drawing", "exercises", "explain", "rules"}));
        for (const char* file : {"lesson.cpp", "settings.h", "world.h", "world.cpp", "input.cpp",
                                 "rules/rules.h", "rules/draw.cpp", "drawing/drawing.cpp",
                                 "explain/explain.h", "explain/parameters.cpp", "explain/steps.h",
                                 "explain/cards.cpp", "explain/overlays.cpp", "explain/figures.cpp",
                                 "explain/facts.cpp", "exercises/exercises.cpp"}) {
            QVERIFY2(folder.exists(file), file);
        }
    }

    void noListingShowsTracingOrWhatItLeftBehind()
    {
        static const QRegularExpression unwanted(
            R"([tT]race|steps::|thread_local|Q_[A-Z]+|\{\s*\n\s*\})");
        for (const QString& file : ruleFiles()) {
            QStringList lines;
            for (const ListingLine& line : listingOf(file)) {
                lines << line.code;
                QVERIFY2(shownLines(line, "en", 80).last().size() <= 80, qPrintable(line.code));
            }
            const QRegularExpressionMatch found = unwanted.match(lines.join('\n'));
            QVERIFY2(!found.hasMatch(), qPrintable(file + ": " + found.captured()));
        }
    }

    void everyCommentOfTheRulesIsTranslated()
    {
        QStringList comments;
        for (const QString& file : ruleFiles()) {
            for (const ListingLine& line : listingOf(file)) {
                comments << line.comment;
            }
        }
        comments.removeAll("");
        QStringList missing;
        for (const QString& language : availableLanguages()) {
            std::ranges::copy_if(
                comments, std::back_inserter(missing), [&](const QString& comment) {
                    return language != "en" && translatedComment(comment, language) == comment;
                });
        }
        missing.removeDuplicates();
        for (const QString& comment : missing) {
            qWarning("Untranslated: %s", qUtf8Printable(comment));
        }
        QVERIFY(missing.isEmpty());
        for (const QString& comment :
             json::parse(readFile(":/comments/" + lesson().id + ".json")).keys()) {
            QVERIFY2(comments.contains(comment), qPrintable("Stale: " + comment));
        }
    }

    void everyPixelHasAHistoryThatEndsInItsColour()
    {
        Random random(2);
        for (Scene scene : scenesOf(lesson())) {
            scene.step.reset();
            const Timeline timeline = playAtRandom(lesson(), scene, Random(9), scene.ticks + 30);
            const PixelBuffer& canvas = timeline.canvas();
            for (int i = 0; i < 25; ++i) {
                const int x = random.whole(0, canvas.width() - 1);
                const QPoint pixel(x, random.whole(0, canvas.height() - 1));
                const std::vector<PixelStep> history =
                    pixelHistory(timeline.run(), timeline.ticks(), pixel);
                QVERIFY(!history.empty() || canvas.at(pixel) == transparent);
                for (const PixelStep& step : history) {
                    QVERIFY2(!step.sentence(lesson(), pixel).contains('{'),
                             qPrintable(step.sentence(lesson(), pixel)));
                }
                if (!history.empty() && history.back().change) {
                    QCOMPARE(history.back().change->second, canvas.at(pixel));
                }
            }
        }
    }

    void aCopyOfTheReleasedArticleStillOpensWithItsCode()
    {
        const Article article = parseArticle(
            readFile(TESTS_FOLDER "/formats/article-1-" + lesson().id + ".md"), lesson());
        QVERIFY(article.sections.size() > 5);
        for (const Section& section : article.sections) {
            for (const Link& link : section.links) {
                QVERIFY2(link.kind != Link::Kind::Code || link.listing().size() > 2,
                         qPrintable(link.name));
            }
        }
    }

    void everyReleasedFunctionIsFoundOrSaidToBeGone()
    {
        const QJsonObject released =
            json::parse(readFile(TESTS_FOLDER "/formats/functions-1.json"));
        QStringList lost;
        for (const QString& file : released.keys()) {
            const bool isOwn = file.section('/', 2, 2) == lesson().id ||
                               (!file.startsWith("src/lessons/") && lesson().id == "buffer");
            for (const QString& function :
                 isOwn ? released[file].toString().split(' ') : QStringList()) {
                if (Link{Link::Kind::Code, file + '#' + function}.listing().empty()) {
                    lost << file + '#' + function;
                }
            }
        }
        QVERIFY2(lost.isEmpty(), qPrintable(lost.join('\n')));
    }

    void everyReleasedNameStillLeadsSomewhere()
    {
        const QJsonObject released = json::parse(readFile(TESTS_FOLDER "/formats/names-1.json"))
                                         .value(lesson().id)
                                         .toObject();
        QString article = "# Every name\n\n";
        for (const QString kind : {"formula", "figure", "value", "step", "try"}) {
            for (const QString& name : json::texts(released[kind], kind)) {
                article += QString(kind == "formula" || kind == "figure" ? "!" : "") + "[x](" +
                           kind + ":" + name + ")\n\n";
            }
        }
        QCOMPARE(errorOf([&] { parseArticle(article.toUtf8(), lesson()); }), "");
        for (const QString& name : json::texts(released["overlay"], "overlay")) {
            QVERIFY2(findById(lesson().overlays, name) != nullptr, qPrintable(name));
        }
        for (const QString& name : json::texts(released["exercise"], "exercise")) {
            QVERIFY2(findById(lesson().exercises, name) != nullptr, qPrintable(name));
        }
    }
};

const bool formulasSuite = addSuite<FormulasTest>();

} // namespace pixelaula::testing

#include "formulas_test.moc"
