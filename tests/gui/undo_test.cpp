// Undo, redo and visits: nothing that a student does in the window takes their work from them.
#include "classroom/articles/article.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"
#include "support/window.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSlider>

namespace pixelaula::testing {

class UndoTest : public QObject {
    Q_OBJECT

    /// All of a student's work that can be seen or saved.
    struct State {
        explicit State(const Timeline& timeline)
            : scene(timeline.scene()), length(timeline.run().length()),
              picture(timeline.canvas().image())
        {
        }
        bool operator==(const State&) const = default;

        Scene scene;
        int length;
        QImage picture;
    };

    static State stateOf(Window& window) { return State(window.timeline()); }
    static int covered(Window& window) { return window.timeline().state()["covered"].toInt(); }
    static void undo(Window& window) { window.press(Qt::Key_Z, Qt::ControlModifier); }
    static void redo(Window& window) { window.press(Qt::Key_Y, Qt::ControlModifier); }

    static void paintRow(Window& window, double y)
    {
        window.click("tool:pixel");
        window.dragOnCanvas({10.5, y}, {14.5, y});
    }

    static void dragSlider(Window& window, const QString& parameter, double to)
    {
        auto* slider = window.part<QSlider>("param:" + parameter);
        const int handle = 7 + (slider->width() - 14) * slider->value() / slider->maximum();
        drag(slider, {handle, slider->height() / 2},
             {qRound(slider->width() * to), slider->height() / 2});
    }

    static void pastePage(Window& window, const QColor& colour)
    {
        QImage photo(240, 135, QImage::Format_RGB32);
        photo.fill(colour);
        QGuiApplication::clipboard()->setImage(photo);
        answering({&QDialog::accept}, [&] { window.trigger("pasteAction"); });
        window.player().setPlaying(false);
    }

    /// One thing that a student might do, whether it is an edit or only a move in time.
    static void act(Window& window, Random& random)
    {
        Player& player = window.player();
        const QSize size = player.timeline().canvas().size();
        const auto place = [&] {
            const double x = random.unit() * size.width();
            return QPointF(x, random.unit() * size.height());
        };
        const Parameter& parameter = player.lesson().parameters.at(
            random.whole(0, static_cast<int>(player.lesson().parameters.size()) - 1));
        const int kind = random.whole(0, 11);
        const QPointF point = place();
        if (kind < 2) {
            window.clickCanvas(point);
        } else if (kind < 4) {
            window.dragOnCanvas(point, place());
        } else if (kind < 6) {
            // Any key begins a new gesture. Large sizes would only make the test slow.
            window.press(Qt::Key_Shift);
            const double top =
                parameter.logarithmic ? 2 * player.defaultOf(parameter) : parameter.max;
            player.setParameter(parameter, parameter.snap(random.between(parameter.min, top)));
        } else if (kind == 6) {
            player.seek(random.whole(1, player.timeline().run().length()));
        } else if (kind == 7) {
            player.move(
                random.pick(std::array{Move::LastEvent, Move::NextStep, Move::NextOperation}));
        } else if (kind == 8) {
            random.chance(0.7) ? player.restart() : player.restoreDefaults();
        } else {
            window.canvas().setFocus();
            window.press(random.pick(std::array{Qt::Key_Space, Qt::Key_Left, Qt::Key_Period}));
        }
        settle();
    }

private slots:
    void cleanup() { forgetUser(); }

    void oneStrokeIsOneStep()
    {
        Window window("buffer");
        const State blank = stateOf(window);
        paintRow(window, 10.5);
        paintRow(window, 20.5);
        QCOMPARE(covered(window), 10);
        undo(window);
        QCOMPARE(covered(window), 5);
        undo(window);
        QVERIFY(stateOf(window) == blank);
        redo(window);
        window.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(covered(window), 10);
    }

    void oneStrokeIsOneStepWhilePlayingToo()
    {
        Window window("buffer");
        paintRow(window, 10.5);
        window.click("play");
        paintRow(window, 20.5);
        QTRY_COMPARE(covered(window), 10);
        undo(window);
        QTest::qWait(60);
        QCOMPARE(covered(window), 5);
        redo(window);
        QCOMPARE(covered(window), 10);
    }

    void aShotADragATypedValueAndAnImportAreAStepEach()
    {
        Window window("crater");
        std::vector<State> states;
        for (const std::function<void()>& edit : std::initializer_list<std::function<void()>>{
                 [&] { window.clickCanvas({60, 50}); }, [&] { dragSlider(window, "irr", 0.8); },
                 [&] { dragSlider(window, "irr", 0.4); }, [&] { window.click("restart"); },
                 [&] { pastePage(window, Qt::green); },
                 [&] { window.type("box:hardness", "0.9"); }}) {
            states.push_back(stateOf(window));
            edit();
            QVERIFY(stateOf(window) != states.back());
        }
        for (; !states.empty(); states.pop_back()) {
            undo(window);
            QVERIFY2(stateOf(window) == states.back(), qPrintable(QString::number(states.size())));
        }
    }

    void actingInThePastIsUndoneFutureAndAll()
    {
        Window window("buffer");
        paintRow(window, 10.5);
        const State painted = stateOf(window);
        window.press(Qt::Key_Home, Qt::ControlModifier);
        dragSlider(window, "radius", 0.7);
        QCOMPARE(window.timeline().run().length(), 1);
        undo(window);
        QVERIFY(window.part<QLabel>("words")->text().contains("later in time"));
        window.click("toEnd");
        QVERIFY(stateOf(window) == painted);
        QVERIFY(!window.part<QLabel>("words")->text().contains("later in time"));
    }

