// Exercises about elements: their hit points, and what it takes to detach one.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/crater/exercises/exercises.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {
namespace {

QPointF middleOf(Part part)
{
    return QRectF(partRects[part]).center();
}

/// One way to attack the card, and the damage that it does in all.
struct Attack {
    QString label;
    Events shots;
    double damage = 0;
};

std::vector<Attack> attacksOnCard(Random& random, int rocketDamage)
{
    Attack bullets;
    for (int i = random.whole(3, 8); i > 0; --i) {
        // Far enough apart that each finds solid cells.
        bullets.shots.push_back(
            fireEvent(WeaponKind::Bullet, QPoint(150 + 18 * (i / 2), i % 2 == 0 ? 56 : 36)));
    }
    bullets.label =
        Text("Crater", "{count} bullets that hit it").fill({{"count", bullets.shots.size()}});
    const int d = random.whole(28, 45);
    const Event bomb = fireEvent(WeaponKind::Bomb, QPointF(partRects[Card].x() - d, 45));
    std::vector<Attack> attacks{
        bullets,
        {Text("Crater", "One rocket that hits it").toString(),
         {fireEvent(WeaponKind::Rocket, middleOf(Card))}},
        {Text("Crater", "Two bombs, each at d = {d}").fill({{"d", d}}), {bomb, bomb}}};
    for (Attack& attack : attacks) {
        // A card too hard to come off feels the whole attack.
        attack.damage = Rehearsal<Crater>(
                            lesson(), {.params = {{"hardness", 3}, {"rocketDamage", rocketDamage}},
                                       .events = attack.shots})
                            .world()
                            .page.elements[Card]
                            .damage;
    }
    return attacks;
}

/// The verdict just before it detaches. Its neighbours may have come off first.
StepAddress whereCardGivesWay(const Scene& scene)
{
    Timeline timeline(lesson(), scene);
    for (const qint64 index : std::vector(timeline.survey().notable)) {
        timeline.showStep(index);
        if (&timeline.step()->step() == &steps::detach &&
            timeline.step()->reported().whole("n") == Card) {
            timeline.showStep(index - 1);
            break;
        }
    }
    return timeline.address();
}

} // namespace

Question askHitPoints(Random random)
{
    const Part part = random.pick(std::array{Card, Button, Paragraph, Icon, OtherIcon});
    const int b = random.whole(5, 40);
    const double k = random.whole(4, 18) / 20.0;
    const Rehearsal<Crater> run(lesson(),
                                {.params = {{"baseHp", b}, {"hardness", k}, {"bulletRadius", 1}},
                                 .events = {fireEvent(WeaponKind::Bullet, middleOf(part))}});
    const Variables numbers = run.variablesAt({"damage"});
    const QRectF rect({}, partRects[part].size());
    const double area = numbers["A"];
    const double side = std::max(rect.width() * 1.5, rect.height() * 4);
    return {
        .prompt = Text("Crater",
                       "An element is W×H = {rect} cells, and its area in units is A = {=A}. Its "
                       "hp is {=hp}, with b = {b} and k = {k}. Find its hp, to one decimal.")
                      .fill(numbers),
        .figure = {{(rect.width() - side) / 2, -side / 10, side, rect.height() + side / 7},
                   {mark::box(rect, Ink::Blue).filled(),
                    mark::label({rect.center().x(), 0}, formatNumber(rect.width()), Ink::Plain,
                                Qt::AlignTop),
                    mark::label({0, rect.center().y()}, formatNumber(rect.height()), Ink::Plain,
                                Qt::AlignLeft)}},
        .labels = {"hp"},
        .answer = {numbers["hp"]},
        .tolerance = 0.1,
        .mistakes =
            {{{hitPoints(b, k, area / unitsInCell)},
              Text("Crater", "That is the area in cells. In units it is A = {=A}.").fill(numbers)},
             {{b + k * area},
              Text("Crater", "Take the square root of the area before you multiply by k.")
                  .toString()},
             {{hitPoints(0, b + k, area)},
              Text("Crater", "Multiply first, and add b last.").toString()}},
        .hint = Text("Crater", "Find A = {=A}, take its square root, multiply by k, and add b.")
                    .fill(numbers),
        .solution = Text("Crater", "A = {A=}, so hp = {hp=}.").fill(numbers),
        .showMe = run.shownAt({"damage"}, {"hp", "area"})};
}

