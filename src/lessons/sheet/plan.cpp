#include "lessons/sheet/plan.h"

#include "core/maths.h"

#include <algorithm>

namespace pixelaula::sheet {
namespace {

std::vector<Page> pagesOf(const atlas::Layout& layout, atlas::Spacing spacing)
{
    constexpr int widestPage = 344;
    // A linear filter reads one pixel past a frame, even where there is no padding.
    const int side = std::max(1, spacing.margin());
    const QMargins rim(side, spacing.margin(), side, spacing.margin());
    std::vector<Page> pages;
    for (int i = 0; i < std::ssize(layout.frames); ++i) {
        const QRect area = (layout.frames[i] + rim) & QRect({}, layout.size);
        if (!pages.empty() && area.top() == pages.back().area.top() &&
            (pages.back().area | area).width() <= widestPage) {
            pages.back().area |= area;
            pages.back().last = i;
        } else {
            pages.push_back({i, i, area});
        }
    }
    return pages;
}

std::vector<QSize> shownSizes(const Recipe& recipe, const Imported* imported)
{
    std::vector<QSize> sizes;
    if (imported == nullptr) {
        sizes.assign(recipe.frames, {recipe.frameSize, recipe.frameSize});
    } else {
        std::ranges::transform(imported->shown.frames, std::back_inserter(sizes),
                               [](const atlas::Frame& frame) { return frame.pixels.size(); });
    }
    return sizes;
}

} // namespace

Plan::Plan(const Recipe& recipe, std::shared_ptr<const Imported> art)
    : recipe(recipe), imported(std::move(art)),
      layout(atlas::layOut(shownSizes(recipe, imported.get()), recipe.spacing())),
      trueLayout(imported ? atlas::layOut(imported->trueSizes, recipe.spacing()) : layout),
      pages(pagesOf(layout, recipe.spacing()))
{
    for (const Page& page : pages) {
        largestPage = largestPage.expandedTo(page.area.size());
    }
    for (int i = 0; i < count(); ++i) {
        widestFrame = std::max(widestFrame, layout.frames[i].width());
        above = std::max(above, pivotOf(i).y());
        below = std::max(below, layout.frames[i].height() - pivotOf(i).y());
    }
}

const Page& Plan::pageOf(int frame) const
{
    return *std::ranges::lower_bound(pages, std::min(frame, count() - 1), {}, &Page::last);
}

std::vector<int> Plan::framesOn(const Page& page) const
{
    std::vector<int> frames;
    for (int i = std::max(0, page.first - 1); i <= std::min(page.last + 1, count() - 1); ++i) {
        if (layout.frames[i].intersects(page.area)) {
            frames.push_back(i);
        }
    }
    return frames;
}

QRect Plan::placeOn(const Page& page, int frame) const
{
    return (layout.frames[frame] & page.area).translated(-page.area.topLeft());
}

QPoint Plan::pivotOf(int frame) const
{
    return imported ? roundHalfUp(imported->shown.frames[frame].pivot)
                    : walkerPivot(recipe.frameSize);
}

} // namespace pixelaula::sheet
