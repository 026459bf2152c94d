#include "classroom/assignments/assignment_paper.h"

#include "classroom/assignments/assignment.h"
#include "core/mark_painter.h"
#include "engine/cards.h"
#include "engine/judge.h"
#include "engine/own_rules.h"

namespace pixelaula {
namespace {

/// What the screen would show beside the question.
Figure pictureFor(const Stop& stop, const Lesson& lesson)
{
    const Challenge* challenge = stop.task->kind == TaskKind::Challenge
                                     ? findById(lesson.challenges, stop.task->id)
                                     : nullptr;
    Setup setup =
        challenge != nullptr ? setupOf(lesson, *challenge, challenge->solution) : stop.setup;
    setup.scene.ticks = std::max({1, setup.scene.ticks, setup.scene.target.loop * 2 / 3});
    const Timeline timeline(lesson, setup.scene);
    const QRectF canvas = timeline.canvas().rect();
    Marks marks{mark::swatch(canvas, QColor(canvasBackdrop)),
                mark::picture(canvas, timeline.canvas().image())};
    if (timeline.step() && setup.covered.isEmpty()) {
        marks += marksOf(lesson, *timeline.step());
    }
    for (const Overlay& overlay : lesson.overlays) {
        if (setup.overlays.contains(overlay.id) && setup.covered.isEmpty()) {
            marks += overlay.marks(timeline.world());
        }
    }
    const QRectF subject = setup.subject.value_or(canvas) & canvas;
    return {subject.isEmpty() ? canvas : subject, marks};
}

Worksheet::Item itemFor(const Walkthrough& assignment, const Stop& stop, const Lesson& lesson,
                        int variant)
{
    const Task& task = *stop.task;
    Question question = questionAt(stop, lesson, assignment.id, variant);
    QStringList words{stop.caption.toString().trimmed(), question.prompt};
    if (task.kind == TaskKind::Challenge) {
        const Challenge& challenge = *findById(lesson.challenges, task.id);
        words << Text("Homework", "The picture is the target. Write the rule, starting from:")
                     .toString()
              << (challenge.start.isEmpty()
                      ? builtInText(lesson, ruleWithId(lesson, challenge.rule))
                      : withRegionalPoints(challenge.start));
    }
    words.removeAll(QString());
    const bool isOwn = question.prompt.isEmpty();
    question.prompt = words.join('\n');
    const QString number = QString::number(&stop - assignment.stops.data() + 1) + ". ";
    return {number + (isOwn ? Text("Homework", "Question").toString() : titleOf(stop, lesson)) +
                " · " + Text("Homework", "Points: {points}").fill({{"points", task.points}}),
            question};
}

} // namespace

ComposeSheets sheetsOf(const Walkthrough& assignment, const Catalog& catalog)
{
    return [assignment, catalog](const WorksheetOrder& order, const Progress& progress) {
        checkCanBeMarked(assignment);
        int points = 0;
        for (const Stop* stop : assignment.askingStops()) {
            points += stop->task->points;
        }
        std::vector<Worksheet> sheets;
        for (int variant = 1; variant <= order.variants; ++variant) {
            progress.update(variant, order.variants);
            Worksheet sheet{titleOf(assignment),
                            Text("Paper", "Variant {variant}").fill({{"variant", variant}}) +
                                " · " +
                                Text("Homework", "Points: {points}").fill({{"points", points}})};
            for (const Stop* stop : assignment.askingStops()) {
                const Lesson& lesson = lessonNamed(catalog, stop->setup.scene.lesson);
                // Past those of the screen, so that a key on a desk gives no homework away.
                Worksheet::Item item =
                    itemFor(assignment, *stop, lesson, homeworkVariants + variant);
                if (stop->task->kind != TaskKind::Exercise &&
                    stop->task->kind != TaskKind::Project) {
                    item.question.figure =
                        sheets.empty() ? pictureFor(*stop, lesson)
                                       : sheets[0].items[sheet.items.size()].question.figure;
                }
                sheet.items.push_back(std::move(item));
            }
            sheets.push_back(std::move(sheet));
        }
        return sheets;
    };
}

} // namespace pixelaula
