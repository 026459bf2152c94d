// Work that lasts leaves the window in use, and stops when it is cancelled or has gone stale.
#include "core/files.h"
#include "core/image_file.h"
#include "core/slices.h"
#include "engine/recording.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSlider>
#include <QThread>

namespace pixelaula::testing {

class LongWorkTest : public QObject {
    Q_OBJECT

    /// It ends only by being stopped.
    static void replayForEver(Timeline& timeline)
    {
        timeline.seek(50);
        while (true) {
            timeline.progress().update(1, 2);
            QThread::msleep(1);
        }
    }

    static QAbstractButton* cancelButton(const QWidget& window)
    {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>("cancel")) {
            if (button->isVisible()) {
                return button;
            }
        }
        return nullptr;
    }

private slots:
    void cleanup() { forgetUser(); }

    void aSliderAnswersDuringAReplayAndCancelTakesAllBack()
    {
        Window window("crater");
        window.clickCanvas({60, 50});
        const Scene before = window.timeline().scene();
        auto* slider = window.part<QSlider>("param:baseHp");
        const int position = slider->value();
        window.player().replayer().ask({replayForEver});
        QTest::keyClick(slider, Qt::Key_End);
        QTRY_VERIFY(cancelButton(window) != nullptr);
        QCOMPARE(slider->value(), slider->maximum());
        cancelButton(window)->click();
        QVERIFY(window.timeline().scene() == before && cancelButton(window) == nullptr);
        QCOMPARE(slider->value(), position);
    }

    void aLaterValueDropsTheReplayOfAnEarlierOne()
    {
        Window window("crater");
        auto* slider = window.part<QSlider>("param:hardness");
        int edits = 0;
        connect(&window.player(), &Player::edited, this, [&] { ++edits; });
        window.player().replayer().ask({.change = replayForEver, .subject = "param:hardness"});
        for (int position = 1; position <= 20; ++position) {
            slider->setValue(position);
        }
        QTRY_COMPARE(edits, 1);
        QCOMPARE(window.timeline().ticks(), 1);
        QCOMPARE(slider->value(), 20);
    }

    void theWayBackDoesNotWaitForAVisitsReplay()
    {
        Window window("crater");
        window.tryIt("hp");
        auto* back = window.part<QAbstractButton>("goBack");
        window.player().replayer().ask({replayForEver});
        QTRY_VERIFY(cancelButton(window) != nullptr);
        back->click();
        QVERIFY(!window.player().isVisiting());
    }

    void aCancelledExportOpensNoDialog()
    {
        Window window("sheet");
        window.player().load({.lesson = "sheet", .params = {{"frames", 900}, {"frameSize", 256}}});
        settle();
        // At once, so that no computer is quick enough to finish first.
        window.findChild<QAction*>("exportAction")->trigger();
        window.findChild<QDialog*>("progress")->reject();
        QCOMPARE(frontDialog(), nullptr);
    }

    void bakingAndCodecsStopPartWay()
    {
        const Progress stopsEarly([](double done) { return done < 0.01; });
        const Lesson& sheet = lessonOf("sheet");
        const auto walker = startWorld(sheet, {.lesson = "sheet", .params = {{"frames", 900}}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, sheet.animation(*walker, stopsEarly));

        PixelBuffer noise(QSize(300, 300));
        Random random;
        std::generate_n(noise.pixels(), 300 * 300,
                        [&] { return rgba(random.whole(0, 255), 0, 0); });
        double reached = 0;
        const Progress watched([&](double done) {
            reached = std::max(reached, done < 1 ? done : 0);
            return done < 0.01;
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, encodePng(noise.image(), watched));
        QVERIFY_THROWS_EXCEPTION(Cancelled, decodePng(encodePng(noise.image()), watched));
        QVERIFY(reached > 0 && reached < 0.5);
    }

    void workInSlicesGivesWhatWorkInOneGoDoes_data() { addLessonRows(); }
    void workInSlicesGivesWhatWorkInOneGoDoes()
    {
        QFETCH(QString, id);
        const Lesson& lesson = lessonOf(id);
        const Timeline played = playAtRandom(lesson, openingScene(lesson), Random(3), 40);
        const auto work = [&](const Progress& progress) {
            Timeline copy(lesson, played.scene(), progress);
            copy.seek(20);
            return recordGif(copy.run(), {30, 40}, 1, progress) +
                   QJsonDocument(copy.state()).toJson();
        };
        Slices slices({});
        QByteArray sliced;
        int runs = 1;
        while (!slices.run([&] { sliced = work(Progress({}, &slices)); })) {
            ++runs;
        }
        QVERIFY(runs > 2);
        QCOMPARE(sliced, work({}));
    }

    void aButtonsMenuOpensWithoutWaiting()
    {
        Window window("crater");
        window.click("overlays");
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu != nullptr);
        menu->close();
    }

    void platformCodeHasFilesOfItsOwn()
    {
        const QRegularExpression conditional(
            R"(#\s*if.*(Q_OS_|_WIN32|__linux|EMSCRIPTEN|__has_include))");
        for (QDirIterator it(TESTS_FOLDER "/../src", QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            QVERIFY2(!QString(readFile(it.next())).contains(conditional),
                     qPrintable(it.filePath()));
        }
    }

    void noCodeBlocksOrStartsAThreadOutsideTheSeam()
    {
        const QRegularExpression blocking(
            R"((\.|->)exec\(|processEvents|QEventLoop|waitFor(?!All)|QThread|std::(j?thread|async)|)"
            R"(Q(MessageBox|InputDialog|FileDialog)::(get|about|question|warning|information))");
        int files = 0;
        for (QDirIterator it(TESTS_FOLDER "/../src", {"*.cpp", "*.h"}, QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext(); ++files) {
            const QString path = it.next();
            QVERIFY2(path.endsWith("core/platform/jobs_desktop.cpp") ||
                         !QString(readFile(path)).contains(blocking),
                     qPrintable(path));
        }
        QVERIFY(files > 100);
    }
};

const bool longWorkSuite = addSuite<LongWorkTest>();

} // namespace pixelaula::testing

#include "long_work_test.moc"