    void aRestartThatSweepsWorkAwaySaysHowToGetItBack()
    {
        Window window("buffer");
        window.click("restart");
        QVERIFY(!window.part<QLabel>("words")->text().contains("Ctrl+Z"));
        paintRow(window, 10.5);
        window.click("restart");
        QVERIFY(window.part<QLabel>("words")->text().contains("Ctrl+Z"));
    }

    void aWalkthroughLeavesAPaintingAndItsHistoryAlone()
    {
        Window window("buffer");
        paintRow(window, 10.5);
        paintRow(window, 20.5);
        window.press(Qt::Key_Plus);
        const State painted = stateOf(window);
        const Setup view = window.page().stage().setup();
        const double scale = window.canvas().toWidget().m11();
        const QSize size = window.size();
        window.press(Qt::Key_F5);
        for (int i = 0; i < 30; ++i) {
            window.press(i % 6 < 3 ? Qt::Key_PageDown : Qt::Key_PageUp);
            QVERIFY(window.part("goBack")->isEnabled());
        }
        window.press(Qt::Key_Escape);
        window.click("close");
        QVERIFY(stateOf(window) == painted);
        window.resize(size);
        QTRY_VERIFY(window.page().stage().setup() == view);
        QCOMPARE(window.canvas().toWidget().m11(), scale);
        undo(window);
        QCOMPARE(covered(window), 5);
    }

    void aPictureBroughtInDuringAVisitIsTheStudentsOwn()
    {
        Window window("crater");
        window.tryIt("hp");
        pastePage(window, Qt::green);
        const State own = stateOf(window);
        window.click("exercisesTab");
        window.click("showMe");
        QVERIFY(window.player().world().art.isEmpty());
        window.click("goBack");
        QVERIFY(stateOf(window) == own && !own.scene.art.isEmpty());
    }

    void aTryItKeepsOwnArtWhereThatMakesSense()
    {
        for (const auto& [id, kept, builtIn] :
             {std::tuple{"crater", "looks", "cracks"}, {"sheet", "halo", "bake"}}) {
            Window window(id);
            if (window.player().lesson().artKind == ArtKind::Page) {
                pastePage(window, Qt::green);
            } else {
                window.player().useArt(atlas::toArt(animationFrom("rg")));
            }
            const Art own = window.player().world().art;
            for (const QString& name : sectionSetups(lessonOf(id)).keys()) {
                window.tryIt(name);
                QVERIFY(name != kept || window.player().world().art == own);
                QVERIFY(name != builtIn || window.player().world().art.isEmpty());
            }
        }
    }

    void aVisitHasItsOwnUndoAndCanBeKept()
    {
        Window window("crater");
        window.clickCanvas({60, 50});
        const State own = stateOf(window);
        window.tryIt("hp");
        const State visit = stateOf(window);
        window.clickCanvas({30, 110});
        const State shot = stateOf(window);
        undo(window);
        undo(window);
        QVERIFY(stateOf(window) == visit);
        redo(window);
        window.click("keepVisit");
        QVERIFY(!window.player().isVisiting() && stateOf(window) == shot);
        undo(window);
        QVERIFY(stateOf(window) == own);
    }

    void undoReachesEveryEarlierStateAndRedoTheLast_data() { addLessonRows(); }
    void undoReachesEveryEarlierStateAndRedoTheLast()
    {
        QFETCH(QString, id);
        const QList<Setup> setups = sectionSetups(lessonOf(id)).values();
        for (const int seed : {1, 2, 3}) {
            forgetUser();
            Random random(seed);
            Window window(id);
            // Time passes only by the test's own actions.
            window.player().setSeen(false);
            std::vector<State> earlier;
            for (int i = 0; i < 40; ++i) {
                const State before = stateOf(window);
                if (random.chance(0.15)) {
                    for (int stops = random.whole(1, 3); stops > 0; --stops) {
                        window.page().stage().visit(random.pick(setups));
                        act(window, random);
                        undo(window);
                        act(window, random);
                    }
                    window.click("goBack");
                    QVERIFY(stateOf(window) == before);
                } else if (!earlier.empty() && random.chance(0.1)) {
                    undo(window);
                    QVERIFY(stateOf(window) == earlier.back());
                    earlier.pop_back();
                } else {
                    const QObject context;
                    bool edited = false;
                    connect(&window.player(), &Player::edited, &context, [&] { edited = true; });
                    act(window, random);
                    // Letting go of a key is the one event that is no edit.
                    const Scene after = stateOf(window).scene;
                    QVERIFY(edited || after.events == before.scene.events ||
                            after.events.back().action == "key");
                    if (edited) {
                        earlier.push_back(before);
                    }
                }
            }
            const State last = stateOf(window);
            QVERIFY(earlier.size() > 5);
            std::ranges::reverse(earlier);
            for (const State& state : earlier) {
                undo(window);
                QVERIFY(stateOf(window) == state);
            }
            QVERIFY(!window.player().can(Travel::Undo));
            for (size_t i = 0; i < earlier.size(); ++i) {
                redo(window);
            }
            QVERIFY(stateOf(window) == last);
        }
    }
};

const bool undoSuite = addSuite<UndoTest>();

} // namespace pixelaula::testing

#include "undo_test.moc"