Question askSplash(Random random)
{
    // Whole distances, off the lower left corner of the card.
    const QPoint gap = random.pick(std::array{QPoint(12, 9), QPoint(9, 12), QPoint(16, 12),
                                              QPoint(15, 8), QPoint(12, 16), QPoint(24, 7)});
    const double d = length(gap);
    const int damage = 10 * random.whole(5, 15);
    int reach = random.whole(30, 58);
    // At half the radius, forgetting the "1 −" would go unnoticed.
    while (std::abs(d / reach - 0.5) < 0.03) {
        ++reach;
    }
    const QRectF card = partRects[Card];
    const QPointF corner = card.bottomLeft();
    const QPointF impact = corner + QPointF(-gap.x(), gap.y());
    const Rehearsal<Crater> run(lesson(),
                                {.params = {{"rocketDamage", damage}, {"rocketSplash", reach}},
                                 .events = {fireEvent(WeaponKind::Rocket, impact)}});
    const StepAddress step{"splash", 1, {Card}};
    Variables numbers = run.variablesAt(step);
    numbers.merge({{"dx", gap.x()}, {"dy", gap.y()}, {"share", splashShare}});
    const double taken = numbers["D′"];
    return {
        .prompt =
            Text("Crater",
                 "A rocket with damage D = {D} and splash radius S = {S} lands at the dot and "
                 "misses the card. The splash does {=D′}, where d is the distance to the "
                 "card's nearest point. Find d and the damage, to one decimal.")
                .fill(numbers),
        .figure = {{100, 18, 140, 82},
                   {mark::box(card, Ink::Blue).filled(), mark::dot(impact, Ink::Orange),
                    mark::dot(corner),
                    mark::label(impact, formatPoint(impact), Ink::Plain, Qt::AlignBottom),
                    mark::label(corner, formatPoint(corner), Ink::Plain,
                                Qt::AlignBottom | Qt::AlignRight),
                    mark::label(card.topRight(), formatPoint(card.topRight()), Ink::Plain,
                                Qt::AlignBottom | Qt::AlignLeft)}},
        .labels = {"d", Text("Crater", "Damage").toString()},
        .answer = {d, taken},
        .tolerance = 0.1,
        .mistakes =
            {{{d, taken / splashShare},
              Text("Crater", "You left out the {share}: a splash is weaker than a hit.")
                  .fill(numbers)},
             {{d, splashDamage(damage, 0.0, reach) - taken},
              Text("Crater", "The splash fades with distance: use 1 − d/S, not d/S.").toString()},
             {{1.0 * gap.manhattanLength(),
               splashDamage(damage, 1.0 * gap.manhattanLength(), reach)},
              Text("Crater", "You added the two gaps. The straight distance is √(dx² + dy²).")
                  .toString()}},
        .hint = Text("Crater", "The nearest point is the corner. Use Pythagoras for d, then put it "
                               "into the formula.")
                    .toString(),
        .solution =
            Text("Crater", "d = √({dx}² + {dy}²) = {d}, so the damage is {D′=}.").fill(numbers),
        .showMe = run.shownAt(step, {"splash"})};
}

