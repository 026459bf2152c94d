// Each kind of file that students bring.
#include "atlas/export.h"
#include "atlas/grid.h"
#include "atlas/import/import.h"
#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString file(const QString& name) { return TESTS_FOLDER "/atlas/files/" + name; }
    static QString tagsOf(const atlas::Animation& animation)
    {
        QStringList tags;
        for (const atlas::Tag& tag : animation.tags) {
            tags
                << QString("%1 %2-%3").arg(tag.name).arg(tag.frames.front()).arg(tag.frames.back());
        }
        return tags.join(", ");
    }
    QByteArray exported(const atlas::Animation& animation, const QString& suffix)
    {
        atlas::exportSheet(animation, {}, m_folder.filePath("out"));
        return readFile(m_folder.filePath("out" + suffix));
    }

private slots:
    void opens_data()
    {
        QTest::addColumn<int>("frames");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("notice");
        QTest::newRow("phaser3-textures.json") << 3 << "" << "";
        QTest::newRow("tag-past-last-frame.json") << 3 << "idle 0-2" << "“jump”";
        QTest::newRow("one-tag-exported.json") << 4 << "walk 0-3" << "“idle”";
        QTest::newRow("inline-data-uri.json") << 3 << "" << "";
        QTest::newRow("starling.xml") << 3 << "" << "";
        QTest::newRow("three-frames.gif") << 3 << "" << "";
    }

    void opens()
    {
        QFETCH(QString, notice);
        // Under a name that says nothing, or the wrong thing.
        const QTemporaryDir folder;
        for (const QString name : {"s.png", "strip.png"}) {
            QFile::copy(file(name), folder.filePath(name));
        }
        QFile::copy(file(QTest::currentDataTag()), folder.filePath("art.pixelaula"));
        QVERIFY(atlas::isArt(folder.filePath("art.pixelaula")));
        const atlas::Import read = atlas::readArt({folder.filePath("art.pixelaula")});
        QTEST(static_cast<int>(read.animation.frames.size()), "frames");
        QTEST(tagsOf(read.animation), "tags");
        QCOMPARE(read.notices.size(), notice.isEmpty() ? 0 : 1);
        QVERIFY(read.notices.value(0).contains(notice));
        QVERIFY(
            runProgram({"sheet", folder.filePath("art.pixelaula"), "--out", folder.filePath("out")})
                .exitCode == 0);
    }

    void aGifKeepsItsTimingAndItsClearGround()
    {
        QCOMPARE(atlas::readArt({file("three-frames.gif")}).animation.frames[2].duration, 200);
        // Three cropped frames of one pixel: one stays, one is taken back, and one has no delay.
        const atlas::Animation cropped = atlas::readArt({file("cropped.gif")}).animation;
        QCOMPARE(animationText(cropped), "r..|rg.|r.b");
        QCOMPARE(cropped.frames[1].duration, 70);
        QCOMPARE(cropped.frames[2].duration, 100);
        writeFile(m_folder.filePath("cut.gif"), readFile(file("three-frames.gif")).chopped(8));
        QVERIFY(errorOf([&] {
                    atlas::readArt({m_folder.filePath("cut.gif")});
                }).contains("cut.gif: the picture is damaged"));
    }

    void picturesGoByTheirNumbers()
    {
        const QStringList inOrder{file("walk_1.png"), file("walk_2.png"), file("walk_10.png")};
        const atlas::Animation animation =
            atlas::readArt({inOrder[2], inOrder[0], inOrder[1]}).animation;
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(animation.frames.at(i).pixels.image(), readImage(inOrder[i]));
        }
        QCOMPARE(
            runProgram(QStringList{"sheet", "--out", m_folder.filePath("walk")} + inOrder).exitCode,
            0);
    }

    void asepritesOwnFileSaysHowToExportIt()
    {
        writeFile(m_folder.filePath("hero"),
                  QByteArray::fromHex("80000000e0a50100").leftJustified(128, 0));
        QVERIFY(atlas::isArt(m_folder.filePath("hero")));
        QVERIFY(errorOf([&] {
                    atlas::readArt({m_folder.filePath("hero")});
                }).contains("Export Sprite Sheet"));
    }

    void guessesFramesThatTouch()
    {
        QCOMPARE(atlas::guessGrid(readImage(file("seven-6x7-frames-touch.png"))).frame,
                 QSize(6, 7));
        QCOMPARE(atlas::guessGrid(readImage(file("two-10x8-frames-touch.png"))).frame,
                 QSize(10, 8));
        QCOMPARE(
            atlas::guessGrid(
                readImage(file("two-10x8-frames-touch.png")).transformed(QTransform().rotate(90)))
                .frame,
            QSize(8, 10));
        QCOMPARE(atlas::guessGrid(readImage(":/icons/pixelaula.png")).frame,
                 readImage(":/icons/pixelaula.png").size());
        for (const QStringList& cut :
             {QStringList{"--grid", "guess"}, {"--columns", "3", "--rows", "2"}}) {
            runProgram(QStringList{"sheet", file("last-row-part-empty.png"), "--out",
                                   m_folder.filePath(cut[0].mid(2))} +
                       cut);
            QCOMPARE(atlas::readArt({m_folder.filePath(cut[0].mid(2) + ".json")})
                         .animation.frames.size(),
                     4U);
        }
    }

    void everyFrameOfMixedSizesHasItsOwnShift()
    {
        const QByteArray css =
            exported(atlas::readArt({file("mixed-sizes.json")}).animation, ".css");
        QCOMPARE(css.count("translate: 0px 0px"), 3);
        QCOMPARE(css.count("translate: 4px 8px"), 1);
    }

    void aTagsRepeatIsKept()
    {
        atlas::Animation animation = animationFrom("r|g|b|w");
        animation.tags = {{"twice", {0, 1, 2, 3}, atlas::Direction::Forward, 2},
                          {"thereAndBack", {0, 1, 2}, atlas::Direction::PingPong, 2}};
        const QByteArray css = exported(atlas::fromArt(atlas::toArt(animation)), ".css");
        QVERIFY2(css.contains("steps(4) 1.875 forwards") && css.contains("steps(1) 1.125 forwards"),
                 css);
        QCOMPARE(atlas::readArt({m_folder.filePath("out.json")}).animation.tags.at(0).repeat, 2);
    }
};

const bool importSuite = addSuite<ImportTest>();

} // namespace pixelaula::testing

#include "import_test.moc"
