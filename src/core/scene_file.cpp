#include "core/scene_file.h"

#include "core/error.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/input_limits.h"
#include "core/json.h"

#include <QJsonDocument>

#include <algorithm>
#include <climits>
#include <cmath>

namespace pixelaula {
namespace {

constexpr int formatVersion = 2;

Event eventFromJson(const QJsonValue& value)
{
    Event event{.fields = json::object(value, "events")};
    event.action = json::text(event.fields.take("do"), "do");
    event.tick = json::whole(event.fields.take("tick"), "tick", 0, limits::ticks - 1);
    return event;
}

QJsonObject eventToJson(const Event& event)
{
    QJsonObject object = event.fields;
    object["do"] = event.action;
    object["tick"] = event.tick;
    return object;
}

StepAddress addressFromJson(const QJsonObject& object)
{
    StepAddress address{.operation = json::text(object["operation"], "operation"),
                        .occurrence = json::whole(json::optional(object, "occurrence", 1),
                                                  "occurrence", 1, INT_MAX),
                        .kind = json::text(json::optional(object, "kind", ""), "kind")};
    for (const auto& part : json::array(json::optional(object, "item", QJsonArray()), "item")) {
        address.item << json::whole(part, "item", INT_MIN, INT_MAX);
    }
    return address;
}

QJsonObject addressToJson(const StepAddress& address)
{
    QJsonObject object{{"operation", address.operation}, {"occurrence", address.occurrence}};
    if (!address.item.isEmpty()) {
        QJsonArray item;
        std::copy(address.item.begin(), address.item.end(), std::back_inserter(item));
        object["item"] = item;
        object["kind"] = address.kind;
    }
    return object;
}

qint64 seedFromJson(const QJsonValue& value)
{
    constexpr double largestExactWhole = 0x1p53;
    const double seed = json::number(value, "seed", -largestExactWhole, largestExactWhole);
    return seed == std::floor(seed) ? static_cast<qint64>(seed)
                                    : json::whole(value, "seed", INT_MIN, INT_MAX);
}

} // namespace

ImageTable::ImageTable(const QJsonObject& file, Progress progress)
    : m_progress(std::move(progress)),
      m_encoded(json::object(json::optional(file, "images", QJsonObject()), "images"))
{
}

QString ImageTable::add(const QImage& image)
{
    QString key = m_decoded.key(image);
    if (key.isNull()) {
        key = QString::number(m_decoded.size() + 1);
        m_decoded[key] = image;
        m_encoded[key] = QString::fromLatin1(encodePng(image, m_progress).toBase64());
    }
    return key;
}

QImage ImageTable::get(const QString& key)
{
    if (!m_decoded.contains(key)) {
        const QString encoded = json::text(m_encoded.value(key), "images/" + key);
        const QImage image = decodePng(QByteArray::fromBase64(encoded.toLatin1()), m_progress);
        // The limit holds for all together, or a small file could fill the memory.
        m_decodedPixels += qint64{image.width()} * image.height();
        checkImageSize(image.width(), m_decodedPixels / image.width());
        m_decoded[key] = image;
    }
    return m_decoded[key];
}

void checkVersion(const QJsonObject& document)
{
    const QJsonValue version = document["version"];
    if (version.toDouble() > formatVersion) {
        throw Error(Text("Scene",
                         "the file has version {version}, but this Pixelaula reads only up "
                         "to version {known}; install a newer one"),
                    {{"version", version.toDouble()}, {"known", formatVersion}});
    }
    json::whole(version, "version", 1, formatVersion);
}

QJsonObject parseDocument(const QByteArray& bytes)
{
    const QJsonObject document = json::parse(bytes);
    checkVersion(document);
    return document;
}

QByteArray serializeDocument(QJsonObject document, const ImageTable& images)
{
    document["version"] = formatVersion;
    if (!images.toJson().isEmpty()) {
        document["images"] = images.toJson();
    }
    const QByteArray bytes = QJsonDocument(document).toJson(QJsonDocument::Compact) + '\n';
    checkFileSize(bytes.size());
    return bytes;
}

Scene sceneFromJson(const QJsonObject& object, ImageTable& images)
{
    Scene scene{.lesson = json::text(object["lesson"], "lesson"),
                .seed = seedFromJson(json::optional(object, "seed", 1)),
                .params = json::object(json::optional(object, "params", QJsonObject()), "params"),
                .ticks =
                    json::whole(json::optional(object, "ticks", 1), "ticks", 0, limits::ticks)};
    for (const auto& entry :
         json::array(json::optional(object, "events", QJsonArray()), "events")) {
        scene.events.push_back(within([&] { return eventName(scene.events.size()); },
                                      [&] { return eventFromJson(entry); }));
    }
    scene.rules = json::object(json::optional(object, "rules", QJsonObject()), "rules");
    if (object.contains("step")) {
        scene.step = addressFromJson(json::object(object["step"], "step"));
    }
    if (object.contains("art")) {
        const QJsonObject art = json::object(object["art"], "art");
        scene.art = {images.get(json::text(art["image"], "image")),
                     json::object(art["layout"], "layout")};
    }
    return scene;
}

QJsonObject sceneToJson(const Scene& scene, ImageTable& images)
{
    QJsonArray events;
    std::transform(scene.events.begin(), scene.events.end(), std::back_inserter(events),
                   eventToJson);
    QJsonObject object{{"lesson", scene.lesson},
                       {"seed", scene.seed},
                       {"params", scene.params},
                       {"events", events},
                       {"ticks", scene.ticks}};
    if (!scene.rules.isEmpty()) {
        object["rules"] = scene.rules;
    }
    if (scene.step) {
        object["step"] = addressToJson(*scene.step);
    }
    if (!scene.art.isEmpty()) {
        object["art"] =
            QJsonObject{{"image", images.add(scene.art.image)}, {"layout", scene.art.layout}};
    }
    return object;
}

Scene parseScene(const QByteArray& bytes, const Progress& progress)
{
    const QJsonObject document = parseDocument(bytes);
    ImageTable images(document, progress);
    return sceneFromJson(document, images);
}

QByteArray serializeScene(const Scene& scene, const Progress& progress)
{
    ImageTable images({}, progress);
    const QJsonObject object = sceneToJson(scene, images);
    return serializeDocument(object, images);
}

QString eventName(size_t index)
{
    return Text("Scene", "event {number}").fill({{"number", index + 1}});
}

} // namespace pixelaula
