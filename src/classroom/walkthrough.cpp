#include "classroom/walkthrough.h"

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/language.h"
#include "core/numbers.h"
#include "engine/scene_check.h"

#include <QSet>

namespace pixelaula {
namespace {

constexpr int longestStopMinutes = 120;

Stop stopFromJson(const QJsonObject& object, ImageTable& images, const Catalog& catalog)
{
    Stop stop{.setup = setupFromJson(object, images),
              .caption = wordingFromJson(object["caption"], "caption"),
              .predict = json::flag(json::optional(object, "predict", false), "predict"),
              .goal = wordingFromJson(object["goal"], "goal"),
              .mistake = wordingFromJson(object["mistake"], "mistake"),
              .minutes = json::whole(json::optional(object, "minutes", 2), "minutes", 0,
                                     longestStopMinutes)};
    const Lesson& lesson = lessonNamed(catalog, stop.setup.scene.lesson);
    checkSetup(lesson, stop.setup);
    if (object.contains("task")) {
        stop.task = taskFromJson(json::object(object["task"], "task"), lesson);
    }
    return stop;
}

Walkthrough readyIn(const QString& folder, const Lesson& lesson)
{
    Walkthrough walkthrough =
        walkthroughFromJson(parseDocument(readFile(folder + lesson.id + ".pixelaula")), {&lesson});
    // Our own words follow the region's decimal sign. A teacher's stay as they were typed.
    for (Stop& stop : walkthrough.stops) {
        for (Wording* wording : {&stop.caption, &stop.goal, &stop.mistake}) {
            QString& words = wording->byLanguage[currentLanguage()];
            words = withRegionalDecimals(words.isEmpty() ? wording->byLanguage.value("en") : words);
        }
    }
    return walkthrough;
}

} // namespace

std::vector<const Stop*> Walkthrough::askingStops() const
{
    std::vector<const Stop*> asking;
    for (const Stop& stop : stops) {
        if (stop.task) {
            asking.push_back(&stop);
        }
    }
    return asking;
}

QString titleOf(const Walkthrough& walkthrough)
{
    const QString title = walkthrough.title.toString().simplified().left(60);
    const Text usual = walkthrough.askingStops().empty() ? Text("Walkthrough", "Walkthrough")
                                                         : Text("Homework", "Homework");
    return title.isEmpty() ? usual.toString() : title;
}

bool isWalkthrough(const QJsonObject& document)
{
    return document.contains("stops");
}

Walkthrough walkthroughFromJson(const QJsonObject& document, const Catalog& catalog,
                                const Progress& progress)
{
    ImageTable images(document, progress);
    Walkthrough walkthrough{.title = wordingFromJson(document["title"], "title")};
    for (const auto& entry : json::array(document["stops"], "stops")) {
        const QString place =
            Text("Walkthrough", "stop {number}").fill({{"number", walkthrough.stops.size() + 1}});
        walkthrough.stops.push_back(within(
            place, [&] { return stopFromJson(json::object(entry, "stops"), images, catalog); }));
    }
    QSet<QString> keys;
    for (const Stop* stop : walkthrough.askingStops()) {
        if (keys.contains(stop->task->key)) {
            throw Error(Text("Homework", "two tasks have the key “{key}”"),
                        {{"key", stop->task->key}});
        }
        keys << stop->task->key;
    }
    if (!keys.isEmpty()) {
        walkthrough.id = keyFromJson(document["id"], "id");
        walkthrough.isForStudents =
            json::flag(json::optional(document, "forStudents", false), "forStudents");
    }
    return walkthrough;
}

QByteArray serializeWalkthrough(const Walkthrough& walkthrough, const Progress& progress)
{
    ImageTable images({}, progress);
    QJsonArray stops;
    for (const Stop& stop : walkthrough.stops) {
        QJsonObject object = setupToJson(stop.setup, images);
        object["caption"] = wordingToJson(stop.caption);
        object["predict"] = stop.predict;
        if (stop.task) {
            object["task"] = taskToJson(*stop.task);
        }
        if (!walkthrough.isForStudents) {
            object["goal"] = wordingToJson(stop.goal);
            object["mistake"] = wordingToJson(stop.mistake);
            object["minutes"] = stop.minutes;
        }
        stops << object;
    }
    QJsonObject document{{"title", wordingToJson(walkthrough.title)}, {"stops", stops}};
    if (!walkthrough.askingStops().empty()) {
        document["id"] = walkthrough.id;
        document["forStudents"] = walkthrough.isForStudents;
    }
    return serializeDocument(document, images);
}

Walkthrough readyWalkthrough(const Lesson& lesson)
{
    return readyIn(":/walkthroughs/", lesson);
}

Walkthrough readyAssignment(const Lesson& lesson)
{
    return readyIn(":/assignments/", lesson);
}

bool isReadyId(const QString& id)
{
    return id.startsWith("ready-");
}

} // namespace pixelaula
