// The render command, from the outside.
#include "core/files.h"
#include "core/image_file.h"
#include "core/json.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QFile>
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
        row("version 2", "{'version': 2, 'lesson': 'buffer'}");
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
