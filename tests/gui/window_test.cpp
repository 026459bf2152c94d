// The window as a learner uses it: tabs, sliders, the transport, languages and files.
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/language.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/file_dialogs.h"
#include "widgets/reading/article_view.h"
#include "widgets/view_menus.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>
#include <QTemporaryDir>
#include <QToolTip>

namespace pixelaula::testing {

class WindowTest : public QObject {
    Q_OBJECT

    /// All that the stage shows of the lesson: its canvas with the marks, and its formulas.
    static std::pair<QImage, QString> shown(Window& window)
    {
        QString formulas;
        for (const QLabel* maths : window.page().findChildren<QLabel*>("maths")) {
            formulas += maths->text();
        }
        return {window.canvas().grab().toImage(), formulas};
    }

private slots:
    void cleanup() { forgetUser(); }

    void theFirstSliderChangesFormulaAndPictureTogether_data() { addLessonRows(); }
    void theFirstSliderChangesFormulaAndPictureTogether()
    {
        QFETCH(QString, id);
        Window window(id);
        const Formula& formula =
            *findById(lessonOf(id).formulas, window.page().stage().setup().formulas.first());
        const QString parameter = formula.sliders.first();
        auto* slider = window.part<QSlider>("param:" + parameter);
        const double start = window.value(parameter);
        const auto before = shown(window);
        const int handle = 7 + (slider->width() - 14) * slider->value() / slider->maximum();
        drag(slider, {handle, slider->height() / 2}, {slider->width() - 20, slider->height() / 2});
        QVERIFY(window.value(parameter) > start);
        QVERIFY(shown(window).first != before.first);
        QVERIFY(shown(window).second != before.second);
        QVERIFY(window.timeline().scene().events.size() <= 1);

        window.click("reset:" + parameter);
        QCOMPARE(window.value(parameter), start);
    }

    void bothDecimalSignsCanBeTyped()
    {
        Window window("crater");
        for (const char* language : {"id", "es_ES", "es_MX", "en"}) {
            setLanguage(language);
            auto* box = window.part<QDoubleSpinBox>("box:hardness");
            window.type("box:hardness", "0,5");
            QCOMPARE(window.value("hardness"), 0.5);
            window.type("box:hardness", "0.125");
            QCOMPARE(window.value("hardness"), 0.125);
            QCOMPARE(box->text(), "0" + QLocale().decimalPoint() + "125");
        }
    }

    void aSlidersBoxReadsNumbersAsPeopleTypeThem()
    {
        Window window("buffer");
        window.click("showAll");
        setLanguage("id_ID");
        window.type("box:count", "1.000");
        QCOMPARE(window.value("count"), 1000);
        for (const auto& [typed, value] :
             {std::pair{"1/4", 0.25}, {"50%", 0.5}, {"0.125", 0.125}, {"–3", 0.0}}) {
            window.type("box:alpha", typed);
            QCOMPARE(window.value("alpha"), value);
        }
        setLanguage("en_US");
        window.type("box:count", "many");
        QCOMPARE(window.value("count"), 1000);
        QTRY_VERIFY2(QToolTip::text().contains("“many” is not one number"),
                     qPrintable(QToolTip::text()));
    }

    void restoreDefaultsRestoresTheViewToo()
    {
        Window window("crater");
        const double scale = window.canvas().toWidget().m11();
        window.press(Qt::Key_Plus);
        window.press(Qt::Key_H);
        QTest::keyClick(window.part("speed"), Qt::Key_End);
        QVERIFY(window.player().speed() == 4 && window.canvas().toWidget().m11() > scale);
        QVERIFY(!window.page().stage().setup().covered.isEmpty());
        window.click("restoreDefaults");
        QCOMPARE(window.player().speed(), 1);
        QCOMPARE(window.part<QComboBox>("speed")->currentText(), "1×");
        QCOMPARE(window.canvas().toWidget().m11(), scale);
        QVERIFY(window.page().stage().setup().covered.isEmpty());
    }

    void aSavedNameEndsInWhatTheFileIs()
    {
        const QTemporaryDir folder;
        Window window("buffer");
        const auto save = [&](const char* action, const QString& name,
                              std::vector<Response> more = {}) {
            more.insert(more.begin(), choosingFile(folder.filePath(name)));
            answering(more, [&] { window.trigger(action); });
        };
        save("saveAction", "Kelas 8.2");
        save("pictureAction", "fuego.gif");
        save("pictureAction", "api.PNG");
        const QStringList names{"api.PNG", "fuego.gif.png", "Kelas 8.2.pixelaula"};
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), names);

