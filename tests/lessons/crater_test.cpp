// The crater's rules, its two corrections, and a student's own page.
#include "core/maths.h"
#include "core/patterns.h"
#include "engine/history.h"
#include "lessons/crater/exercises/exercises.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/quick_carve.h"
#include "lessons/crater/rules/rules.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace pixelaula::crater {

class CraterTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<QPoint>;

    static Event bullet(double x, double y) { return fireEvent(WeaponKind::Bullet, {x, y}); }
    static Event rocket(double x, double y) { return fireEvent(WeaponKind::Rocket, {x, y}); }
    static Scene sceneWith(const QJsonObject& params, const Events& shots)
    {
        return {.lesson = lesson().id, .params = params, .events = shots};
    }
    static Crater outcomeOf(const Scene& scene)
    {
        return Rehearsal<Crater>(lesson(), scene).world();
    }
    static Page after(const Events& shots, const QJsonObject& params = {})
    {
        return outcomeOf(sceneWith(params, shots)).page;
    }

    static Cells cellsIf(const std::function<bool(QPoint)>& test)
    {
        Cells cells;
        for (int i = 0; i < pageRect.width() * pageRect.height(); ++i) {
            if (const QPoint cell(i % pageRect.width(), i / pageRect.width()); test(cell)) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    static Scene onOwnPage(QByteArray elements, QSize size = pageRect.size(),
                           const QColor& colour = Qt::white)
    {
        Scene scene = sceneWith({}, {});
        scene.art = {QImage(size, QImage::Format_RGBA8888),
                     {{"elements", QJsonDocument::fromJson(elements.replace('\'', '"')).array()}}};
        scene.art.image.fill(colour);
        return scene;
    }

private slots:
    void hitPointsFollowTheArea()
    {
        const Page page = after({});
        QCOMPARE(hitPointsOf(page.elements[Button], {}), 20 + 0.4 * std::sqrt(2240));
        QCOMPARE(hitPointsOf(page.elements[Image], {}), 20 + 0.32 * std::sqrt(36960));
        QVERIFY(after({rocket(60, 50), rocket(90, 50)}).elements[Image].attached);
    }

    void theHoleFollowsTheFormulaExactly()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            Scene scene = onOwnPage("[]");
            scene.seed = seed;
            scene.params = {{"irr", seed / 8.0}};
            scene.events = {rocket(30.3 * seed, 60.7)};
            const Crater world = outcomeOf(scene);
            const Hole& hole = world.shot->holes.front();
            QCOMPARE(cellsIf([&](QPoint cell) { return !world.page.isSolid(cell); }),
                     cellsIf([&](QPoint cell) {
                         const QPointF offset = centreOf(cell) - hole.centre;
                         const double theta = std::atan2(offset.y(), offset.x());
                         const auto [k1, k2, phi1, phi2, phi3] = hole.own;
                         const double s = 0.6 * k1 * std::sin(3 * theta + phi1) +
                                          0.4 * k2 * std::sin(7 * theta + phi2) +
                                          0.25 * std::sin(13 * theta + phi3);
                         return length(offset) <= 11 * (1 + seed / 8.0 * s);
                     }));
        }
    }

    void theQuickCarveTakesWhatThePlainLoopTakes()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Crater plain = outcomeOf(sceneWith({}, {rocket(60, 60)}));
            Crater quick = plain;
            const QPointF centre{random.between(-5, 245), random.between(-5, 140)};
            const Hole hole{centre,
                            random.between(0.5, 40),
                            random.between(0, 1),
                            random.whole(1, 8),
                            random.whole(9, 30),
                            Waves::random(random.fork(round))};
            Trace silent;
            carve(plain, hole, silent);
            carveQuickly(quick, hole);
            QCOMPARE(quick.shot->carved, plain.shot->carved);
        }
    }

    void aBulletBoresOnlyIntoSolidCells()
    {
        QCOMPARE(outcomeOf(sceneWith({}, {bullet(60, 60)})).shot->holes.size(), 3);
        QCOMPARE(outcomeOf(sceneWith({{"reach", 0}}, {bullet(60, 60)})).shot->holes.size(), 1);
        QCOMPARE(outcomeOf(sceneWith({}, {bullet(239, 1)})).shot->holes.size(), 1);
        QCOMPARE(after({bullet(60, 60)}).elements[Image].damage, 14);
    }

    void theSplashFadesAndSparesThePage()
    {
        const Page page = after({rocket(122, 50)});
        QCOMPARE(page.elements[Card].damage, 0.7 * 90 * (1 - 24 / 34.0));
        QCOMPARE(page.elements[Background].damage, 0);
        QCOMPARE(page.elements[Navbar].damage, 0);
    }

    void anElementDetachesByDamageOrByLoss()
    {
        QVERIFY(after({bullet(150, 88), bullet(160, 88)}).elements[Button].attached);
        const Page broken = after({bullet(150, 88), bullet(160, 88), bullet(170, 88)});
        QVERIFY(!broken.elements[Button].attached && !broken.isSolid({146, 76}));
        QVERIFY(broken.elements[Button].lost < 150);
        QVERIFY(!after({rocket(181, 111)}, {{"rocketDamage", 1}}).elements[Icon].attached);
    }

    void theShotEachCrackAndEachDetachAreAnnounced()
    {
        Timeline timeline(lesson(), sceneWith({{"rocketSplash", 1}}, {rocket(190, 45)}));
        QStringList ids;
        for (const qint64 index : std::vector(timeline.survey().notable)) {
            timeline.showStep(index);
            ids << timeline.step()->step().id;
        }
        QCOMPARE(ids.join(' '), "fire crack crack crack detach");
    }

    void everyRemovedCellShowsTheWall()
    {
        const Page page = after(
            {bullet(60, 60), bullet(100, 40), rocket(166, 83), bullet(200, 130)}, {{"reach", 6}});
        QCOMPARE(cellsIf([&](QPoint cell) {
                     const Rgba wall = page.wall(cell);
                     const bool underLip = page.isSolid(cell - QPoint(1, 2));
                     const bool mayBeShaded = underLip || page.isSolid(cell - QPoint(2, 3)) ||
                                              page.isSolid(cell - QPoint(2, 4));
                     const bool lit = page.colour(cell) == wall && !underLip;
                     const bool shaded = page.colour(cell) == darkened(wall, 0.55) && mayBeShaded;
                     return !page.isSolid(cell) && !lit && !shaded;
                 }),
                 Cells());
    }

    void theScorchUsesTheTrueDistance()
    {
        Scene scene = onOwnPage("[]");
        scene.params = {{"rocketDamage", 1}};
        scene.events = {rocket(60, 60)};
        const Page page = outcomeOf(scene).page;
        const Cells holes = cellsIf([&](QPoint cell) { return !page.isSolid(cell); });
        double farthestSoot = 0;
        for (const QPoint cell : cellsIf([&](QPoint cell) {
                 return page.isSolid(cell) && distanceBetween(cell, {60, 60}) < 24;
             })) {
            double d = 99;
            for (const QPoint hole : holes) {
                d = std::min(d, distanceBetween(cell, hole));
            }
            const bool sooty =
                d < 7 && 0.9 * std::pow(1 - (d - 1.5) / 5.5, 1.15) > bayer(cell.x(), cell.y());
            QCOMPARE(page.colour(cell).red, d <= 1.5 ? 51 : (sooty ? 102 : 255));
            farthestSoot = std::max(farthestSoot, sooty ? d : 0);
        }
        QVERIFY(farthestSoot > 5);
    }

    void anOlderRimIsNotBurntAgain()
    {
        const QJsonObject gentle{
            {"bulletDamage", 1}, {"rocketDamage", 1}, {"reach", 0}, {"irr", 0}};
        const Page first = after({rocket(60, 60)}, gentle);
        const Page second = after({rocket(60, 60), bullet(60, 52)}, gentle);
        QCOMPARE(cellsIf([&](QPoint cell) { return first.colour(cell) != second.colour(cell); }),
                 Cells());
    }

    void roughnessChangesTheSameHole()
    {
        Timeline timeline(lesson(), sceneWith({}, {rocket(60, 60)}));
        timeline.seek(50);
        const auto hole = [&] {
            return static_cast<const Crater&>(timeline.world()).shot->holes.front();
        };
        const Hole before = hole();
        timeline.set(parameterNamed(lesson(), "irr"), 0.5);
        QCOMPARE(hole().irr, 0.5);
        QCOMPARE(hole().wavesAt(1), before.wavesAt(1));
    }

    void aPixelsHistoryTellsOfEachWrite()
    {
        Timeline timeline(lesson(),
                          sceneWith({{"rocketSplash", 1}, {"irr", 0}}, {rocket(190, 45)}));
        timeline.seek(200);
        QStringList ids;
        for (const auto& [record, change] :
             pixelHistory(timeline.run(), timeline.ticks(), {201, 45})) {
            ids << record.step().id;
        }
        ids.removeAll("cracked");
        QCOMPARE(ids.join(' '), "spared charred lifted lit show");
    }

    void aHistoryNamesTheOwnerAndLeavesOutCracksThatPassOver()
    {
        Timeline timeline(lesson(), sceneWith({}, {rocket(60, 60)}));
        const auto history = pixelHistory(timeline.run(), 1, {61, 60});
        QVERIFY(history.front().sentence(lesson(), {61, 60}).contains("Element 2 (image)"));
        for (const PixelStep& each : history) {
            QVERIFY(each.record.step().id != "notItsOwn");
        }
    }

    void aCellBeyondTheSootKnowsItsTrueDistance()
    {
        const Rehearsal<Crater> run(lesson(), sceneWith({{"irr", 0}}, {rocket(60, 60)}));
        const QPoint corner(42, 42);
        const auto distance = [&](QPoint cell) { return distanceBetween(cell, corner); };
        QCOMPARE(run.variablesAt({"scorch", 1, {corner.x(), corner.y()}})["d"],
                 distance(std::ranges::min(run.world().shot->carved, {}, distance)));
    }

    void theCardsAreAboutWhatTheShotLandedOn()
    {
        const Timeline timeline(lesson(), sceneWith({}, {rocket(172, 116)}));
        QCOMPARE(cardsAt(timeline, {"launch"}).front().situation.value().subject, "7 icon");
    }

    void aLabelShowsTheFullHpAndTheDamage()
    {
        const Marks labels = captions(outcomeOf(sceneWith({}, {bullet(152, 87)})), {});
        QCOMPARE(labels[Button - 1].text, "hp 38.9 − 14");
    }

    void automaticFireShootsAndRenewsThePage()
    {
        Timeline timeline(lesson(), sceneWith({{"autoFire", true}}, {}));
        for (const auto& [ticks, holed] :
             {std::pair(83, false), {84, true}, {1319, true}, {1320, false}}) {
            timeline.seek(ticks);
            QCOMPARE(timeline.state()["holes"].toInt() > 0, holed);
        }
        QVERIFY(std::ranges::count(timeline.run().wipedTicks(), 1319) == 1);
    }

    void tinyThinAndCoveredElementsWork()
    {
        Scene scene =
            onOwnPage("[{'x': 50, 'y': 50, 'w': 4, 'h': 4}, {'x': 48, 'y': 48, 'w': 8, 'h': 8},"
                      "{'x': 0, 'y': 52, 'w': 240, 'h': 1}, {'x': 239, 'y': 134, 'w': 1, 'h': 1}]");
        scene.events = {rocket(52, 52), rocket(239, 134)};
        const Page page = outcomeOf(scene).page;
        QCOMPARE(page.elements[1].cells, 0);
        QCOMPARE(std::ranges::count(page.elements, true, &Element::attached), 1);
        scene.ticks = 200;
        QCOMPARE(Timeline(lesson(), scene).canvas().at({200, 52}),
                 darkened(page.wall({200, 52}), 0.55));
    }

    void badArtIsRefusedWithItsCause()
    {
        const auto refusal = [](const Scene& scene) {
            return testing::errorOf([&] { outcomeOf(scene); });
        };
        QCOMPARE(refusal(onOwnPage("[{'x': 200, 'y': 0, 'w': 41, 'h': 5}]")),
                 "element 1: “w” is 41, but must be a whole number from 1 to 40");
        QVERIFY(refusal(onOwnPage("[]", {10, 10})).contains("must be 240×135"));
        QVERIFY(refusal(onOwnPage("[]", pageRect.size(), Qt::transparent)).contains("opaque"));
    }

    void everyQuestionHasOneClearAnswer()
    {
        for (const Exercise& exercise : lesson().exercises) {
            for (int seed = 0; seed < 200; ++seed) {
                const Question question = exercise.ask(Random(seed));
                const QByteArray name = (exercise.id + QString::number(seed)).toUtf8();
                const Timeline shown(lesson(), question.showMe.scene);
                QVERIFY2(shown.step()->step().level != Level::Tick, name);
                QVERIFY2(cardsAt(shown, question.showMe.formulas).front().situation, name);
                if (question.kind == AnswerKind::Goal) {
                    QVERIFY2(!question.unmet(outcomeOf(question.start.scene)).isEmpty(), name);
                    QVERIFY2(question.unmet(outcomeOf(question.showMe.scene)).isEmpty(), name);
                    continue;
                }
                QVERIFY2(!question.answer.empty() && question.mistakes.size() >= 2, name);
                for (const Mistake& mistake : question.mistakes) {
                    const auto close = [&](double a, double b) {
                        return std::abs(a - b) <= 2 * question.tolerance;
                    };
                    QVERIFY2(!std::ranges::equal(mistake.answer, question.answer, close), name);
                }
            }
        }
    }
};

const bool craterSuite = testing::addSuite<CraterTest>();

} // namespace pixelaula::crater

#include "crater_test.moc"
