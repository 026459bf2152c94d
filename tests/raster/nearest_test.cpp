// The distance transform, against trying every marked cell.
#include "core/random.h"
#include "raster/nearest.h"
#include "support/suite.h"

#include <QPoint>
#include <QTest>

#include <algorithm>
#include <array>

namespace pixelaula::testing {

class NearestTest : public QObject {
    Q_OBJECT

private slots:
    void findsNothingWhereNothingIsMarked()
    {
        QCOMPARE(nearestMarked({3, 2}, [](int) { return false; }), std::vector(6, -1));
        QVERIFY(nearestMarked({0, 0}, [](int) { return true; }).empty());
    }

    void agreesWithBruteForce()
    {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const int width = random.whole(1, 24);
            const int height = random.whole(1, 24);
            std::vector<int> marked(random.pick(std::array{1, 2, 5, 20, 80}));
            std::ranges::generate(marked, [&] { return random.whole(0, width * height - 1); });
            const auto isMarked = [&](int i) { return std::ranges::count(marked, i) > 0; };
            const std::vector<int> nearest = nearestMarked({width, height}, isMarked);
            for (int i = 0; i < width * height; ++i) {
                const auto squaredTo = [&](int other) {
                    const QPoint offset(other % width - i % width, other / width - i / width);
                    return QPoint::dotProduct(offset, offset);
                };
                QVERIFY(isMarked(nearest[i]));
                QCOMPARE(squaredTo(nearest[i]), squaredTo(std::ranges::min(marked, {}, squaredTo)));
            }
        }
    }
};

const bool nearestSuite = addSuite<NearestTest>();

} // namespace pixelaula::testing

#include "nearest_test.moc"
