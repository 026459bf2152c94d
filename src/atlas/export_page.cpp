#include "atlas/export_formats.h"
#include "atlas/ordered_json.h"
#include "core/files.h"
#include "core/language.h"
#include "core/text.h"

#include <QJsonArray>
#include <QMap>

#include <algorithm>

namespace pixelaula::atlas {
namespace {

/// What the page's script needs, as JSON that cannot end its <script> element.
QString pageData(const Exported& sheet)
{
    const QRect stage = sheet.stage();
    QJsonArray frames;
    for (int i = 0; i < std::ssize(sheet.layout.frames); ++i) {
        const QRect place = sheet.layout.frames[i];
        const QPoint corner = sheet.cornerOf(i, stage);
        frames << QJsonObject{{"x", place.x()},
                              {"y", place.y()},
                              {"w", place.width()},
                              {"h", place.height()},
                              {"left", corner.x()},
                              {"top", corner.y()},
                              {"duration", std::max(1, sheet.animation.frames[i].duration)}};
    }
    QJsonArray tags;
    for (const Tag& tag : sheet.animation.tags) {
        QJsonArray order;
        for (const int frame : playOrder(tag)) {
            order << frame;
        }
        tags << QJsonObject{{"name", tag.name}, {"order", order}};
    }
    const QJsonObject data{
        {"width", stage.width()}, {"height", stage.height()}, {"frames", frames}, {"tags", tags}};
    return QString::fromUtf8(valueToText(data).replace('<', "\\u003c"));
}

} // namespace

QByteArray atlasPage(const Exported& sheet)
{
    const QMap<QString, QString> words{{"language", currentLanguage()},
                                       {"name", sheet.name},
                                       {"class", cssClassOf(sheet)},
                                       {"css", sheet.urlOf(".css")},
                                       {"png", sheet.urlOf(".png")},
                                       {"animation", Text("Atlas", "Animation").toString()},
                                       {"allFrames", Text("Atlas", "All frames").toString()},
                                       {"byCss", Text("Atlas", "Played by CSS").toString()},
                                       {"byCanvas", Text("Atlas", "Played on a canvas").toString()},
                                       {"sheet", Text("Atlas", "The sprite sheet").toString()}};
    const auto fill = [&](const QString& key, int) {
        return key == "data" ? pageData(sheet) : words[key].toHtmlEscaped();
    };
    return replacePlaceholders(readFile(":/art/sheet_page.html"), fill).toUtf8();
}

} // namespace pixelaula::atlas
