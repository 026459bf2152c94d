#include "atlas/import/aseprite.h"

#include "atlas/import/names.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace pixelaula::atlas {
namespace {

struct LayeredName {
    QString layer; ///< Empty if it names none.
    QString frame; ///< The rest of the name.
};

LayeredName splitName(const QString& name, const QStringList& layers)
{
    // "hero (shadow) #walk 2.aseprite", unless the artist chose another pattern.
    static const QRegularExpression usual(R"(^(.*) \((.+)\)((?: #.*)?(?: \d+)?\.ase(?:prite)?)$)");
    if (const QRegularExpressionMatch match = usual.match(name); match.hasMatch()) {
        return {match.captured(2), match.captured(1) + match.captured(3)};
    }
    for (const QString& layer : layers) {
        if (const qsizetype at = name.lastIndexOf(layer); at >= 0) {
            return {layer, QString(name).remove(at, layer.size())};
        }
    }
    return {};
}

std::vector<int> numbersFrom(int first, size_t count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

/// Empty unless every name has one, and they rise.
std::vector<int> numbersInNames(const std::vector<FrameEntry>& entries)
{
    std::vector<int> numbers;
    for (const FrameEntry& entry : entries) {
        const std::optional<int> number = lastNumberIn(entry.name);
        if (!number || (!numbers.empty() && *number <= numbers.back())) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

std::vector<FrameEntry> withLayersJoined(std::vector<FrameEntry> entries, const QJsonArray& layers)
{
    constexpr qsizetype mostLayers = 256;
    QStringList names;
    for (qsizetype i = 0; i < std::min(layers.size(), mostLayers); ++i) {
        names << layers.at(i)["name"].toString();
    }
    names.removeAll(QString());
    // "Layer 12" must be tried before "Layer 1".
    std::ranges::sort(names, std::greater(), &QString::size);

    std::vector<FrameEntry> joined;
    QHash<QString, size_t> places;
    QSet<QString> seen;
    for (const FrameEntry& entry : entries) {
        const auto [layer, frame] = splitName(entry.name, names);
        const bool isNew = !places.contains(frame);
        if (layer.isEmpty() || (!isNew && joined[places[frame]].cut.size != entry.cut.size)) {
            return entries;
        }
        seen << layer;
        if (isNew) {
            places[frame] = joined.size();
            joined.push_back(entry);
            joined.back().name = frame;
        } else {
            joined[places[frame]].over.push_back(entry.cut);
        }
    }
    if (seen.size() < 2 || joined.size() == entries.size()) {
        return entries;
    }
    // Where empty ones were left out, a frame may first turn up in a later layer.
    if (joined.size() * seen.size() != entries.size()) {
        sortByName(joined, [](const FrameEntry& entry) { return entry.name; });
    }
    return joined;
}

std::vector<int> spriteNumbers(const std::vector<FrameEntry>& entries, const QJsonArray& frameTags)
{
    const auto count = static_cast<double>(entries.size());
    bool isPart = false;
    std::vector<int> starts; // Of the tags that are as long as the export.
    for (const QJsonValue tag : frameTags) {
        constexpr int farthest = 1'000'000;
        const int from = std::clamp(tag["from"].toInt(), 0, farthest);
        isPart = isPart || tag["to"].toDouble() >= count;
        if (tag["to"].toDouble() - from + 1 == count) {
            const bool isNamed = entries.front().name.contains(tag["name"].toString("?"));
            starts.insert(isNamed ? starts.begin() : starts.end(), from);
        }
    }
    if (!isPart) {
        return numbersFrom(0, entries.size());
    }
    // Names that only count the export's own frames, from 0 or from 1, say nothing of the sprite.
    std::vector<int> named = numbersInNames(entries);
    const bool onlyCount =
        named.empty() || named == numbersFrom(0, entries.size()) ||
        (named == numbersFrom(1, entries.size()) && std::ranges::count(starts, 1) == 0);
    return onlyCount ? numbersFrom(starts.empty() ? 0 : starts.front(), entries.size()) : named;
}

} // namespace pixelaula::atlas
