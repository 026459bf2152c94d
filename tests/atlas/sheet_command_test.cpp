#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class SheetCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// An @ stands for the folder.
    Outcome run(const QString& words)
    {
        return runProgram(
            ("sheet --lang en " + words).split(' ').replaceInStrings("@", m_folder.path() + "/"));
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("in.png"), encodePng(spriteFrom(".... .r.g").image()));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("its own input") << "@in.png --out @in" << "replace its input";
        QTest::newRow("no name") << "@in.png --out @" << "add a name";
        QTest::newRow("no folder") << "@in.png --out @no/out" << "folder does not exist";
        QTest::newRow("bad grid") << "@in.png --grid 0x1 --out @out" << "such as 32x32";
        QTest::newRow("large grid") << "@in.png --grid 9x9 --out @out" << "in.png: no whole frame";
        QTest::newRow("lone margin") << "@in.png --margin 1 --out @out" << "needs --grid";
        QTest::newRow("walker's option") << "@in.png --frames 2 --out @out" << "for the walker";
    }

    void refuses()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Outcome outcome = run(words);
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), QStringList("in.png"));
    }

    void bakesTheWalker()
    {
        QCOMPARE(run("--frames 8 --frame-size 48 --out @walk").errors, "");
        QCOMPARE(readImage(m_folder.filePath("walk.png")).size(), QSize(8 * 48 + 9, 48 + 2));
    }

    void bakesTheWalkerOfASceneByItsRules()
    {
        const auto sheetOf = [&](const QByteArray& rest) {
            writeFile(m_folder.filePath("own.pixelaula"),
                      R"({"version": 2, "lesson": )" + rest + "}");
            const QString errors = run("@own.pixelaula --out @own").errors;
            return std::pair{errors, readImage(m_folder.filePath("own.png"))};
        };
        const QImage usual = sheetOf(R"("sheet")").second;
        const QImage crouching = sheetOf(R"("sheet", "rules": {"bob": "h = 3"})").second;
        QVERIFY(crouching.size() == usual.size() && crouching != usual);
        QVERIFY(sheetOf(R"("crater")").first.contains("no frames to export"));
    }

    void cutsAGrid()
    {
        QCOMPARE(run("@in.png --grid 1x1 --margin 1 --spacing 1 --padding 0 --out @out").errors,
                 "");
        QCOMPARE(spriteText(PixelBuffer(readImage(m_folder.filePath("out.png")))), "rg");
    }
};

const bool sheetCommandSuite = addSuite<SheetCommandTest>();

} // namespace pixelaula::testing

#include "sheet_command_test.moc"
