// In these atlases, ' stands for ".
#include "atlas/import/import.h"
#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class AtlasReaderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    atlas::Animation read(QByteArray json)
    {
        json.replace("RED", "'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}");
        json.replace("GREEN", "'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}");
        writeFile(m_folder.filePath("hero.json"), json.replace('\'', '"'));
        return atlas::readArt({m_folder.filePath("hero.json")}).animation;
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("hero.png"), encodePng(spriteFrom("rgb wsp").image()));
    }

    void knowsAnAtlasByItsContent()
    {
        writeFile(m_folder.filePath("hero.txt"), "\xEF\xBB\xBF\n {\"frames\": []}");
        writeFile(m_folder.filePath("picture.json"), encodePng(spriteFrom("r").image()));
        writeFile(m_folder.filePath("scene.json"), R"({"frames": 0, "lesson": "sheet"})");
        QVERIFY(atlas::isArt(m_folder.filePath("hero.txt")));
        QVERIFY(!atlas::readArt({m_folder.filePath("picture.json")}).sheet.isNull());
        QVERIFY(!atlas::isArt(m_folder.filePath("scene.json")));
    }

    void restoresFrames_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("frames");
        QTest::newRow("hash in file order") << "{'frames': {'w2': {RED}, 'w10': {GREEN}}}" << "r|g";
        QTest::newRow("awkward keys")
            << R"({'x': {'frames': {}}, 'fr\u0061mes': {'},\':\\': {GREEN}, '': {RED}}})" << "g|r";
        QTest::newRow("repeated key") << "{'frames': {'a': {RED}, 'a': {GREEN}}}" << "r|g";
        QTest::newRow("array") << "{'frames': [{GREEN}, {RED}]}" << "g|r";
        QTest::newRow("Phaser form")
            << "{'textures': [{'image': 'hero.png', 'frames': [{GREEN}]}]}" << "g";
        QTest::newRow("Phaser's, by name and from several pictures")
            << "{'textures': [{'image': 'hero.png', 'frames': [{'filename': 'w10', RED}]}, "
               "{'image': './hero.png', 'frames': [{'filename': 'w9', GREEN}]}]}"
            << "g|r";
        QTest::newRow("split layers") << "{'frames': {'h (a) 0.ase': {RED}, 'h (a) 1.ase': "
                                         "{GREEN}, 'h (b) 0.ase': {GREEN}, 'h (b) 1.ase': {RED}}}"
                                      << "g|r";
        QTest::newRow("split layers, in a pattern of one's own, without the empty ones")
            << "{'frames': {'up-1': {GREEN}, 'up2-0': {RED}, 'up2-1': {RED}}, 'meta': {'layers': "
               "[{'name': 'up'}, {'name': 'up2'}]}}"
            << "r|r";
        QTest::newRow("Starling's, rotated and trimmed")
            << "<?xml version='1.0'?><TextureAtlas imagePath='hero.png'><SubTexture name='a' x='0' "
               "y='0' width='3' height='2' rotated='true' frameX='-1' frameY='0' frameWidth='3' "
               "frameHeight='4'/></TextureAtlas>"
            << ".bp .gs .rw ...";
        QTest::newRow("path from another computer")
            << R"({'frames': [{RED}], 'meta': {'image': 'C:\\art\\hero.png'}})" << "r";
        QTest::newRow("rotated and trimmed")
            << "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'rotated': true, "
               "'trimmed': true, 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 3}, "
               "'sourceSize': {'w': 3, 'h': 4}}]}"
            << ".bp .gs .rw ...";
    }

    void restoresFrames()
    {
        QFETCH(QString, json);
        QTEST(animationText(read(json.toUtf8())), "frames");
    }

    void keepsPivotsAndTiming()
    {
        const atlas::Animation animation = read(
            "{'frames': [{RED, 'duration': 70}, {RED}, {RED}, {RED, 'pivot': {'x': 0.5, 'y': 1}}],"
            " 'meta': {'scale': '0.5', 'slices': [{'keys': [{'frame': 0}]}, {'keys': ["
            "{'frame': 0, 'bounds': {'x': 5, 'y': 1, 'w': 2, 'h': 2}, 'pivot': {'x': 6, 'y': 2}},"
            "{'frame': 2, 'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'pivot': {'x': 1, 'y': 0}}"
            "]}]}}");
        QCOMPARE(animation.frames[0].duration, 70);
        QCOMPARE(animation.frames[1].pivot, QPointF(11, 3));
        QCOMPARE(animation.frames[2].pivot, QPointF(1, 0));
        QCOMPARE(animation.frames[3].pivot, QPointF(0.5, 1));
        QCOMPARE(animation.scale, 0.5);
    }

    void keepsTags()
    {
        const atlas::Animation animation =
            read("{'frames': {'a': {RED}, 'b': {RED}, 'c': {RED}},"
                 " 'animations': {'z': ['c', 'a'], 'swing': ['a']}, 'meta': {'frameTags': "
                 "[{'name': 'swing', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse'}]}}");
        QCOMPARE(animation.tags.size(), 2U);
        QCOMPARE(atlas::playOrder(animation.tags[0]), (std::vector{2, 1, 0, 1}));
        QCOMPARE(atlas::playOrder(animation.tags[1]), (std::vector{2, 0}));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing picture") << "{'frames': [{RED}], 'meta': {'image': 'gone.png'}}"
                                         << "gone.png: the file does not exist";
        QTest::newRow("outside")
            << "{'frames': {'far': {'frame': {'x': 3, 'y': 0, 'w': 1, 'h': 1}}}}"
            << "“far”, of 1×1 at (3, 0), lies outside";
        QTest::newRow("empty") << "{'frames': {}}" << "no frames";
        QTest::newRow("too many") << "{'frames': [" + QString("{},").repeated(4096) + "{}]}"
                                  << "limit of 4096";
        QTest::newRow("too large")
            << "{'frames': [{RED, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, "
               "'sourceSize': {'w': 60000, 'h': 60000}}]}"
            << "64 megapixels";
        QTest::newRow("tag that ends first")
            << "{'frames': [{RED}], 'meta': {'frameTags': [{'name': 'run', 'from': 2, 'to': 1}]}}"
            << "tag “run”: “to” is 1";
        QTest::newRow("unknown frame") << "{'frames': [{RED}], 'animations': {'run': ['x']}}"
                                       << "there is no frame “x”";
    }

    void namesTheCause()
    {
        QFETCH(QString, json);
        QFETCH(QString, cause);
        const QString message = errorOf([&] { read(json.toUtf8()); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }
};

const bool atlasReaderSuite = addSuite<AtlasReaderTest>();

} // namespace pixelaula::testing

#include "atlas_reader_test.moc"
