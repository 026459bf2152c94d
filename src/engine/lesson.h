// A lesson describes itself as data. Generic widgets build its page from this.
#pragma once

#include "atlas/animation.h"
#include "engine/challenge.h"
#include "engine/formula.h"
#include "engine/parameter.h"
#include "engine/question.h"
#include "engine/rule_spec.h"

namespace pixelaula {

/// One field of an event in a scene file.
struct Field {
    enum class Kind { Number, Flag, Word, Numbers, Colour };

    QString name;
    Kind kind = Kind::Number;
    double min = -1e6;
    double max = 1e6;
    QStringList words;
    int count = 0; ///< Numbers: how many.
    bool optional = false;
};

struct EventKind {
    QString action;
    std::vector<Field> fields;
};

/// Its first row is the heading.
using Table = std::vector<QStringList>;

/// Something extra to see, when asked for: marks on the canvas, or a table beside the formulas.
struct Overlay {
    QString id;
    Text label;
    OfWorld<Marks> marks;
    OfWorld<Table> table;
};

/// A point on the canvas that drags a parameter. It shows while that parameter's slider does.
struct Handle {
    QString parameter;
    OfWorld<std::optional<QPointF>> position;
    OfWorld<double, QPointF> valueAt;
};

/// A picture for the articles. It depends on the settings alone, not on the moment of the run.
struct Illustration {
    QString id;
    double aspect; ///< Width over height.
    OfWorld<Figure> figure;
};

struct Pointer {
    QPointF position; ///< In canvas pixels: (0.5, 0.5) is the middle of the first.
    bool dragging;    ///< False for the press itself.
    QString tool;
    QPointF from = position; ///< Where a drag was before.
};

/// An arrow counts if it is held, or was tapped since the last tick. `action` is a press of Space.
struct Keys {
    bool operator==(const Keys&) const = default;

    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool action = false;
};

/// Which of a student's own pictures a lesson can take.
enum class ArtKind { None, Animation, Page, Costumes };

/// A thing in a game to which a student may give a look of their own.
struct Costume {
    QString id;
    Text title;
    std::function<atlas::Animation()> builtIn; ///< To start drawing from.
};

/// A page as it is now, and a label for each of its rectangles, such as its hit points.
struct LabelledPage {
    Art art;
    QStringList labels;
};

/// Where the mouse is on the canvas, and the colour there.
struct Cursor {
    QPointF position;
    std::optional<Rgba> colour; ///< None outside the canvas.
    QPointF viewCorner; ///< The top left of what is in view, for words that keep out of the way.
};

/// What a lesson puts into the web page that a student takes home.
struct TakeHome {
    QString script; ///< Its name in resources/pages.
    Text instructions;
    QJsonObject values;
    QImage art;
    QStringList keys; ///< As a browser names them. Each gets a button, for a phone.
};

struct Lesson {
    QString id;
    Text title;
    int ticksPerSecond = 60;
    bool smooth = false; ///< Not pixel art, so it may scale by any factor.

    std::function<std::unique_ptr<World>()> create;

    std::vector<Parameter> parameters;
    QJsonObject windowParams; ///< Where the window's defaults differ from a scene's.
    QStringList toolbar;      ///< One or two switches or choices that stay above the canvas.
    std::vector<EventKind> events;
    std::vector<Formula> formulas;
    /// Every operation that it reports, in the outline's order.
    std::vector<const Step*> operations;

    Text howToPlay;
    std::vector<Choice> tools; ///< The first is in hand at the start.
    OfWorld<Events, Pointer> point;
    /// Asked before every live tick. Without it, the arrows move a cursor and Space clicks.
    OfWorld<Events, Keys> steer;

    std::vector<Overlay> overlays;
    std::vector<Handle> handles;
    /// Marks that the window always shows: words, and whatever follows the mouse.
    OfWorld<Marks, std::optional<Cursor>> captions;
    OfWorld<QString> describe; ///< The canvas in a sentence, for a screen reader.

    /// What the articles quote: `value:`, `table:` and `figure:`. From the settings alone.
    OfWorld<Variables> facts;
    std::vector<Illustration> illustrations;
    std::vector<Exercise> exercises;

    std::vector<RuleSpec> rules;
    std::vector<Challenge> challenges; ///< From the easiest.
    Project project;
    OfWorld<TakeHome> takeHome;

    ArtKind artKind = ArtKind::None;
    /// ArtKind::Animation: the art as the lesson now shows it, for export; its own if none.
    OfWorld<atlas::Animation, Progress> animation;
    OfWorld<int> frameInView;
    std::vector<Costume> costumes;
    /// ArtKind::Page: the page now in use, as the start for editing.
    OfWorld<LabelledPage> page;
};

using Catalog = std::vector<const Lesson*>;

/// The entry with that id, or null.
template <class Entry>
const Entry* findById(const std::vector<Entry>& entries, const QString& id)
{
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? nullptr : &*found;
}

/// These two throw an Error that names what is unknown.
const Lesson& lessonNamed(const Catalog& catalog, const QString& id);
const Parameter& parameterNamed(const Lesson& lesson, const QString& id);

/// The scene that the window starts with.
Scene openingScene(const Lesson& lesson);
/// Every parameter's value in `world`, as a scene's `params`.
QJsonObject paramsOf(const Lesson& lesson, const World& world);
/// A world with the scene's settings and nothing else, which is quick to make.
std::unique_ptr<World> unstartedWorld(const Lesson& lesson, const Scene& scene);
/// The world before the scene's first tick.
std::unique_ptr<World> startWorld(const Lesson& lesson, const Scene& scene);

} // namespace pixelaula
