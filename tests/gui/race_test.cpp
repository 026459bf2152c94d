// The race dialog, with racers whose order is certain and with the lesson's own.
#include "core/language.h"
#include "support/scenes.h"
#include "support/settle.h"
#include "support/suite.h"
#include "widgets/race/race_dialog.h"

#include <QPushButton>
#include <QSemaphore>
#include <QTest>
#include <QThread>

#include <atomic>

namespace pixelaula::testing {

class RaceTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QStringList linesOf(const QDialog& dialog)
    {
        return dialog.findChild<QWidget*>("chart")->accessibleDescription().split(
            '\n', Qt::SkipEmptyParts);
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void theMedianIgnoresOneSlowFrame() { QCOMPARE(median({2, 900, 1, 3, 2.5}), 2.5); }

    void namesTheFastestInWordsAndRacesAgain()
    {
        std::atomic<int> frames = 0;
        RaceDialog dialog(nullptr, {{{"Test", "Tortoise"},
                                     [&] {
                                         ++frames;
                                         QThread::msleep(10);
                                     }},
                                    {{"Test", "Hare"}, [] { QThread::usleep(20); }}});
        dialog.show();
        auto* again = dialog.findChild<QPushButton*>("again");
        QTRY_VERIFY_WITH_TIMEOUT(again->isEnabled(), patience);
        const QStringList lines = linesOf(dialog);
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("Tortoise: ") && lines[0].endsWith("× as long"),
                 qPrintable(lines[0]));
        QVERIFY2(lines[1].startsWith("Hare: ") && lines[1].endsWith(" ms, fastest"),
                 qPrintable(lines[1]));

        const int firstRace = frames;
        QTest::mouseClick(again, Qt::LeftButton);
        QVERIFY(linesOf(dialog).isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(again->isEnabled(), patience);
        QCOMPARE(frames.load(), 2 * firstRace);
    }

    void answersAndClosesWhileARacerIsBusy()
    {
        QSemaphore gate;
        {
            RaceDialog dialog(nullptr, {{{"Test", "Stuck"}, [&] {
                                             gate.acquire();
                                             gate.release();
                                         }}});
            dialog.open();
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(!dialog.isVisible() && !dialog.findChild<QPushButton*>("again")->isEnabled());
        }
        gate.release();
        settle();
    }

    void racesTheBufferLessonInIndonesian()
    {
        setLanguage("id_ID");
        const Lesson& lesson = lessonOf("buffer");
        RaceDialog dialog(
            nullptr,
            findById(lesson.formulas, "frame")->racers(*startWorld(lesson, openingScene(lesson))));
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton*>("again")->isEnabled(), patience);
        QCOMPARE(dialog.windowTitle(), "Adu cepat");
        QCOMPARE(linesOf(dialog).size(), 3);
        QCOMPARE(linesOf(dialog).filter("tercepat").size(), 1);
    }
};

const bool raceSuite = addSuite<RaceTest>();

} // namespace pixelaula::testing

#include "race_test.moc"
