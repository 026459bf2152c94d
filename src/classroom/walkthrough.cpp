#include "classroom/walkthrough.h"

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/language.h"
#include "core/numbers.h"
#include "engine/scene_check.h"

namespace pixelaula {
namespace {

constexpr int longestStopMinutes = 120;

Wording wordingFromJson(const QJsonObject& parent, const QString& name)
{
    const QJsonObject object = json::object(json::optional(parent, name, QJsonObject()), name);
    Wording wording;
    for (const QString& language : object.keys()) {
        wording.byLanguage[language] = json::text(object[language], name);
    }
    return wording;
}

QJsonObject wordingToJson(const Wording& wording)
{
    QJsonObject object;
    for (const auto& [language, words] : wording.byLanguage.asKeyValueRange()) {
        object[language] = words;
    }
    return object;
}

Stop stopFromJson(const QJsonObject& object, ImageTable& images, const Catalog& catalog)
{
    Stop stop{.setup = setupFromJson(object, images),
              .caption = wordingFromJson(object, "caption"),
              .predict = json::flag(json::optional(object, "predict", false), "predict"),
              .goal = wordingFromJson(object, "goal"),
              .mistake = wordingFromJson(object, "mistake"),
              .minutes = json::whole(json::optional(object, "minutes", 2), "minutes", 0,
                                     longestStopMinutes)};
    checkSetup(lessonNamed(catalog, stop.setup.scene.lesson), stop.setup);
    return stop;
}

} // namespace

QString Wording::toString() const
{
    const auto other = std::ranges::find_if_not(byLanguage, &QString::isEmpty);
    return byLanguage.value(currentLanguage(), other == byLanguage.end() ? QString() : *other);
}

void Wording::rewrite(const QString& words)
{
    if (words != toString()) {
        byLanguage[currentLanguage()] = words;
    }
}

bool isWalkthrough(const QJsonObject& document)
{
    return document.contains("stops");
}

Walkthrough walkthroughFromJson(const QJsonObject& document, const Catalog& catalog,
                                const Progress& progress)
{
    ImageTable images(document, progress);
    Walkthrough walkthrough{.title = wordingFromJson(document, "title")};
    for (const auto& entry : json::array(document["stops"], "stops")) {
        const QString place =
            Text("Walkthrough", "stop {number}").fill({{"number", walkthrough.stops.size() + 1}});
        walkthrough.stops.push_back(within(
            place, [&] { return stopFromJson(json::object(entry, "stops"), images, catalog); }));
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
        object["goal"] = wordingToJson(stop.goal);
        object["mistake"] = wordingToJson(stop.mistake);
        object["minutes"] = stop.minutes;
        stops << object;
    }
    return serializeDocument({{"title", wordingToJson(walkthrough.title)}, {"stops", stops}},
                             images);
}

Walkthrough readyWalkthrough(const Lesson& lesson)
{
    Walkthrough walkthrough = walkthroughFromJson(
        parseDocument(readFile(":/walkthroughs/" + lesson.id + ".pixelaula")), {&lesson});
    // Our own words follow the region's decimal sign. A teacher's stay as they were typed.
    for (Stop& stop : walkthrough.stops) {
        for (Wording* wording : {&stop.caption, &stop.goal, &stop.mistake}) {
            QString& words = wording->byLanguage[currentLanguage()];
            words = withRegionalDecimals(words.isEmpty() ? wording->byLanguage.value("en") : words);
        }
    }
    return walkthrough;
}

} // namespace pixelaula