        writeFile(folder.filePath(names[2]), "mine");
        save("saveAction", "Kelas 8.2", {clicking("Cancel"), &QDialog::reject});
        QCOMPARE(readFile(folder.filePath(names[2])), "mine");
    }

    void theFileDialogListsSticks()
    {
        QCOMPARE(
            drivesAmong({"/", "/boot", "/media/guru/KINGSTON", "/run/media/a/USB", "/run", "E:/"}),
            QStringList({"/media/guru/KINGSTON", "/run/media/a/USB", "E:/"}));
        Window window;
        const Response look = [](QDialog& dialog) {
            const QList<QUrl> places = qobject_cast<QFileDialog*>(&dialog)->sidebarUrls();
            dialog.reject();
            QCOMPARE(places.last(), QUrl("file:"));
            QVERIFY(places.contains(QUrl::fromLocalFile(QDir::homePath())));
        };
        answering({look}, [&] { window.trigger("openAction"); });
    }

    void restartKeepsTheSlidersAndRestoreKeepsNothing()
    {
        Window window("crater");
        window.type("box:hardness", "0.9");
        window.clickCanvas({60, 50});
        QVERIFY(window.timeline().state()["holes"].toInt() > 0);
        window.click("restart");
        QCOMPARE(window.timeline().state()["holes"].toInt(), 0);
        QCOMPARE(window.value("hardness"), 0.9);
        window.click("restoreDefaults");
        QCOMPARE(window.value("hardness"), 0.4);
        window.canvas().setFocus();
        window.press(Qt::Key_Z, Qt::ControlModifier);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.timeline().state()["holes"].toInt() > 0);
    }

    void theBufferIsPaintedByMouseAndKeys()
    {
        Window window("buffer");
        window.click("tool:pixel");
        const QTransform toWidget = window.canvas().toWidget();
        drag(&window.canvas(), toWidget.map(QPointF(10.5, 10.5)).toPoint(),
             toWidget.map(QPointF(14.5, 10.5)).toPoint());
        QCOMPARE(window.timeline().state()["covered"].toInt(), 5);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Space);
        QCOMPARE(window.timeline().canvas().at({14, 11}), Rgba(255, 138, 42, 255));
    }

    void theCardsFollowTheDemo()
    {
        Window window("buffer");
        QCOMPARE(window.page().stage().setup().formulas, QStringList({"bluer", "flight"}));
        window.click("tool:disc");
        window.clickCanvas({30, 30});
        QCOMPARE(window.page().stage().setup().formulas, QStringList({"word", "disc"}));
        window.click("restoreDefaults");
        QCOMPARE(window.page().stage().setup().formulas, QStringList({"bluer", "flight"}));
    }

    void aHandleDragsItsParameter()
    {
        Window window("buffer");
        window.player().setParameter(parameterNamed(lessonOf("buffer"), "demo"), 0);
        const QTransform toWidget = window.canvas().toWidget();
        drag(&window.canvas(), toWidget.map(QPointF(86.5, 45.5)).toPoint(),
             toWidget.map(QPointF(100.5, 45.5)).toPoint());
        QVERIFY(std::abs(window.value("radius") - 20) < 0.5);
    }

    void theShipAnswersItsKeysAndLetsGoWithTheFocus()
    {
        Window window("asteroids");
        const auto ship = [&](const char* field) {
            return window.timeline().state().value("ship")[field].toDouble();
        };
        window.click("forward");
        QTest::keyPress(window.focusWidget(), Qt::Key_Right);
        window.click("forward");
        QCOMPARE(ship("rotation"), 20);
        window.part("article")->setFocus();
        window.click("forward");
        QCOMPARE(ship("rotation"), 20);
        window.press(Qt::Key_F6);
        window.press(Qt::Key_Space);
        QCOMPARE(window.timeline().state()["shots"].toArray().size(), 1);
    }

    void theSnakeGoesWhereItIsClicked()
    {
        Window window("snake");
        window.clickCanvas({200, 100});
        for (int i = 0; i < 30; ++i) {
            window.press(Qt::Key_Period);
        }
        QVERIFY(window.timeline().state().value("head")["y"].toDouble() < 220);
    }

    void aHiddenTabDoesNotRun()
    {
        Window window("buffer");
        Player& buffer = window.player();
        window.click("play");
        QTRY_VERIFY(buffer.timeline().ticks() > 2);
        QTest::mouseClick(window.tabs().tabBar(), Qt::LeftButton, {},
                          window.tabs().tabBar()->tabRect(1).center());
        settle();
        const int ticks = buffer.timeline().ticks();
        QTRY_VERIFY(window.timeline().ticks() > 5);
        QCOMPARE(buffer.timeline().ticks(), ticks);
        QVERIFY(window.canvas().hasFocus());
    }

    void theLanguageSwitchesWithoutLosingTheWorldOrThePlace()
    {
        Window window("crater");
        window.clickCanvas({60, 50});
        const QImage picture = window.timeline().canvas().image().copy();
        auto* view = window.part<ArticleView>("article");
        view->scrollTo(view->article().sectionStart(4));
        const QStringList formulas = window.page().stage().setup().formulas;
        for (const auto& [language, tab] : {std::pair{"es", "Cráter"}, {"id", "Kawah"}}) {
            const QString before = view->toPlainText();
            window.trigger(QString("language:") + language);
            QTRY_COMPARE(window.tabs().tabText(2), tab);
            QVERIFY(view->toPlainText() != before);
            const int heading =
                view->cursorRect(QTextCursor(view->article().sectionStart(4))).top();
            QVERIFY2(std::abs(heading) < 40, qPrintable(QString::number(heading)));
            QCOMPARE(window.page().stage().setup().formulas, formulas);
            QCOMPARE(window.timeline().canvas().image(), picture);
        }
        QCOMPARE(
            QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).buttons().first()->text(),
            "Batal");
    }

    void languageTabAndThemeAreRemembered()
    {
        {
            Window window("asteroids");
            window.trigger("language:es");
            window.trigger("size:150");
            QVERIFY(window.quit());
        }
        QCOMPARE(rememberedLanguage(), "es");
        QCOMPARE(rememberedTheme().percent, 150);
        QCOMPARE(Window().tabs().lesson().id, "asteroids");
    }

    void damagedSettingsGiveTheDefaults()
    {
        writeFile(writableUserPath("settings.ini"),
                  "[General\n\xff\xfe=@@\ngeometry=x\nsize=-9\nscheme=77\nlesson=nope\nsideShare="
                  "nan\nlanguage=xx\ntextSize=9999");
        QCOMPARE(rememberedTheme().percent, 100);
        QCOMPARE(rememberedLanguage(), systemLanguage());
        QCOMPARE(Window().tabs().lesson().id, "buffer");
    }

    void aSavedSceneOpensAndABadOneChangesNothing()
    {
        const QTemporaryDir folder;
        Window window("crater");
        window.clickCanvas({160, 40});
        const QImage picture = window.timeline().canvas().image().copy();
        answering({choosingFile(folder.filePath("shot"))}, [&] { window.trigger("saveAction"); });
        window.click("restart");
        window.tabs().open("snake");

        QString message;
        writeFile(folder.filePath("bad.json"),
                  R"({"version": 1, "lesson": "crater", "params": {"softness": 1}})");
        answering({choosingFile(folder.filePath("bad.json")),
                   pressing(QMessageBox::AcceptRole, &message)},
                  [&] { window.trigger("openAction"); });
        QVERIFY2(message.contains("bad.json") && message.contains("softness"), qPrintable(message));
        QCOMPARE(window.tabs().lesson().id, "snake");

        answering({choosingFile(folder.filePath("shot.pixelaula"))},
                  [&] { window.trigger("openAction"); });
        QCOMPARE(window.timeline().canvas().image(), picture);
        answering({choosingFile(folder.filePath("shot.png"))},
                  [&] { window.trigger("pictureAction"); });
        QCOMPARE(readImage(folder.filePath("shot.png")), picture.scaled(picture.size() * 4));
        window.trigger("copyAction");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), picture.size() * 4);
    }

    void aPastedPictureBecomesTheCratersPageAndTravelsInTheScene()
    {
        Window window("crater");
        QImage photo(480, 270, QImage::Format_RGB32);
        photo.fill(QColor(10, 200, 30));
        QGuiApplication::clipboard()->setImage(photo);
        answering({&QDialog::accept}, [&] { window.trigger("pasteAction"); });
        const Timeline reopened(lessonOf("crater"),
                                parseScene(serializeScene(window.timeline().scene())));
        QCOMPARE(reopened.canvas().at({100, 100}), Rgba(10, 200, 30, 255));
    }

    void aDroppedAtlasWalksInPlaceOfTheWalker()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"sheet", "--frames", "4", "--frame-size", "24", "--out",
                             folder.filePath("own")})
                     .exitCode,
                 0);
        Window window("crater");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder.filePath("own.png")),
                       QUrl::fromLocalFile(folder.filePath("own.json"))});
        QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &drop);
        QTRY_VERIFY(!window.player().world().art.isEmpty());
        QCOMPARE(window.timeline().state()["frames"].toArray().size(), 4);
        QVERIFY(!window.page().findChild<QWidget*>("param:frames")->isVisible());

        window.trigger("builtInArtAction");
        QTest::keyClick(window.part("param:frames"), Qt::Key_Home);
        QCOMPARE(window.timeline().state()["frames"].toArray().size(), 1);
    }

    void everyLessonFitsEveryScreen()
    {
        for (const QSize screen : {QSize(1024, 740), QSize(1366, 700), QSize(1920, 1040)}) {
            Window window({}, screen);
            for (const QString& language : availableLanguages()) {
                setLanguage(language);
                for (const Lesson* lesson : window.tabs().catalog()) {
                    window.tabs().open(lesson->id);
                    QTest::qWait(1);
                    const double scale = window.canvas().toWidget().m11();
                    QCOMPARE(window.size(), screen);
                    QVERIFY2(lesson->smooth ? scale > 0.75 : scale >= 2, qPrintable(lesson->id));
                    QTRY_VERIFY2(
                        window.part<ArticleView>("article")->horizontalScrollBar()->maximum() == 0,
                        qPrintable(lesson->id + language));
                }
            }
        }
    }

    void nothingPushesTheWindowPastAProjector()
    {
        Window window({}, {1024, 740});
        window.trigger("language:id");
        for (const Lesson* lesson : window.tabs().catalog()) {
            window.tabs().open(lesson->id);
        }
        window.tabs().open("buffer");
        for (const char* command :
             {"newWalkthroughAction", "followAction", "size:200", "presentAction"}) {
            window.trigger(command);
            QTest::qWait(1);
            QVERIFY2(window.minimumSizeHint().width() <= 1024 &&
                         window.minimumSizeHint().height() <= 740,
                     command);
        }
    }

    void tabAloneReachesEveryControl()
    {
        Window window("asteroids");
        QSet<QString> reached;
        for (int i = 0; i < 200; ++i) {
            window.press(Qt::Key_Tab);
            reached << window.focusWidget()->objectName();
        }
        for (const char* name : {"canvas", "play", "overlays", "param:fragments", "box:fragments",
                                 "article", "find", "startWalkthrough"}) {
            QVERIFY2(reached.contains(name), name);
        }
    }

    void pixelsStayEvenAtFractionalScreenScales()
    {
        for (const double ratio : {1.25, 1.5, 1.75}) {
            Viewport viewport;
            viewport.setFrame({{240, 135}, {700, 420}, ratio});
            viewport.zoomBy(4, {33, 21});
            for (int zoom = 0; zoom < 5; ++zoom, viewport.zoomBy(1.3, {33, 21})) {
                const QTransform toWidget = viewport.transform({301, 77});
                for (const double device :
                     {toWidget.m11() * ratio, (toWidget.dx() + 301) * ratio}) {
                    QVERIFY(std::abs(device - std::round(device)) < 1e-9);
                }
            }
        }
    }

    void everyControlHasANameAndTheCanvasADescription_data() { addLessonRows(); }
    void everyControlHasANameAndTheCanvasADescription()
    {
        QFETCH(QString, id);
        Window window(id);
        window.click("showAll");
        for (const char* side : {"articleTab", "codeTab", "pixelTab", "exercisesTab"}) {
            window.click(side);
            for (QWidget* widget : window.page().findChildren<QWidget*>()) {
                const bool isControl = widget->isVisible() &&
                                       (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                       widget->focusProxy() == nullptr;
                QVERIFY2(!isControl || !(widget->accessibleName() +
                                         QAccessible::queryAccessibleInterface(widget)->text(
                                             QAccessible::Name))
                                            .isEmpty(),
                         qPrintable(widget->objectName() + widget->metaObject()->className()));
            }
        }
        QVERIFY(!window.canvas().accessibleDescription().isEmpty());
    }
};

const bool windowSuite = addSuite<WindowTest>();

} // namespace pixelaula::testing

#include "window_test.moc"
