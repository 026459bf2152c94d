// Nothing is lost: failed saves leave earlier files whole, and stored formats keep opening.
#include "classroom/walkthrough.h"
#include "core/files.h"
#include "core/json.h"
#include "core/scene_link.h"
#include "lessons/catalog.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <QUrl>
#include <csignal>
#include <sys/resource.h>
#endif

namespace pixelaula::testing {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Renders over an earlier picture, in a process that `hinder` has set up, and gives its
    /// errors.
    QString renderHindered([[maybe_unused]] const std::function<void()>& hinder)
    {
        QString errors;
#ifdef Q_OS_UNIX
        writeFile(m_folder.filePath("scene"), R"({"version": 1, "lesson": "crater"})");
        writeFile(m_folder.filePath("out.png"), "earlier");
        QProcess process;
        process.setChildProcessModifier(hinder);
        process.start(QCoreApplication::applicationDirPath() + "/pixelaula",
                      {"render", m_folder.filePath("scene"), "--png", m_folder.filePath("out.png"),
                       "--lang", "en"});
        process.waitForFinished(-1);
        errors =
            process.exitStatus() == QProcess::CrashExit ? "killed" : process.readAllStandardError();
#endif
        return errors;
    }

private slots:
    void aFullDiskOrAKillMidSaveLeavesTheEarlierFile()
    {
#ifdef Q_OS_UNIX
        // A write past this size fails as on a full disk or, unless its signal is ignored, kills.
        static constexpr rlimit tiny{512, 512};
        QVERIFY(renderHindered([] {
                    std::signal(SIGXFSZ, SIG_IGN);
                    setrlimit(RLIMIT_FSIZE, &tiny);
                }).contains("out.png: there is no room left on the disk"));
        QCOMPARE(readFile(m_folder.filePath("out.png")), "earlier");
        QCOMPARE(renderHindered([] { setrlimit(RLIMIT_FSIZE, &tiny); }), "killed");
        QCOMPARE(readFile(m_folder.filePath("out.png")), "earlier");
#else
        QSKIP("needs a limit on the size of files");
#endif
    }

    void oneFailureAmongSeveralFilesReplacesNone()
    {
        writeFile(m_folder.filePath("first"), "earlier");
        const QString message = errorOf([&] {
            writeFiles(
                {{m_folder.filePath("first"), "new"}, {m_folder.filePath("gone/second"), "new"}});
        });
        QVERIFY2(message.contains("second") && message.contains("the folder does not exist"),
                 qPrintable(message));
        QCOMPARE(readFile(m_folder.filePath("first")), "earlier");
    }

    void aLinkCarriesASceneWithItsRules()
    {
        const QByteArray file = readFile(TESTS_FOLDER "/formats/scene-2-rules.pixelaula");
        const QString link = linkTo("https://school.example/pixelaula.html", file);
        QCOMPARE(sceneFileIn(QUrl(link).toString(QUrl::FullyEncoded)), file);
        QVERIFY(errorOf([&] { sceneFileIn(link.chopped(20)); }).contains("cut short"));
        QVERIFY(errorOf([&] { sceneFileIn("#scene=_____3ja"); }).contains("32 MiB"));
        QByteArray noise(40'000, 0);
        std::ranges::generate(noise,
                              [random = Random()]() mutable { return random.whole(-128, 127); });
        QVERIFY(errorOf([&] { linkTo({}, noise); }).contains("too large for a link"));
    }

    void versionOneScenesStillOpen_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a page at a step") << "scene-1-page";
        QTest::newRow("an animation") << "scene-1-animation";
    }
    void versionOneScenesStillOpen()
    {
        QFETCH(QString, name);
        const QByteArray bytes = readFile(TESTS_FOLDER "/formats/" + name + ".pixelaula");
        const Scene scene = parseScene(bytes);
        Timeline timeline(lessonOf(scene.lesson), scene);
        QVERIFY(!scene.art.isEmpty());
        QVERIFY(parseScene(serializeScene(timeline.scene())) == scene);
        QCOMPARE(timeline.state(),
                 json::parse(readFile(TESTS_FOLDER "/formats/" + name + ".state.json")));
    }

    void aVersionOneWalkthroughStillOpensAndHoldsItsPictureOnce()
    {
        const Walkthrough walkthrough = walkthroughFromJson(
            parseDocument(readFile(TESTS_FOLDER "/formats/walkthrough-1.pixelaula")), allLessons());
        QCOMPARE(walkthrough.stops.size(), 2U);
        QCOMPARE(walkthrough.stops[1].caption.toString(), "¿Qué pasará?");
        QCOMPARE(walkthrough.stops[1].setup.covered, QStringList("hp"));
        const QJsonObject saved = parseDocument(serializeWalkthrough(walkthrough));
        QCOMPARE(saved["images"].toObject().size(), 1);
        QVERIFY(walkthroughFromJson(saved, allLessons()) == walkthrough);
    }

    void versionTwoFilesOpenWithTheirRules()
    {
        const Scene scene = parseScene(readFile(TESTS_FOLDER "/formats/scene-2-rules.pixelaula"));
        const Timeline timeline(lessonOf(scene.lesson), scene);
        QVERIFY(parseScene(serializeScene(timeline.scene())) == scene);
        QCOMPARE(timeline.state(),
                 json::parse(readFile(TESTS_FOLDER "/formats/scene-2-rules.state.json")));

        const Walkthrough walkthrough = walkthroughFromJson(
            parseDocument(readFile(TESTS_FOLDER "/formats/walkthrough-2.pixelaula")), allLessons());
        QVERIFY(walkthrough.stops.at(0).setup.scene == scene);
        QVERIFY(walkthroughFromJson(parseDocument(serializeWalkthrough(walkthrough)),
                                    allLessons()) == walkthrough);
    }
};

const bool filesSuite = addSuite<FilesTest>();

} // namespace pixelaula::testing

#include "files_test.moc"
