// Felzenszwalb and Huttenlocher's method: first along the columns, then along the rows.
#include "raster/nearest.h"

namespace pixelaula {
namespace {

void spreadAlongColumns(int width, std::vector<int>& nearest)
{
    const int count = static_cast<int>(nearest.size());
    for (int i = width; i < count; ++i) {
        nearest[i] = nearest[i] < 0 ? nearest[i - width] : nearest[i];
    }
    for (int i = count - width - 1; i >= 0; --i) {
        const int below = nearest[i + width];
        if (nearest[i] < 0 || (below > i && below - i < i - nearest[i])) {
            nearest[i] = below;
        }
    }
}

/// One column's best cell, and the x from which it beats those of the columns to its left.
struct Candidate {
    int index;
    int x;
    double height; ///< x² + dy²: its squared distance from the row's start.
    double from;
};

} // namespace

void spreadNearest(QSize size, std::vector<int>& nearest)
{
    const int width = size.width();
    spreadAlongColumns(width, nearest);
    std::vector<Candidate> best;
    for (int y = 0; y < size.height(); ++y) {
        int* row = nearest.data() + static_cast<size_t>(y) * width;
        best.clear();
        for (int x = 0; x < width; ++x) {
            if (row[x] < 0) {
                continue;
            }
            const int dy = row[x] / width - y;
            Candidate next{row[x], x, 1.0 * x * x + 1.0 * dy * dy, 0};
            while (!best.empty()) {
                next.from = (next.height - best.back().height) / (2.0 * (x - best.back().x));
                if (next.from > best.back().from) {
                    break;
                }
                best.pop_back();
                next.from = 0;
            }
            best.push_back(next);
        }
        for (int x = width - 1; x >= 0 && !best.empty(); --x) {
            while (best.back().from > x) {
                best.pop_back();
            }
            row[x] = best.back().index;
        }
    }
}

} // namespace pixelaula
