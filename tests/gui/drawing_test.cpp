// Students draw their own art, and bring it into the games.
#include "atlas/costumes.h"
#include "atlas/editing.h"
#include "atlas/pixels.h"
#include "core/image_file.h"
#include "core/maths.h"
#include "core/scene_file.h"
#include "engine/take_home.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/art/frame_canvas.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>

namespace pixelaula::testing {

class DrawingTest : public QObject {
    Q_OBJECT

    static void stroke(QPoint from, QPoint to)
    {
        auto* canvas = frontDialog()->findChild<FrameCanvas*>();
        drag(canvas, canvas->toWidget().map(centreOf(from)).toPoint(),
             canvas->toWidget().map(centreOf(to)).toPoint());
    }
    static void startBlank()
    {
        settle();
        frontDialog()->findChild<QAction*>("blank:8")->trigger();
    }
    static void press(const QString& button)
    {
        frontDialog()->findChild<QAbstractButton*>(button)->click();
        settle();
    }
    static QString coverage(Window& window)
    {
        QStringList counts;
        for (const atlas::Frame& frame : atlas::fromArt(window.player().world().art).frames) {
            counts << QString::number(redPixels(frame.pixels.image()));
        }
        return counts.join(' ');
    }
    static int redPixels(const QImage& picture)
    {
        const PixelBuffer buffer(picture);
        return static_cast<int>(
            std::ranges::count(atlas::pixelsOf(buffer), Rgba{0xD9, 0x3A, 0x3F}));
    }

private slots:
    void cleanup() { forgetUser(); }

    void theSceneFollowsEveryStrokeAndOneUndoTakesThemAllBack()
    {
        Window window("sheet");
        window.player().load({.lesson = "sheet", .ticks = 40});
        window.trigger("drawAction");
        startBlank();
        stroke({0, 0}, {7, 7});
        QCOMPARE(coverage(window), "8");
        QCOMPARE(window.timeline().ticks(), 40);
        QVERIFY(redPixels(window.timeline().canvas().image()) > 0);
        press("copyFrame");
        press("fill");
        stroke({7, 0}, {7, 0});
        press("addFrame");
        QCOMPARE(coverage(window), "8 36 0");
        press("earlier");
        press("removeFrame");
        press("eraser");
        stroke({0, 0}, {2, 2});
        QCOMPARE(coverage(window), "5 36");
        press("undo");
        QCOMPARE(coverage(window), "8 36");
        press("done");
        window.player().travel(Travel::Undo);
        QVERIFY(window.timeline().world().art.isEmpty());
    }

    void tagsFollowTheirFrames()
    {
        atlas::Animation animation = animationFrom("r|g|b");
        animation.tags = {{"a", {0}}, {"b", {1, 2}}};
        atlas::insertFrame(animation, 1, animation.frames[0]);
        QCOMPARE(animation.tags[1].frames, (std::vector{1, 2, 3}));
        atlas::removeFrame(animation, 0);
        QCOMPARE(animation.tags.size(), 1U);
        QCOMPARE(animation.tags[0].frames, (std::vector{0, 1, 2}));
    }

    void aGamesOwnArtIsSavedAndTakenHome_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::newRow("The ship") << "asteroids";
        QTest::newRow("The asteroids") << "asteroids";
        QTest::newRow("The apples") << "snake";
    }

    void aGamesOwnArtIsSavedAndTakenHome()
    {
        QFETCH(QString, lesson);
        Window window(lesson);
        if (lesson == "snake") {
            window.player().load(
                {.lesson = lesson, .events = {{"apple", {{"x", 90}, {"y", 90}}}}, .ticks = 2});
            window.trigger("drawAction");
        } else {
            window.trigger("drawAction");
            clicking(QTest::currentDataTag())(*frontDialog());
        }
        QCOMPARE(redPixels(window.timeline().canvas().image()), 0);
        startBlank();
        press("fill");
        stroke({1, 1}, {1, 1});
        press("done");
        Timeline reopened(lessonOf(lesson), parseScene(serializeScene(window.timeline().scene())));
        QVERIFY(redPixels(reopened.canvas().image()) > 50);
        QCOMPARE(redPixels(lessonOf(lesson).takeHome(reopened.world()).art), 64);
    }

    void aFileIsAskedWhatItIsForAndEachThingKeepsItsLook()
    {
        Window window("asteroids");
        const QString gif = TESTS_FOLDER "/atlas/files/three-frames.gif";
        for (const char* thing : {"The ship", "The asteroids"}) {
            answering({clicking(thing)}, [&] { window.openFile(gif); });
        }
        const Art art = window.timeline().world().art;
        QCOMPARE(atlas::costumeOf(art, "ship").frames.size(), 3U);
        QCOMPARE(atlas::costumeOf(art, "asteroid").frames.size(), 3U);
        QCOMPARE(animationText(atlas::cropped(animationFrom(".r..|..g."))), "r.|.g");
        answering({clicking("The sprite sheet lesson")}, [&] { window.openFile(gif); });
        QCOMPARE(window.timeline().lesson().id, "sheet");
        QCOMPARE(atlas::fromArt(window.timeline().world().art).frames.size(), 3U);
    }
};

const bool drawingSuite = addSuite<DrawingTest>();

} // namespace pixelaula::testing

#include "drawing_test.moc"
