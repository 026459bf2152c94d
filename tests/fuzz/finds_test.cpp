// What the fuzzers have found, each cut down to its cause. Some fail only under the sanitizers.
#include "classroom/user_folder.h"
#include "core/files.h"
#include "support/readers.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class FindsTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedPictureGetsOnlyOurOwnLine()
    {
        const QTemporaryDir folder;
        const QByteArray cutShort = readFile(":/icons/pixelaula.png").left(200);
        QByteArray scene = "{'version': 1, 'lesson': 'sheet', 'art': {'image': '1', 'layout': {}},"
                           "'images': {'1': '" +
                           cutShort.toBase64() + "'}}";
        writeFile(folder.filePath("scene"), scene.replace('\'', '"'));
        const Outcome outcome = runProgram({"render", folder.filePath("scene"), "--lang", "en"});
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.errors.count('\n'), 1);
        QVERIFY(outcome.errors.contains("the picture is damaged"));
        QVERIFY(readFile(userPath("log.txt")).contains("libpng"));
    }
};

const bool findsSuite = addSuite<FindsTest>();

} // namespace pixelaula::testing

#include "finds_test.moc"
