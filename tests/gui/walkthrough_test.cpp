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
            QVERIFY(window.guide().close());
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
        answering({pressing(QMessageBox::RejectRole)}, [&] { QVERIFY(!window.close()); });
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

    void unsavedWorkSurvivesACrashButIsNotTakenFromARunningCopy()
    {
        {
            Window window("buffer");
            window.trigger("newWalkthroughAction");
            addStop(window, "Not saved");
            QTRY_COMPARE(QDir(userPath("drafts")).entryList({"*.pixelaula"}).size(), 1);
            QVERIFY(WalkthroughDraft::recover(allLessons()) == nullptr);
        }
        Window window;
        answering({pressing(QMessageBox::AcceptRole)}, [&] { window.guide().recover(); });
        QCOMPARE(captionOf(window), "Not saved");
        answering({pressing(QMessageBox::DestructiveRole)}, [&] { QVERIFY(window.close()); });
        QVERIFY(WalkthroughDraft::recover(allLessons()) == nullptr);
    }
};

const bool walkthroughSuite = addSuite<WalkthroughTest>();

} // namespace pixelaula::testing

#include "walkthrough_test.moc"
