// A student's way through a set, and the file that remembers it.
#include "classroom/practice/practice.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "support/practice.h"
#include "support/suite.h"
#include "support/window.h"

#include <QLockFile>
#include <QTest>

namespace pixelaula::testing {

class ProgressTest : public QObject {
    Q_OBJECT

    static QString path() { return userPath("progress.json"); }
    static void solve(Practice& practice) { practice.check(practice.question().answer); }
    static Tally savedTally() { return tallyOf(ProgressStore().results().list); }

private slots:
    void init() { forgetUser(); }

    void opensVersion1()
    {
        writeFile(path(), readFile(TESTS_FOLDER "/formats/progress-1.json"));
        const Practice practice(quizLesson());
        QCOMPARE(practice.set(), 7);
        QCOMPARE(practice.number(), 3);
        QCOMPARE(practice.result().tries, 3);
        // One was right at the second try, which comes after a hint.
        QCOMPARE(tallyOf(practice.results()), (Tally{.tried = 3, .aided = 2}));
        const Results& results = practice.store().results();
        QVERIFY(parseResults(serializeResults(results)) == results);
    }

    void opensVersion2AndClearsItsChallenges()
    {
        writeFile(path(), readFile(TESTS_FOLDER "/formats/progress-2.json"));
        ProgressStore store;
        QVERIFY(
            (store.results().challenges["crater/double"] == ChallengeResult{1, true, "R = 2r"}));
        QVERIFY(parseResults(serializeResults(store.results())) == store.results());
        store.clear();
        QVERIFY(ProgressStore().results().challenges.isEmpty());
    }

    void countsTriesUntilItIsSolved()
    {
        Practice practice(quizLesson());
        practice.check({});
        practice.check({-1, -1});
        solve(practice);
        practice.check({-1, -1});
        practice.noteShown();
        QCOMPARE(practice.result().tries, 2);
        QCOMPARE(savedTally(), (Tally{.tried = 1, .aided = 1}));
    }

    void showMeIsRememberedAfterARestart()
    {
        Practice(quizLesson()).noteShown();
        Practice practice(quizLesson());
        solve(practice);
        QCOMPARE(savedTally(), (Tally{.tried = 1, .aided = 1}));
    }

    void keepsToOneKindAndSkipsWhatIsSolved()
    {
        Practice practice(quizLesson());
        practice.chooseKind(2);
        QCOMPARE(practice.number(), 3);
        solve(practice);
        practice.next();
        QCOMPARE(practice.number(), 8);
        QCOMPARE(numberOfQuestion(quizLesson(), practice.result().question), 8);
        practice.chooseKind(std::nullopt);
        practice.next();
        practice.next();
        QCOMPARE(practice.number(), 4);
    }

    void twoWindowsLoseNothing()
    {
        Practice first(quizLesson());
        Practice second(quizLesson());
        second.next();
        solve(first);
        solve(second);
        QCOMPARE(savedTally().unaided, 2);
    }

    void clearingReachesOtherWindowsAndKeepsTheSet()
    {
        Practice first(quizLesson());
        first.chooseSet(12);
        solve(first);
        first.next();
        Practice(quizLesson()).clearProgress();
        QVERIFY(first.refresh());
        QCOMPARE(first.number(), 1);
        QCOMPARE(savedTally(), Tally());
        QCOMPARE(Practice(quizLesson()).set(), 12);
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << readFile(TESTS_FOLDER "/formats/progress-1.json").left(200);
        QTest::newRow("a wrong field") << QByteArray(R"({"version":1,"sets":{},"results":[{}]})");
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        writeFile(path(), bytes);
        Practice practice(quizLesson());
        QVERIFY(practice.store().troubleText().contains("progress-damaged.json"));
        solve(practice);
        QCOMPARE(savedTally().unaided, 1);
        QCOMPARE(readFile(userPath("progress-damaged.json")), bytes);
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = R"({"version": 3})";
        writeFile(path(), newer);
        Practice practice(quizLesson());
        solve(practice);
        QVERIFY(practice.result().solved);
        QCOMPARE(practice.store().trouble(), ProgressStore::Trouble::Newer);
        QCOMPARE(readFile(path()), newer);
    }

    void changesWaitUntilTheFileIsFree()
    {
        Practice practice(quizLesson());
        QLockFile lock(path() + ".lock");
        QVERIFY(lock.lock());
        solve(practice);
        QVERIFY(practice.result().solved);
        QCOMPARE(practice.store().trouble(), ProgressStore::Trouble::Unsaved);
        lock.unlock();
        practice.refresh();
        QCOMPARE(practice.store().trouble(), ProgressStore::Trouble::None);
        QCOMPARE(savedTally().unaided, 1);
    }
};

const bool progressSuite = addSuite<ProgressTest>();

} // namespace pixelaula::testing

#include "progress_test.moc"
