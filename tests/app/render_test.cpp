// The render command, from the outside.
#include "core/files.h"
#include "core/image_file.h"
#include "core/json.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QFile>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class RenderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome render(const QByteArray& scene, const QStringList& options = {})
    {
        writeFile(m_folder.filePath("scene.json"), QByteArray(scene).replace('\'', '"'));
        return runProgram(QStringList{"render", m_folder.filePath("scene.json"), "--lang", "en"} +
                          options);
    }

private slots:
    void badInputIsOneLineThatNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& scene) {
            QTest::newRow(cause) << scene << cause;
        };
        row("line 2", "{'version': 1,\n 'lesson' 'buffer'}");
        row("version 3", "{'version': 3, 'lesson': 'buffer'}");
        row("rule “edge”, line 2, column 5",
            "{'version': 2, 'lesson': 'crater', 'rules': {'edge': 'm = 1\\nR = (m'}}");
        row("its rules are edge, hp", "{'version': 2, 'lesson': 'crater', 'rules': {'egde': 'r'}}");
        row("event 1: rule “hp”", "{'version': 2, 'lesson': 'crater', 'events': [{'tick': 9, 'do': "
                                  "'rule', 'rule': 'hp', 'text': 'q'}]}");
        row("“version” is missing", "{'lesson': 'buffer'}");
        row("tetris", "{'version': 1, 'lesson': 'tetris'}");
        row("gravity", "{'version': 1, 'lesson': 'buffer', 'params': {'gravity': 1}}");
        row("4096", "{'version': 1, 'lesson': 'buffer', 'params': {'width': 4097}}");
        row("event 1", "{'version': 1, 'lesson': 'snake', 'events': [{'tick': 9, 'do': 'jump'}]}");
        row("laser", "{'version': 1, 'lesson': 'crater', 'events': [{'tick': 0, 'do': 'fire', "
                     "'weapon': 'laser', 'x': 1, 'y': 1}]}");
    }
    void badInputIsOneLineThatNamesTheCause()
    {
        QFETCH(QByteArray, scene);
        QFETCH(QString, cause);
        const Outcome outcome = render(scene, {"--png", m_folder.filePath("bad.png")});
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.errors.count('\n'), 1);
        QVERIFY2(outcome.errors.contains("scene.json") && outcome.errors.contains(cause),
                 qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty() && !QFile::exists(m_folder.filePath("bad.png")));
    }

    void aGifLoopsAtTrueSpeedAndEndsOnTheLastTick_data()
    {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("60 a second") << QByteArray("'lesson': 'sheet', 'ticks': 90") << 0 << 1500;
        QTest::newRow("an odd count") << QByteArray("'lesson': 'sheet', 'ticks': 90") << 27 << 1050;
        QTest::newRow("20 a second")
            << QByteArray("'lesson': 'asteroids', 'ticks': 30") << 10 << 1000;
        QTest::newRow("cut at a minute")
            << QByteArray("'lesson': 'crater', 'ticks': 9000") << 0 << 60'000;
    }
    void aGifLoopsAtTrueSpeedAndEndsOnTheLastTick()
    {
        QFETCH(QByteArray, scene);
        QFETCH(int, from);
        QFETCH(int, milliseconds);
        const QString gif = m_folder.filePath("run.gif");
        QCOMPARE(render("{'version': 2, " + scene + "}",
                        {"--gif", gif, "--from", QString::number(from), "--scale", "2", "--png",
                         m_folder.filePath("end.png")})
                     .exitCode,
                 0);
        QImageReader reader(gif);
        QCOMPARE(reader.loopCount(), -1);
        QImage last;
        int total = 0;
        for (int i = reader.imageCount(); i > 0; --i) {
            last = reader.read();
            QVERIFY(reader.nextImageDelay() >= 20);
            total += reader.nextImageDelay();
        }
        QCOMPARE(total, milliseconds);
        const QImage end(m_folder.filePath("end.png"));
        QCOMPARE(last.size(), end.size());
        for (int i = 0; i < end.width() * end.height(); i += 7) {
            const QPoint pixel(i % end.width(), i / end.width());
            // A frame of more than 256 colours gets the nearest.
            QVERIFY(qAlpha(end.pixel(pixel)) < 255 ||
                    std::abs(qGray(last.pixel(pixel)) - qGray(end.pixel(pixel))) <= 16);
        }
    }

    void theLastStepEqualsThePlainRun_data() { addLessonRows(); }
    void theLastStepEqualsThePlainRun()
    {
        QFETCH(QString, id);
        const QByteArray scene = "{'version': 1, 'ticks': 3, 'lesson': '" + id.toUtf8() + "'}";
        const QJsonObject first =
            json::parse(render(scene, {"--step", "1"}).output)["step"].toObject();
        const QByteArray source = readFile(TESTS_FOLDER "/../" + first["file"].toString());
        QVERIFY(source.split('\n').value(first["line"].toInt() - 1).contains("trace."));
        QVERIFY(json::parse(render(scene, {"--step", "1", "--lang", "es_MX"}).output)
                    .value("step")["text"] != first["text"]);

        const int count = first["count"].toInt();
        QJsonObject last = json::parse(
            render(scene, {"--step", QString::number(count), "--png", m_folder.filePath("a.png")})
                .output);
        last.remove("step");
        QCOMPARE(last,
                 json::parse(
                     render(scene, {"--png", m_folder.filePath("b.png"), "--scale", "2"}).output));
        const QImage stepped = readImage(m_folder.filePath("a.png"));
        QCOMPARE(stepped.scaled(stepped.size() * 2), readImage(m_folder.filePath("b.png")));
        QCOMPARE(render(scene, {"--step", QString::number(count + 1)}).exitCode, 2);
    }

    void everyCommandHasHelpInEachLanguage()
    {
        for (const QStringList& command : {QStringList(), {"render"}, {"sheet"}, {"worksheet"}}) {
            QVERIFY(runProgram(command + QStringList{"--help", "--lang", "es"})
                        .output.startsWith("Uso: pixelaula"));
            QVERIFY(runProgram(QStringList{"--lang", "id"} + command + QStringList{"--help"})
                        .output.startsWith("Pemakaian: pixelaula " + command.join("").toUtf8()));
        }
    }
};

const bool renderSuite = addSuite<RenderTest>();

} // namespace pixelaula::testing

#include "render_test.moc"
