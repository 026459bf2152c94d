#include "atlas/export.h"

#include "atlas/export_formats.h"
#include "atlas/palette.h"
#include "core/error.h"
#include "core/image_file.h"
#include "core/maths.h"
#include "core/platform/storage.h"

#include <QFileInfo>
#include <QHash>
#include <QUrl>

#include <algorithm>
#include <numeric>

namespace pixelaula::atlas {
namespace {

/// Engines find an animation by its name, so there must be one, and no two alike.
void nameTags(Exported& sheet)
{
    std::vector<Tag>& tags = sheet.animation.tags;
    if (tags.empty()) {
        tags.push_back(sheet.allFrames());
    }
    QHash<QString, int> lastNumber;
    for (Tag& tag : tags) {
        const QString wanted = tag.name.isEmpty() ? "tag" : tag.name;
        for (tag.name = wanted; lastNumber.contains(tag.name);) {
            tag.name = wanted + " " + QString::number(++lastNumber[wanted]);
        }
        lastNumber[tag.name] = 1;
    }
}

} // namespace

Tag Exported::allFrames() const
{
    Tag tag{.name = "all", .frames = std::vector<int>(animation.frames.size())};
    std::iota(tag.frames.begin(), tag.frames.end(), 0);
    return tag;
}

QRect Exported::stage() const
{
    QRect box;
    for (const Frame& frame : animation.frames) {
        box |= frame.pixels.rect().translated(-roundHalfUp(frame.pivot));
    }
    return box;
}

QPoint Exported::cornerOf(int frame, const QRect& stage) const
{
    return -roundHalfUp(animation.frames[frame].pivot) - stage.topLeft();
}

double Exported::roundsOf(const Tag& tag) const
{
    const std::vector<int> order = playOrder(tag);
    const qint64 length = std::ssize(tag.frames);
    const bool swings = tag.direction >= Direction::PingPong;
    const qint64 last = swings ? tag.repeat * (length - 1) : tag.repeat * length - 1;
    const qint64 rounds = last / std::ssize(order);
    const qint64 place = last % std::ssize(order);
    double total = 0;
    double reached = 0;
    for (int i = 0; i < std::ssize(order); ++i) {
        const double duration = std::max(1, animation.frames[order[i]].duration);
        reached = i == place ? total + duration / 2 : reached;
        total += duration;
    }
    return static_cast<double>(rounds) + reached / total;
}

QString Exported::urlOf(const QString& suffix) const
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name + suffix));
}

QStringList exportPaths(const QString& prefix)
{
    return {prefix + ".png", prefix + ".json", prefix + ".css", prefix + ".html"};
}

QStringList replacedInputs(const QString& prefix, const QStringList& inputFiles)
{
    QStringList replaced = exportPaths(prefix);
    replaced.removeIf([&](const QString& path) {
        return std::ranges::none_of(inputFiles,
                                    [&](const QString& input) { return isSameFile(path, input); });
    });
    return replaced;
}

void exportSheet(const Animation& animation, const ExportOptions& options, const QString& prefix,
                 const Progress& progress)
{
    const QString name = QFileInfo(prefix).fileName();
    if (name.isEmpty() || name == "." || name == "..") {
        throw Error(Text("Atlas", "{path}: this is a folder; add a name for the files"),
                    {{"path", shownPath(prefix)}});
    }
    const QStringList paths = exportPaths(prefix);
    Sheet sheet = within(shownPath(paths[0]), [&] {
        return pack(animation, options.spacing, options.bleed, progress.part(0, 0.4));
    });
    if (options.bleed) {
        bleedIntoPadding(sheet, options.spacing);
    }
    const QByteArray png =
        encodePng(indexedIfPossible(sheet.pixels, progress.part(0.4, 0.5)), progress.part(0.5, 1));
    Exported exported{name, animation, sheet.layout};
    nameTags(exported);
    writeFiles({{paths[0], png},
                {paths[1], atlasJson(exported)},
                {paths[2], atlasCss(exported)},
                {paths[3], atlasPage(exported)}},
               progress);
}

} // namespace pixelaula::atlas
