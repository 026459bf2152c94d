#include "atlas/import/names.h"
#include "atlas/import/readers.h"
#include "core/error.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "core/maths.h"

#include <QXmlStreamReader>

namespace pixelaula::atlas {
namespace {

double numberIn(const QXmlStreamAttributes& attributes, const QString& name, double low,
                double high, std::optional<double> fallback)
{
    if (!attributes.hasAttribute(name) && fallback) {
        return *fallback;
    }
    const QJsonValue value = attributes.hasAttribute(name)
                                 ? unquoted(attributes.value(name).toString())
                                 : QJsonValue(QJsonValue::Undefined);
    return json::number(value, name, low, high);
}

FrameEntry readSubTexture(const QXmlStreamAttributes& attributes)
{
    const auto whole = [&](const QString& name, double low, std::optional<double> fallback = {}) {
        return roundHalfUp(numberIn(attributes, name, low, limits::imagePixels, fallback));
    };
    Cut cut{.stored = {whole("x", 0), whole("y", 0), whole("width", 0), whole("height", 0)},
            .rotated = attributes.value("rotated") == u"true"};
    const QSize kept = cut.rotated ? cut.stored.size().transposed() : cut.stored.size();
    // The frame is given as seen from what was kept. Some packers let that stick out of it.
    const QRect frame(whole("frameX", -limits::imagePixels, 0),
                      whole("frameY", -limits::imagePixels, 0), whole("frameWidth", 0, 0),
                      whole("frameHeight", 0, 0));
    const QRect untrimmed = (frame.isEmpty() ? QRect(0, 0, 1, 1) : frame) | QRect({0, 0}, kept);
    cut.size = untrimmed.size();
    cut.offset = -untrimmed.topLeft();

    FrameEntry entry{.cut = cut};
    if (attributes.hasAttribute("pivotX") || attributes.hasAttribute("pivotY")) {
        entry.pivot = {numberIn(attributes, "pivotX", -farthestPivot, farthestPivot, 0),
                       numberIn(attributes, "pivotY", -farthestPivot, farthestPivot, 0)};
    }
    return entry;
}

} // namespace

Atlas parseXmlAtlas(const QByteArray& bytes)
{
    Atlas atlas;
    QString picture;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        const bool opens = xml.readNext() == QXmlStreamReader::StartElement;
        if (opens && xml.name() == u"TextureAtlas") {
            picture = xml.attributes().value("imagePath").toString();
            atlas.scale = numberIn(xml.attributes(), "scale", 0.001, 1000, 1);
        } else if (opens && xml.name() == u"SubTexture") {
            checkFrameCount(std::ssize(atlas.entries) + 1);
            const QString name = xml.attributes().value("name").toString();
            atlas.entries.push_back(within([&] { return frameLabel(name); },
                                           [&] { return readSubTexture(xml.attributes()); }));
            atlas.entries.back().name = name;
            atlas.entries.back().picture = picture;
        }
    }
    if (xml.hasError()) {
        throw Error(Text("Atlas", "the XML is damaged at line {line}"),
                    {{"line", QString::number(xml.lineNumber())}});
    }
    // As the engines that read this form do.
    sortByName(atlas.entries, [](const FrameEntry& entry) { return entry.name; });
    return atlas;
}

} // namespace pixelaula::atlas
