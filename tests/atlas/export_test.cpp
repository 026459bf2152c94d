#include "atlas/export.h"
#include "atlas/import/import.h"
#include "core/image_file.h"
#include "core/json.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString path(const QString& suffix = {}) const
    {
        return m_folder.filePath("my #1 hero" + suffix);
    }

    [[nodiscard]] bool isIndexed() const
    {
        constexpr int colourTypeAt = 25;
        return readFile(path(".png")).at(colourTypeAt) == 3;
    }

private slots:
    void readsBackTheSame()
    {
        atlas::Animation animation = animationFrom(QString("rs _g|b|").repeated(6) + "www");
        animation.frames[10].duration = 250;
        animation.frames[12].pivot = {-1.5, 4};
        animation.tags = {{"back", {1, 2}, atlas::Direction::Reverse}, {"back", {11, 3}}};
        atlas::exportSheet(animation, {{2, 1}}, path());
        auto [back, sheet, inputs, notices] = atlas::readArt({path(".json")});
        QCOMPARE(back.tags.at(1).name, "back 2");
        back.tags[1].name = "back";
        QCOMPARE(atlas::toArt(back), atlas::toArt(animation));
        QCOMPARE(atlas::replacedInputs(path(), inputs), (QStringList{path(".png"), path(".json")}));
    }

    void isIndexedUpTo256Colours()
    {
        PixelBuffer greys(QSize(256, 1));
        for (int x = 0; x < greys.width(); ++x) {
            greys.set({x, 0}, rgba(x, x, x));
        }
        atlas::exportSheet({{{greys}}}, {{.padding = 0}}, path());
        QVERIFY(isIndexed());
        QCOMPARE(readImage(path(".png")), greys.image());
        atlas::exportSheet({{{greys}}}, {{.padding = 1}}, path());
        QVERIFY(!isIndexed());
    }

    void extrudesAndBleeds()
    {
        atlas::exportSheet(animationFrom("r.|g"), {{1, 1}, true}, path());
        const PixelBuffer sheet(readImage(path(".png")));
        QCOMPARE(spriteText(sheet), "?????????? ?rr???ggg? ?rr???ggg? ?rr???ggg? ??????????");
        QCOMPARE(sheet.at({3, 2}), (Rgba{200, 0, 0, 0}));
        QCOMPARE(sheet.at({5, 2}), (Rgba{0, 200, 0, 0}));
    }

    void cssStepsAlongOneRow()
    {
        atlas::exportSheet({std::vector<atlas::Frame>(6, {PixelBuffer(QSize(32, 32))})}, {},
                           path());
        const QString css = readFile(path(".css"));
        QVERIFY(css.contains("600ms steps(6) infinite"));
        QVERIFY(css.contains("to { background-position-x: -199px; }"));
        QVERIFY(css.contains("url(\"my%20%231%20hero.png\")"));
    }

    void cssFollowsWrappedRows()
    {
        atlas::exportSheet({std::vector<atlas::Frame>(4, {PixelBuffer(QSize(2000, 2))})}, {},
                           path());
        QCOMPARE(readImage(path(".png")).size(), QSize(4003, 7));
        QVERIFY(
            readFile(path(".css"))
                .contains("50% { width: 2000px; height: 2px; background-position: -1px -4px; }"));
    }

    void namesStayText()
    {
        const QString name = "</script><b>\"{data}\\\n%1";
        atlas::Animation animation = animationFrom("r|g");
        animation.tags = {{name, {1}}};
        atlas::exportSheet(animation, {}, path());
        QVERIFY(json::parse(readFile(path(".json")))["animations"].toObject().contains(name));
        QCOMPARE(readFile(path(".html")).count("</script>"), 2);
        QVERIFY(!readFile(path(".css")).contains('<'));
    }

    void failureLeavesEarlierFilesWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.png"), "earlier");
        QVERIFY(QDir(folder.path()).mkdir("a.html"));
        QVERIFY(errorOf([&] {
                    atlas::exportSheet(animationFrom("r"), {}, folder.filePath("a"));
                }).contains("a.html"));
        QCOMPARE(readFile(folder.filePath("a.png")), "earlier");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("a.png"));
    }

    void refusesArtThatNoSceneCouldCarry()
    {
        PixelBuffer noise(QSize(2600, 2600));
        QCOMPARE(errorOf([&] { atlas::checkFitsInScene({noise.image()}); }), QString());
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.pixels()), 2600 * 2600);
        QVERIFY(errorOf([&] { atlas::checkFitsInScene({noise.image()}); }).contains("32 MiB"));
    }
};

const bool exportSuite = addSuite<ExportTest>();

} // namespace pixelaula::testing

#include "export_test.moc"
