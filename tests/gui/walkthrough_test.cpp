// A teacher with a clicker, and a teacher who makes a walkthrough.
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/language.h"
#include "lessons/catalog.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace pixelaula::testing {

class WalkthroughTest : public QObject {
    Q_OBJECT

    static void addStop(Window& window, const QString& caption)
    {
        window.click("add");
        QTest::keyClicks(window.focusWidget(), caption);
    }

    static QString captionOf(Window& window) { return window.part<QLabel>("caption")->text(); }

    static QStringList drafts() { return QDir(userPath("drafts")).entryList({"*.pixelaula"}); }

    static QString leaveDraft(const QString& name)
    {
        const QString path = writableUserPath("drafts/" + name + ".pixelaula");
        writeFile(path, readFile(":/walkthroughs/crater.pixelaula"));
        return path;
    }

private slots:
    void cleanup() { forgetUser(); }

    void aClickerRunsEveryStopInEveryLanguage_data() { addLessonRows(); }
    void aClickerRunsEveryStopInEveryLanguage()
    {
        QFETCH(QString, id);
        Window window(id);
        window.press(Qt::Key_F5);
        QVERIFY(window.isFullScreen() && window.menuBar()->isHidden());
        for (const QString& language : availableLanguages()) {
            setLanguage(language);
            const Walkthrough ready = readyWalkthrough(lessonOf(id));
            int minutes = 0;
            for (const Stop& stop : ready.stops) {
                window.press(Qt::Key_PageDown);
                QCOMPARE(captionOf(window), stop.caption.toString());
                const Setup shown = window.page().stage().setup();
                QCOMPARE(shown.covered, stop.setup.covered);
                QCOMPARE(shown.scene.step.value_or(StepAddress()).operation,
                         stop.setup.scene.step.value_or(StepAddress()).operation);
                for (const Wording& wording : {stop.caption, stop.goal, stop.mistake}) {
                    QVERIFY(language == "en" || wording.toString() != wording.byLanguage["en"]);
                }
                minutes += stop.minutes;
            }
            window.press(Qt::Key_PageDown);
            QVERIFY(captionOf(window) != ready.stops.back().caption.toString());
            QCOMPARE(minutes, 20);
            QVERIFY(std::ranges::count(ready.stops, true, &Stop::predict) >= 2);
            window.guide().close();
        }
        window.press(Qt::Key_B);
        QVERIFY(!window.canvas().isVisible());
        window.press(Qt::Key_B);
        window.press(Qt::Key_Escape);
        QVERIFY(window.canvas().isVisible() && !window.isFullScreen());
        QCOMPARE(currentTheme().percent, 100);
    }

    void aTeacherMakesSavesAndReopensOne()
    {
        const QTemporaryDir folder;
        Window window("crater");
        window.trigger("newWalkthroughAction");
        addStop(window, "Before <b>the</b> shot");
        window.clickCanvas({160, 40});
        window.click("cover");
        const QImage shot = window.timeline().canvas().image().copy();
        addStop(window, "After");
        window.tabs().open("snake");
        addStop(window, "A mistake");
        window.click("remove");
        window.click("undo");
        QCOMPARE(window.part<QListWidget>("stops")->count(), 3);
        window.click("redo");
        window.click("up");
        answering({pressing(QMessageBox::RejectRole)}, [&] { QVERIFY(!window.quit()); });
        answering({pressing(QMessageBox::AcceptRole), choosingFile(folder.filePath("mine"))}, [&] {
            window.click("done");
            QTest::qWait(1);
        });
        QVERIFY(!window.guide().isOpen());

        window.trigger("language:es");
        window.openFile(folder.filePath("mine.pixelaula"));
        QCOMPARE(captionOf(window), "After");
        QVERIFY(window.part<QLabel>("maths")->text().contains('?'));
        window.clickCanvas({30, 110});
        window.press(Qt::Key_H);
        QVERIFY(!window.part<QLabel>("maths")->text().contains('?'));
        window.press(Qt::Key_PageDown);
        QCOMPARE(captionOf(window), "Before <b>the</b> shot");
        QCOMPARE(window.part<QLabel>("caption")->textFormat(), Qt::PlainText);
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.timeline().canvas().image(), shot);
    }

    void aCaptionKeepsItsOtherLanguages()
    {
        Window window("buffer");
        window.trigger("language:id");
        window.trigger("newWalkthroughAction");
        addStop(window, "Api");
        window.trigger("language:es");
        window.part<QPlainTextEdit>("caption")->selectAll();
        QTest::keyClicks(window.part<QPlainTextEdit>("caption"), "Fuego");
        QCOMPARE(captionOf(window), "Fuego");
        window.trigger("language:id");
        QCOMPARE(captionOf(window), "Api");
    }

    void unsavedWorkSurvivesACrashButIsNotTakenFromARunningCopy()
    {
        {
            Window window("buffer");
            window.trigger("newWalkthroughAction");
            addStop(window, "Not saved");
            QTRY_COMPARE(drafts().size(), 1);
            QVERIFY(findOrphans(allLessons()).found.empty());
        }
        settle();
        Window window;
        answering({clicking("Open it")}, [&] { window.guide().recover(); });
        QCOMPARE(captionOf(window), "Not saved");
        answering({clicking("Discard")}, [&] { window.close(); });
        QTRY_VERIFY(!window.isVisible());
        QCOMPARE(drafts().size(), 0);
    }

    void aDamagedDraftIsToldOfOnceAndHidesNoGoodOne()
    {
        leaveDraft("good");
        writeFile(writableUserPath("drafts/bad.pixelaula"), "{\"version\": 1, \"sto");
        Window window;
        QString message;
        answering({pressing(QMessageBox::AcceptRole, &message), clicking("Ask me next time")},
                  [&] { window.guide().recover(); });
        QVERIFY2(message.contains("bad.pixelaula"), qPrintable(message));
        QVERIFY(QFile::exists(userPath("damaged/bad.pixelaula")));
        answering({clicking("Open it")}, [&] { window.guide().recover(); });
        QVERIFY(window.guide().isEditing());
    }

    void aDraftFromAnotherComputerIsOfferedEvenBesideAFile()
    {
        writeFile(leaveDraft("moved") + ".lock", "4242\npixelaula\nlab-7\n0123456789abcdef\n\n");
        Window window;
        window.setPresenting(true);
        window.openFile(":/walkthroughs/snake.pixelaula");
        answering({clicking("Open it")}, [&] { window.guide().recover(); });
        QVERIFY(window.guide().isEditing() && window.guide().isModified());
        QCOMPARE(window.tabs().lesson().id, "crater");
        window.setPresenting(false);
    }
};

const bool walkthroughSuite = addSuite<WalkthroughTest>();

} // namespace pixelaula::testing

#include "walkthrough_test.moc"
