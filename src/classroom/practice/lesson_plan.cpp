#include "classroom/practice/lesson_plan.h"

#include "classroom/assignments/assignment.h"

namespace pixelaula {

PaperDocument lessonPlanOf(const Walkthrough& walkthrough, const Catalog& catalog)
{
    const QString predict =
        "<b>" + plainHtml(Text("Paper", "The class predicts.").toString()) + "</b><br/>";
    std::vector<QStringList> rows;
    int minutes = 0;
    for (const Stop& stop : walkthrough.stops) {
        minutes += stop.minutes;
        rows.push_back({"<b>" + QString::number(rows.size() + 1) + "</b>",
                        QString::number(stop.minutes),
                        (stop.predict ? predict : QString()) +
                            plainHtml(wordsOf(stop, lessonNamed(catalog, stop.setup.scene.lesson))),
                        plainHtml(stop.goal.toString()), plainHtml(stop.mistake.toString())});
    }
    const QString table = tableHtml({{Text("Paper", "No."), 6},
                                     {Text("Paper", "Min."), 7},
                                     {Text("Paper", "On the screen"), 33},
                                     {Text("Paper", "Goal"), 27},
                                     {Text("Paper", "Usual mistake"), 27}},
                                    rows);
    const Text keys =
        Text("Paper", "F5 presents. Page Down and Page Up, or a clicker, move between "
                      "stops; B blanks the screen. Exercises or worksheets fill the rest "
                      "of the period.");
    const QString title = walkthrough.title.toString().simplified();
    return headed(title.isEmpty() ? Text("Paper", "Lesson plan").toString() : title,
                  Text("Paper", "Lesson plan · Stops: {stops} · Minutes: {minutes}")
                      .fill({{"stops", rows.size()}, {"minutes", minutes}}),
                  table + "<p>" + plainHtml(keys.toString()) + "</p>");
}

} // namespace pixelaula
