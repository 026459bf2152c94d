#include "atlas/checkup.h"
#include "atlas/grid.h"
#include "atlas/sheet.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QTest>

#include <algorithm>

namespace pixelaula::testing {

class CheckupTest : public QObject {
    Q_OBJECT

    static bool has(const atlas::Animation& animation, atlas::Fault fault)
    {
        return std::ranges::count(atlas::checkUp(animation), fault, &atlas::Finding::fault) > 0;
    }

private slots:
    void findsAndMends_data()
    {
        using enum atlas::Fault;
        QTest::addColumn<QString>("before");
        QTest::addColumn<atlas::Fault>("fault");
        QTest::addColumn<QString>("after");
        QTest::newRow("soft") << "rs." << SoftAlpha << "rr.";
        QTest::newRow("background, but not the eye")
            << "wwrww wrwrw wwrww" << WhiteBackground << "..r.. .rwr. ..r..";
        QTest::newRow("pale edge")
            << "..... ..p.. .prp. ..p.. ....." << WhiteMatte << "..... ..r.. .rrr. ..r.. .....";
        QTest::newRow("white under alpha 0") << "___ _r_ ___" << WhiteMatte << "??? ?r? ???";
    }

    void findsAndMends()
    {
        QFETCH(QString, before);
        const std::vector<atlas::Finding> findings = atlas::checkUp(animationFrom(before));
        QCOMPARE(findings.size(), 1U);
        QTEST(findings[0].fault, "fault");
        const atlas::Animation after = atlas::mended(animationFrom(before), findings[0]);
        QTEST(animationText(after), "after");
        QVERIFY(atlas::checkUp(after).empty());
    }

    void leavesAHighlightAndAWhiteOutlineAlone()
    {
        QVERIFY(atlas::checkUp(animationFrom("..... .ppp. .rrr. .rrr. .....")).empty());
        QVERIFY(atlas::checkUp(animationFrom("..... ..w.. .wrw. ..w.. .....")).empty());
    }

    void keepsARareColourWithinTheBudget()
    {
        PixelBuffer ramp(QSize(200, 8));
        for (int x = 0; x < ramp.width(); ++x) {
            ramp.fill({x, 0, 1, 8}, rgba(x, x, 0));
        }
        const Rgba eye{0, 0, 255};
        ramp.set({5, 5}, eye);
        const atlas::Animation animation{{{ramp}}};
        const atlas::Finding finding = atlas::checkUp(animation).at(0);
        QCOMPARE(finding.count, 201);
        const PixelBuffer after = atlas::mended(animation, finding).frames[0].pixels;
        QVERIFY(atlas::countColours(after) <= atlas::colourBudget);
        QCOMPARE(after.at({5, 5}), eye);
    }

    void framesTouchOnlyWhereTheSheetHadNoGap()
    {
        const auto cut = [](const QString& sheet, int spacing) {
            const atlas::Grid grid{{2, 1}, 0, spacing};
            return atlas::fromArt(atlas::toArt(atlas::cutGrid(spriteFrom(sheet).image(), grid)));
        };
        QVERIFY(!has(cut("rr.gg", 1), atlas::Fault::Touching));
        QVERIFY(!has(cut("r..g", 0), atlas::Fault::Touching));
        const atlas::Animation tight = cut("rr.g", 0);
        QCOMPARE(atlas::checkUp(tight).at(0).where.size(), 1U);
        QCOMPARE(tight.frames[0].touches, Qt::RightEdge);
        const atlas::Animation apart = atlas::mended(tight, atlas::checkUp(tight).at(0));
        QCOMPARE(animationText(apart), ".... .rr. ....|.... ..g. ....");
        QCOMPARE(apart.frames[0].pivot, tight.frames[0].pivot + QPointF(1, 1));
        QVERIFY(!has(apart, atlas::Fault::Touching));
    }
};

const bool checkupSuite = addSuite<CheckupTest>();

} // namespace pixelaula::testing

#include "checkup_test.moc"
