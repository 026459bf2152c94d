#include "lessons/buffer/exercises/exercises.h"

namespace pixelaula::buffer {
namespace {

/// Asks again until each slip gives an answer of its own, so that its hint can name it.
Exercise telling(const char* id, Text title, Question (*ask)(Random))
{
    const auto askUntilTelling = [ask](Random random) {
        for (std::uint64_t attempt = 0;; ++attempt) {
            Question question = ask(random.fork(attempt));
            std::vector<Answer> answers{question.answer};
            for (const Mistake& mistake : question.mistakes) {
                answers.push_back(mistake.answer);
            }
            std::ranges::sort(answers);
            if (std::ranges::adjacent_find(answers) == answers.end()) {
                return question;
            }
        }
    };
    return {id, title, askUntilTelling};
}

} // namespace

Rehearsal<Buffer> painted(QSize size, const std::vector<Stroke>& strokes)
{
    const auto [colour, alpha, blend, rules, t] = strokes.back().brush;
    Scene scene{.params = {{"demo", "none"},
                           {"width", size.width()},
                           {"height", size.height()},
                           {"red", colour.red},
                           {"green", colour.green},
                           {"blue", colour.blue},
                           {"alpha", alpha},
                           {"additive", blend == Blend::Additive}}};
    for (const Stroke& stroke : strokes) {
        scene.events.push_back(strokeEvent(stroke));
        if (stroke.tool != Tool::Pixel) {
            scene.params["radius"] = stroke.radius;
        }
    }
    return {lesson(), scene};
}

Setup lookingAt(const QRect& cells, Setup setup)
{
    setup.subject = cells;
    return setup;
}

Answer cellsWhere(const QRect& area, const std::function<bool(QPoint)>& passes)
{
    Answer cells;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (passes({x, y})) {
                cells.insert(cells.end(), {1.0 * x, 1.0 * y});
            }
        }
    }
    return cells;
}

Figure numberedGrid(const QRect& cells)
{
    Marks marks = mark::grid(cells);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        marks.push_back(mark::label({x + 0.5, cells.top() - 0.45}, QString::number(x)));
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        marks.push_back(mark::label({cells.left() - 0.45, y + 0.5}, QString::number(y)));
    }
    return {QRectF(cells).adjusted(-1, -1, 0.2, 0.2), marks};
}

std::vector<Exercise> exercises()
{
    return {telling("index", Text("Buffer", "Work out an index"), askIndex),
            telling("disc", Text("Buffer", "Paint a disc"), askDisc),
            telling("word", Text("Buffer", "Pack four bytes"), askWord),
            telling("over", Text("Buffer", "Mix like paint"), askOver),
            telling("dither", Text("Buffer", "Dither one row"), askDither),
            telling("additive", Text("Buffer", "Mix like light"), askAdditive),
            telling("place", Text("Buffer", "From index to pixel"), askPlace),
            telling("colour", Text("Buffer", "Unpack a colour"), askColour)};
}

} // namespace pixelaula::buffer
