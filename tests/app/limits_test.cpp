// Input past a limit is refused before the memory for it is asked for.
#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

// AddressSanitizer reserves terabytes for itself, so it cannot start under a cap.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer)
#include <sys/resource.h>
#define CAN_CAP_MEMORY
#endif

namespace pixelaula::testing {

class LimitsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// With ' for ".
    void writeJson(const QString& name, QByteArray json)
    {
        writeFile(m_folder.filePath(name), json.replace('\'', '"'));
    }

    void writeScene(const QString& name, const QByteArray& lesson, const QByteArray& more)
    {
        writeJson(name, "{'version': 1, 'lesson': '" + lesson + "', " + more + "}");
    }

    static QByteArray blankPng(int width, int height)
    {
        QImage image(width, height, QImage::Format_Mono);
        image.fill(0);
        return encodePng(image);
    }

    /// An @ stands for the folder.
    Outcome run(const QString& words)
    {
        return runProgram(
            (words + " --lang en").split(' ').replaceInStrings("@", m_folder.path() + "/"));
    }

private slots:
    void initTestCase()
    {
        writeScene("fine", "buffer", "'ticks': 1");
        writeScene("ticks", "buffer", "'ticks': 1000001");
        writeScene("wide", "buffer", "'params': {'width': 4097, 'height': 4096}");
        writeScene("tall", "buffer", "'params': {'width': 4096, 'height': 4097}");
        writeScene("grows", "buffer",
                   "'events': [{'tick': 0, 'do': 'set', 'param': 'width', 'value': 4097}]");
        writeScene("frames", "sheet", "'params': {'frames': 4097}");
        for (const auto& [name, bytes] :
             {std::pair{"large", (32 << 20) + 1}, {"vast.json", 256 << 20}}) {
            writeScene(name, "buffer", "'ticks': 1");
            QVERIFY(QFile::resize(m_folder.filePath(name), bytes));
        }

        const QByteArray huge = blankPng(8001, 8000);
        writeFile(m_folder.filePath("huge.png"), huge);
        writeScene("art", "sheet",
                   "'art': {'image': '1', 'layout': {}}, 'images': {'1': '" + huge.toBase64() +
                       "'}");
        writeFile(m_folder.filePath("strip.png"), blankPng(4097, 1));
        const QByteArray frame = "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}";
        writeJson("huge.json", "{'frames': [" + frame + "]}");
        writeJson("strip.json", "{'frames': [" + (frame + ",").repeated(4096) + frame + "]}");
        QVERIFY(QDir(m_folder.path()).mkdir("out"));

#ifdef CAN_CAP_MEMORY
        // The program inherits the cap, which is half of what 64 megapixels would take.
        constexpr rlimit cap{128 << 20, 128 << 20};
        QCOMPARE(setrlimit(RLIMIT_DATA, &cap), 0);
#endif
    }

    void anOrdinarySceneFitsUnderTheCap() { QCOMPARE(run("render @fine").exitCode, 0); }

    void refuses_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("limit");
        QTest::newRow("scene file") << "render @large" << "32 MiB";
        QTest::newRow("file larger than memory") << "render @vast.json" << "32 MiB";
        QTest::newRow("atlas file") << "sheet @vast.json --out @out/a" << "32 MiB";
        QTest::newRow("ticks in a scene") << "render @ticks --png @out/a.png" << "1000000";
        QTest::newRow("--ticks") << "render @fine --ticks 1000001" << "1000000";
        QTest::newRow("canvas width") << "render @wide --png @out/a.png" << "4096";
        QTest::newRow("canvas height") << "render @tall --png @out/a.png" << "4096";
        QTest::newRow("canvas by an event") << "render @grows" << "4096";
        QTest::newRow("picture") << "sheet @huge.png --out @out/a" << "64 megapixels";
        QTest::newRow("atlas's picture") << "sheet @huge.json --out @out/a" << "64 megapixels";
        QTest::newRow("scene's picture") << "render @art" << "64 megapixels";
        QTest::newRow("--scale") << "render @fine --scale 4000 --png @out/a.png" << "64 megapixels";
        QTest::newRow("frames in a scene") << "render @frames" << "4096";
        QTest::newRow("--frames") << "sheet --frames 4097 --out @out/a" << "4096";
        QTest::newRow("frames of a grid") << "sheet @strip.png --grid 1x1 --out @out/a" << "4096";
        QTest::newRow("frames of an atlas") << "sheet @strip.json --out @out/a" << "4096";
        QTest::newRow("variants") << "worksheet buffer --variants 501 --out @out/a.pdf" << "500";
    }

    void refuses()
    {
        QFETCH(QString, words);
        QFETCH(QString, limit);
        const Outcome outcome = run(words);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.errors.count('\n'), 1);
        QVERIFY2(outcome.errors.contains(limit), qPrintable(outcome.errors));
        QCOMPARE(outcome.output, QByteArray());
        QVERIFY(QDir(m_folder.filePath("out")).isEmpty());
    }
};

const bool limitsSuite = addSuite<LimitsTest>();

} // namespace pixelaula::testing

#include "limits_test.moc"
