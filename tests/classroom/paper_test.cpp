// Worksheets, keys, lesson plans and result sheets, and `pixelaula worksheet`.
#include "classroom/practice/lesson_plan.h"
#include "classroom/practice/paper_table.h"
#include "classroom/practice/result_sheet.h"
#include "classroom/practice/worksheet.h"
#include "core/files.h"
#include "core/language.h"
#include "lessons/catalog.h"
#include "support/practice.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>

namespace pixelaula::testing {

class PaperTest : public QObject {
    Q_OBJECT

    static constexpr QSize a4{595, 842};
    static constexpr QSize letter{612, 792};

    static QMap<QString, QSize> paperByRegion()
    {
        return {{"id_ID", a4}, {"es_ES", a4}, {"es_MX", letter}, {"en_US", letter}, {"en_ID", a4}};
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void eachVariantIsOnePage_data() { addLessonRows(); }
    void eachVariantIsOnePage()
    {
        QFETCH(QString, id);
        const QMap<QString, QSize> papers = paperByRegion();
        for (const auto& [region, paper] : papers.asKeyValueRange()) {
            setLanguage(region);
            const std::vector<Worksheet> sheets = composeWorksheets(lessonOf(id), 1, usualVariants);
            QVERIFY(sheets.front().items.size() >= 4);
            QCOMPARE(pdfPages(worksheetsPdf(sheets, regionalPaper())),
                     QList<QSize>(usualVariants, paper));
            const QList<QSize> key = pdfPages(answerKeyPdf(sheets, regionalPaper()));
            QVERIFY(key.size() <= usualVariants / 2);
            QCOMPARE(key.value(0), paper);
        }
    }

    void paperAsksNothingThatTheScreenGivesAway_data() { addLessonRows(); }
    void paperAsksNothingThatTheScreenGivesAway()
    {
        QFETCH(QString, id);
        const Lesson& lesson = lessonOf(id);
        for (const int set : {firstSet, 2, 77}) {
            std::vector<Question> shown;
            for (int number = 1;
                 number <= PaperQuestions::roundsOnScreen * std::ssize(lesson.exercises);
                 ++number) {
                for (const int onScreen : {firstSet, set}) {
                    shown.push_back(askQuestion(lesson, keyOfQuestion(lesson, onScreen, number)));
                }
            }
            for (const Worksheet& sheet : composeWorksheets(lesson, set, 36)) {
                for (const auto& [title, question] : sheet.items) {
                    QVERIFY(question.kind != AnswerKind::Goal);
                    const auto isTheSame = [&question = question](const Question& other) {
                        return other.prompt == question.prompt && other.labels == question.labels &&
                               other.answer == question.answer &&
                               other.figure.bounds == question.figure.bounds;
                    };
                    QVERIFY2(std::ranges::none_of(shown, isTheSame), qPrintable(title));
                }
            }
        }
    }

    void theSystemsRegionChoosesThePaperInAnyLanguage()
    {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([usual = qgetenv("LC_ALL")] { qputenv("LC_ALL", usual); });
        for (const auto& [system, words, paper] :
             {std::tuple{"id_ID.UTF-8", "--lang en", a4},
              {"en_ID.UTF-8", "--variants 4", a4},
              {"es_MX.UTF-8", "--lang id", letter},
              {"es_MX.UTF-8", "--paper F4", QSize(609, 935)}}) {
            qputenv("LC_ALL", system);
            QCOMPARE(
                runProgram(QStringList{"worksheet", "snake", "--out", folder.filePath("a.pdf")} +
                           QString(words).split(' '))
                    .exitCode,
                0);
            QCOMPARE(pdfPages(readFile(folder.filePath("a.pdf"))), QList<QSize>(4, paper));
        }
    }

    void aReadyPlanIsOnePage_data() { addLessonRows(); }
    void aReadyPlanIsOnePage()
    {
        QFETCH(QString, id);
        const QMap<QString, QSize> papers = paperByRegion();
        for (const auto& [region, paper] : papers.asKeyValueRange()) {
            setLanguage(region);
            QCOMPARE(
                pdfPages(documentPdf(lessonPlanOf(readyWalkthrough(lessonOf(id)), allLessons()),
                                     regionalPaper())),
                QList<QSize>{paper});
        }
    }

    void aLongPlanRunsOn()
    {
        QCOMPARE(pdfPages(documentPdf(lessonPlanOf({}, {}), Paper::A4)).size(), 1);
        QVERIFY(pdfPages(documentPdf(lessonPlanOf({.stops = {60, Stop{{{.lesson = "crater"}}}}},
                                                  allLessons()),
                                     Paper::A4))
                    .size() > 1);
    }

    void aUsersWordsStayText()
    {
        QTextDocument document;
        document.setHtml(plainHtml("a <b> & c\n<img src='x'>"));
        QCOMPARE(document.toPlainText(), "a <b> & c\n<img src='x'>");
    }

    void aResultSheetGrowsWithTheResults()
    {
        Results results;
        results.noteTry({"buffer", 1, "withdrawn"}, true);
        const auto pages = [&] {
            return pdfPages(
                       resultSheetPdf(quizLesson(), results.list, "A", {2027, 1, 2}, Paper::A4))
                .size();
        };
        QCOMPARE(pages(), 1);
        for (int number = 1; number <= 50; ++number) {
            results.noteTry(keyOfQuestion(quizLesson(), 1, number), true);
        }
        QCOMPARE(pages(), 2);
    }

    void cancellingLeavesNoFile()
    {
        const QTemporaryDir folder;
        const WorksheetOrder order{.path = folder.filePath("a"), .keyPath = folder.filePath("b")};
        const Progress stopsLate([](double done) { return done < 0.9; });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 writeWorksheets(exercisesOf(quizLesson()), order, stopsLate));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theCommandWritesBothFiles()
    {
        const QTemporaryDir folder;
        const Outcome outcome =
            runProgram({"worksheet", "buffer", "--out", folder.filePath("a.pdf"), "--key",
                        folder.filePath("b.pdf"), "--variants", "3", "--lang", "id_ID"});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(pdfPages(readFile(folder.filePath("a.pdf"))), QList<QSize>(3, a4));
        QCOMPARE(pdfPages(readFile(folder.filePath("b.pdf"))).value(0), a4);
    }

    void theCommandRefuses_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("named");
        QTest::newRow("an unknown lesson") << "pong --out @/a.pdf" << "pong";
        QTest::newRow("no output") << "buffer" << "--out";
        QTest::newRow("no variants") << "buffer --out @/a.pdf --variants 0" << "--variants";
        QTest::newRow("an unknown paper") << "buffer --out @/a.pdf --paper a3" << "f4";
        QTest::newRow("too many") << "buffer --out @/a.pdf --variants 501" << "500";
        QTest::newRow("a word for a seed") << "buffer --out @/a.pdf --seed x" << "--seed";
        QTest::newRow("one file twice") << "buffer --out @/a.pdf --key @/./a.pdf" << "replace";
        QTest::newRow("only the case differs") << "buffer --out @/a.pdf --key @/A.pdf" << "replace";
        QTest::newRow("no folder for the key")
            << "buffer --out @/a.pdf --key @/no/b.pdf" << "b.pdf";
    }

    void theCommandRefuses()
    {
        QFETCH(QString, words);
        QFETCH(QString, named);
        const QTemporaryDir folder;
        const Outcome outcome = runProgram(
            ("worksheet --lang en " + words).split(' ').replaceInStrings("@", folder.path()));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

const bool paperSuite = addSuite<PaperTest>();

} // namespace pixelaula::testing

#include "paper_test.moc"
