// For every cell of a grid, the nearest marked cell: an exact distance transform, in linear time.
#pragma once

#include <QSize>

#include <vector>

namespace pixelaula {

/// `nearest` holds its own index at each marked cell, and −1 elsewhere.
void spreadNearest(QSize size, std::vector<int>& nearest);

/// The index of the nearest cell for which `isMarked(index)` holds; −1 if there is none.
template <class Test>
std::vector<int> nearestMarked(QSize size, Test isMarked)
{
    std::vector<int> nearest(static_cast<size_t>(size.width()) * size.height());
    for (int i = 0; i < std::ssize(nearest); ++i) {
        nearest[i] = isMarked(i) ? i : -1;
    }
    spreadNearest(size, nearest);
    return nearest;
}

} // namespace pixelaula