Question askWhichShot(Random random)
{
    while (true) {
        const int rocketDamage = 5 * random.whole(12, 24);
        const std::vector<Attack> attacks = attacksOnCard(random, rocketDamage);
        std::vector<Attack> ranked = attacks;
        std::ranges::sort(ranked, std::greater(), &Attack::damage);
        if (ranked[0].damage - ranked[1].damage < 6) {
            continue;
        }
        const int hp = roundHalfUp((ranked[0].damage + ranked[1].damage) / 2);
        const QJsonObject params{
            {"hardness", (hp - Settings().baseHp) / std::sqrt(areaOf(partRects[Card]))},
            {"rocketDamage", rocketDamage}};
        const Weapon bomb = Settings().weapon(WeaponKind::Bomb);
        Variables stated = notationsOf(findById(lesson().formulas, "splash")->equation);
        stated.merge({{"hp", hp},
                      {"bullet", Settings().bulletDamage},
                      {"rocket", rocketDamage},
                      {"D", bomb.damage},
                      {"S", bomb.splash}});
        Question question{
            .prompt =
                Text("Crater", "The card has hp {hp}. A bullet that hits does {bullet} damage, and "
                               "a rocket {rocket}. A bomb that misses by d does {=D′}, with D = "
                               "{D} and S = {S}. Which attack detaches the card?")
                    .fill(stated),
            .figure = {QRectF(partRects[Card]).adjusted(-70, -4, 70, 4),
                       {mark::box(partRects[Card], Ink::Blue).filled(),
                        mark::label(middleOf(Card), "hp " + formatNumber(hp))}},
            .kind = AnswerKind::Choice,
            .hint = Text("Crater", "Add up the damage of each attack, and compare it with the hp.")
                        .toString()};
        for (const Attack& attack : attacks) {
            const Answer choice{static_cast<double>(question.labels.size())};
            const Variables numbers{{"attack", attack.label}, {"total", attack.damage}, {"hp", hp}};
            const Rehearsal<Crater> run(lesson(), {.params = params, .events = attack.shots});
            question.labels << attack.label;
            if (run.world().page.elements[Card].attached) {
                question.mistakes.push_back(
                    {choice, Text("Crater",
                                  "That adds up to only {total:1}, which is under the hp of {hp}.")
                                 .fill(numbers)});
            } else {
                question.answer = choice;
                question.solution =
                    Text("Crater", "{attack}: {total:1} in all, which reaches the hp of {hp}.")
                        .fill(numbers);
                question.showMe = run.shownAt(whereCardGivesWay(run.scene()), {"hp", "splash"});
                question.showMe.overlays = {"damage"};
            }
        }
        return question;
    }
}

Question askToughCard(Random random)
{
    const int damage = 5 * random.whole(16, 28);
    const Scene scene{.lesson = lesson().id,
                      .params = {{"rocketDamage", damage}, {"rocketSplash", 1}},
                      .events = {fireEvent(WeaponKind::Rocket, {205, 40}),
                                 fireEvent(WeaponKind::Rocket, {60, 6})},
                      .ticks = 150};
    Scene solved{.params = scene.params, .events = scene.events};
    const double k = (damage - Settings().baseHp) /
                     std::sqrt((areaOf(partRects[Card]) + areaOf(partRects[Navbar])) / 2);
    solved.params["hardness"] = roundHalfUp(100 * k) / 100.0;
    return {
        .prompt =
            Text("Crater", "One rocket of damage {D} has hit the card, and another the navbar. Set "
                           "the hit points so that the card stays but the navbar still detaches.")
                .fill({{"D", damage}}),
        .kind = AnswerKind::Goal,
        .solution =
            Text("Crater",
                 "With b = {b}, k = {k} puts the card's hp above {D} and the navbar's below it.")
                .fill({{"b", Settings().baseHp}, {"k", k}, {"D", damage}}),
        .start = {.scene = scene, .overlays = {"damage"}, .formulas = {"hp"}},
        .unmet =
            [](const Crater& world) {
                const std::vector<Element>& elements = world.page.elements;
                if (elements.size() <= Card || elements[Card].damage <= 0) {
                    return Text("Crater", "The card has not been hit yet. Fire a rocket at it.")
                        .toString();
                }
                if (!elements[Card].attached) {
                    return Text("Crater",
                                "The card still comes off: its hp must be more than the damage.")
                        .toString();
                }
                return elements[Navbar].attached
                           ? Text("Crater", "Now the navbar holds too. It is smaller, so a little "
                                            "less hp will do.")
                                 .toString()
                           : QString();
            },
        .showMe = Rehearsal<Crater>(lesson(), solved).shownAt({"check", 1, {Card}}, {"hp"})};
}

} // namespace pixelaula::crater
