// Assignments: what students get, and how what they hand in is marked.
#include "classroom/assignments/assignment_paper.h"
#include "classroom/assignments/mark_table.h"
#include "classroom/practice/answers.h"
#include "classroom/practice/progress_store.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/language.h"
#include "core/numbers.h"
#include "lessons/catalog.h"
#include "support/practice.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class MarkingTest : public QObject {
    Q_OBJECT

    static constexpr auto teachersFile = TESTS_FOLDER "/formats/assignment-2.pixelaula";

    static Walkthrough assignment() { return readAssignment(teachersFile, allLessons()); }
    static HandIn stored()
    {
        return handInFromJson(parseDocument(readFile(TESTS_FOLDER "/formats/hand-in-2.pixelaula")));
    }

    static MarkBook marked(const std::vector<HandIn>& handIns)
    {
        HandInFolder folder;
        for (const HandIn& handIn : handIns) {
            folder.files.push_back({QString::number(folder.files.size()), handIn});
        }
        return {assignment(), allLessons(), folder};
    }

    static HandIn of(const Student& student, QMap<QString, Given> answers = {})
    {
        return {assignment().id, "Craters", student, {}, std::move(answers)};
    }

private slots:
    void cleanup()
    {
        setLanguage("en_US");
        forgetUser();
    }

    void theStoredHandInHasEveryAnswerRightInEveryLanguage()
    {
        QVERIFY(handInFromJson(parseDocument(serializeHandIn(stored()))) == stored());
        QVERIFY(walkthroughFromJson(parseDocument(serializeWalkthrough(assignment())),
                                    allLessons()) == assignment());
        for (const QString& language : availableLanguages()) {
            setLanguage(language);
            QCOMPARE(tableOf(marked({stored()})).at(1).join('|'),
                     "Student A|8B|12|2|2|2|3|1|1|?|?|11");
        }
    }

    void aCopiedFileHasAnotherStudentsNumbers()
    {
        HandIn copied = stored();
        copied.student = {"Student B", "8B", "13"};
        QCOMPARE(tableOf(marked({copied})).at(1).mid(3, 2), QStringList({"0", "0"}));
        QSet<int> variants;
        for (int number = 1; number <= homeworkVariants; ++number) {
            variants << variantFor({"Same name", "8B", QString::number(number)});
        }
        QCOMPARE(variants.size(), homeworkVariants);
        QCOMPARE(variantFor({"student  a", "8 b", "012"}), variantFor(stored().student));
    }

    void theStudentsCopyHoldsNoAnswersOrNotes()
    {
        const QByteArray copy = serializeWalkthrough(studentsCopy(assignment()));
        for (const char* secret :
             {"secret", "38.5", "\"answer\"", "tolerance", "model", "goal", "mistake"}) {
            QVERIFY2(!copy.contains(secret), secret);
        }
        QVERIFY(errorOf([&] {
                    checkCanBeMarked(walkthroughFromJson(parseDocument(copy), allLessons()));
                }).contains("students' copy"));
    }

    void practiceNeverRepeatsHomework_data() { addLessonRows(); }
    void practiceNeverRepeatsHomework()
    {
        QFETCH(QString, id);
        for (const Exercise& exercise : lessonOf(id).exercises) {
            std::array<QSet<QString>, 2> seen;
            for (int i = 0; i < 24; ++i) {
                const Question question =
                    drawQuestion(exercise, Random(i), static_cast<Heap>(i % 2));
                seen[i % 2]
                    << question.prompt + answerText(question) +
                           QString::number(question.figure.bounds.x()) + " " +
                           QString::number(question.figure.bounds.y()) +
                           question.showMe.scene.params.value("scale").toVariant().toString() +
                           question.showMe.scene.params.value("frames").toVariant().toString();
            }
            QVERIFY2(!seen[0].intersects(seen[1]) && seen[1].size() > 1, qPrintable(exercise.id));
        }
    }

    void eachLessonsOwnCanBeGivenAndPrinted_data() { addLessonRows(); }
    void eachLessonsOwnCanBeGivenAndPrinted()
    {
        QFETCH(QString, id);
        const Walkthrough ready = readAssignment(id, allLessons());
        QVERIFY(findGiven(ready.id, allLessons()) == ready);
        const std::vector<Worksheet> sheets = sheetsOf(ready, allLessons())({.variants = 2}, {});
        QCOMPARE(pdfPages(worksheetsPdf(sheets, Paper::A4)).size(), 4);
        for (const Worksheet::Item& item : sheets[0].items) {
            QVERIFY2(item.title.contains("Points: ") && !answerText(item.question).isEmpty(),
                     qPrintable(item.title));
        }
    }

    void theKeyGivesADrawnAnswerItself()
    {
        QCOMPARE(answerText({.kind = AnswerKind::Cells,
                             .cells = {10, 10, 9, 9},
                             .answer = {12, 11, 13, 11, 14, 11, 17, 11, 10, 12}}),
                 "y = 1: x = 2–4, 7\ny = 2: x = 0");
        QCOMPARE(answerText({.kind = AnswerKind::Points, .answer = {1.26, -3, 4, 5}}),
                 "(1.3, −3)  (4, 5)");
    }

    void theSummaryNamesWhatWasMissedAndTheCommonestMistake()
    {
        std::vector<HandIn> handIns{stored()};
        for (const char* number : {"1", "2", "3"}) {
            HandIn handIn = of({QString("Student ") + number, "8B", number}, stored().answers);
            const Question question = questionAt(assignment().stops[1], lessonOf("crater"),
                                                 handIn.assignment, variantFor(handIn.student));
            handIn.answers["a"].typed = QStringList(formatNumber(question.mistakes[1].answer[0]));
            handIns.push_back(handIn);
        }
        const QStringList summary = marked(handIns).summary();
        QCOMPARE(summary[0], "Missed most (3 of 4): 2. Work out the hit points");
        QVERIFY2(summary[1].startsWith("Commonest mistake (3 of 4): 2.") &&
                     summary[1].contains("square root"),
                 qPrintable(summary[1]));
    }

    void pointsLastUntilTheAnswerChanges()
    {
        marked({stored()}).givePoints(0, 6, 2.5);
        QCOMPARE(marked({stored()}).rows()[0].total(), 13.5);
        HandIn again = stored();
        again.answers["g"].words += " And more.";
        QCOMPARE(marked({again}).rows()[0].total(), 11);
    }

    void theCsvSuitsTheRegionAndKeepsTextAsText()
    {
        marked({stored()}).givePoints(0, 6, 2.5);
        const MarkBook book =
            marked({stored(), of({"=1+1", "8-2", "007"}), of({"Peña; \"B\", C", "9", "@x"})});
        const QByteArray others = "'=1+1;'8-2;'007;;;;;;;;;0\r\n";
        for (const char* language : {"id_ID", "es_ES", "es_MX"}) {
            setLanguage(language);
            const bool hasPoint = QByteArray(language) == "es_MX";
            const QByteArray csv = csvOf(book);
            QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
            QVERIFY2(csv.contains(hasPoint ? ",2.5,?,13.5\r\n" : ";2,5;?;13,5\r\n"), csv);
            QVERIFY2(csv.contains(QByteArray(others).replace(';', hasPoint ? ',' : ';')), csv);
            QVERIFY2(csv.contains("\"Peña; \"\"B\"\", C\"") && csv.contains("'@x"), csv);
        }
    }

    void theCommandNamesOddFilesAndMarksTheRest()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("8B/late");
        HandIn older = stored();
        older.time = older.time.addDays(-1);
        older.answers.remove("a");
        HandIn other = of({"Student C"});
        other.assignment = "another";
        writeFiles(
            {{folder.filePath("8B/late/DOC-0001"), serializeHandIn(stored())},
             {folder.filePath("z-older.pixelaula"), serializeHandIn(older)},
             {folder.filePath("other.pixelaula"), serializeHandIn(other)},
             {folder.filePath("cut.pixelaula"), serializeHandIn(stored()).left(90)},
             {folder.filePath("empty.pixelaula"), serializeWalkthrough(studentsCopy(assignment()))},
             {folder.filePath("photo.png"), readFile(":/icons/pixelaula.png")}});
        const QString csv = folder.filePath("marks.csv");
        const Outcome outcome =
            runProgram({"mark", teachersFile, folder.path(), "--out", csv, "--lang", "en_US"});
        QCOMPARE(outcome.exitCode, 0);
        for (const char* name :
             {"z-older", "other.pixelaula", "cut.pixelaula", "empty.pixelaula", "photo.png"}) {
            QVERIFY2(outcome.errors.contains(name), name);
        }
        QCOMPARE(outcome.errors.count('\n'), 5);
        QVERIFY(readFile(csv).endsWith(")\r\nStudent A,8B,12,2,2,2,3,1,1,?,?,11\r\n"));
        QCOMPARE(runProgram({"mark", teachersFile, folder.path(), "--out",
                             folder.filePath("other.pixelaula")})
                     .exitCode,
                 2);
        QVERIFY(runProgram({"mark", teachersFile, "--out", csv, "--lang", "en"})
                    .errors.contains("FOLDER is missing"));
    }

    void eachNameHasItsOwnProgressAndAReleasedFileOpensWhole()
    {
        QFile::copy(TESTS_FOLDER "/formats/progress-1.json", writableUserPath("progress.json"));
        const Results released = ProgressStore().results();
        QVERIFY(!released.list.empty());
        setCurrentStudent({"Student A"}, true);
        QVERIFY(ProgressStore().results() == released);
        ProgressStore().clear();
        setCurrentStudent({"../Student B"});
        QVERIFY(ProgressStore().results().list.empty());
        setCurrentStudent({});
        QVERIFY(ProgressStore().results() == released);
        QCOMPARE(knownStudents().size(), 2U);
    }
};

const bool markingSuite = addSuite<MarkingTest>();

} // namespace pixelaula::testing

#include "marking_test.moc"
