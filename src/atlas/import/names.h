// What the names of frames and files say about their order.
#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace pixelaula::atlas {

/// Sorted as text, these put "walk_2" before "walk_10".
QString sortingKey(const QString& name);
/// The 3 of "hero 3.aseprite".
std::optional<int> lastNumberIn(const QString& name);

template <class List, class NameOf>
void sortByName(List& list, NameOf nameOf)
{
    std::vector<std::pair<QString, typename List::value_type>> keyed;
    keyed.reserve(list.size());
    for (auto& item : list) {
        keyed.emplace_back(sortingKey(nameOf(item)), item);
    }
    std::ranges::stable_sort(keyed, {}, [](const auto& each) { return each.first; });
    std::ranges::transform(keyed, list.begin(), [](auto& each) { return std::move(each.second); });
}

} // namespace pixelaula::atlas
