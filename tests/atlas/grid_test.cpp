#include "atlas/grid.h"
#include "atlas/sheet.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void cutsWholeFramesRowByRow()
    {
        const QImage sheet = spriteFrom("....... .rr.gg. ....... .bb.ww.").image();
        QCOMPARE(animationText(atlas::cutGrid(sheet, {{2, 1}, 1, 1})), "rr|gg|bb|ww");
    }

    void blanksGoOnlyFromTheEnd()
    {
        QCOMPARE(animationText(atlas::cutGrid(spriteFrom("r.g ...").image(), {{1, 1}})), "r|.|g");
        QCOMPARE(atlas::drawnCells(spriteFrom("wwwwww wrwwww wwwwww").image(), {{3, 3}}).size(),
                 1U);
        QCOMPARE(atlas::drawnCells(spriteFrom("rgr").image(), {{1, 1}}).size(), 3U);
    }

    void refusesNoFramesAndTooMany()
    {
        QVERIFY(errorOf([] { atlas::gridCells({8, 8}, {{8, 8}, 1}); }).contains("no whole frame"));
        QVERIFY(errorOf([] { atlas::gridCells({8000, 8000}, {{1, 1}}); }).contains("4096"));
    }

    void guesses_data()
    {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QSize>("frame");
        QTest::newRow("lanes") << ".r..g..b. .r..g..b." << QSize(3, 2);
        QTest::newRow("on white") << "wwwwww wrwwgw wwwwww wwwwww wbwwrw wwwwww" << QSize(3, 3);
        QTest::newRow("solid strip") << "rgbrgb gbrgbr" << QSize(2, 2);
        QTest::newRow("one drawing") << ".rr.. .rrr. ....." << QSize(5, 3);
    }

    void guesses()
    {
        QFETCH(QString, sheet);
        QTEST(atlas::guessGrid(spriteFrom(sheet).image()).frame, "frame");
    }

    void guessesItsOwnExport()
    {
        const atlas::Animation animation = animationFrom(".r. rrr .r.|.g. ggg .g.|.b. bbb .b.");
        const QImage sheet = atlas::pack(animation, {}, false).pixels.image();
        QCOMPARE(atlas::guessGrid(sheet), (atlas::Grid{{3, 3}, 1, 1}));
    }
};

const bool gridSuite = addSuite<GridTest>();

} // namespace pixelaula::testing

#include "grid_test.moc"
