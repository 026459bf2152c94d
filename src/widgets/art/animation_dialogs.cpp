#include "widgets/art/animation_dialogs.h"

#include "widgets/art/animation_checkup.h"
#include "widgets/art/animation_export.h"
#include "widgets/art/animation_grid.h"
#include "widgets/tasks.h"

namespace pixelaula {
namespace {

constexpr Text readingAnimation = Text("Animation", "Reading the animation…");
constexpr Text gatheringFrames = Text("Animation", "Gathering the frames…");

auto checking(const MakeAnimation& make)
{
    return [make](const Progress& progress) {
        return CheckedAnimation(make(progress.part(0, 0.5)), progress.part(0.5, 1));
    };
}

/// The last part of every import: the check-up, if it has anything to say.
void admit(QWidget* parent, const MakeAnimation& read, const TakeArt& then)
{
    runTask(parent, readingAnimation, checking(read), [parent, then](CheckedAnimation checked) {
        if (checked.findings.empty()) {
            return then(checked.art);
        }
        auto* checkup = new AnimationCheckup(parent, std::move(checked));
        openDialog(checkup, [checkup, then] { then(checkup->art()); });
    });
}

void cutPicture(QWidget* parent, const QImage& picture, const TakeArt& then)
{
    const auto guess = [picture](const Progress& progress) {
        return atlas::guessGrid(picture, progress);
    };
    runTask(parent, readingAnimation, guess, [parent, picture, then](const atlas::Grid& guessed) {
        auto* dialog = new AnimationGrid(parent, picture, guessed);
        openDialog(dialog, [parent, then, dialog, picture] {
            const auto cut = [picture, grid = dialog->grid()](const Progress& progress) {
                return atlas::cutGrid(picture, grid, progress);
            };
            admit(parent, cut, then);
        });
    });
}

} // namespace

void admitAnimation(QWidget* parent, const atlas::Import& read, const TakeArt& then)
{
    constexpr int mostNotices = 6;
    if (!read.sheet.isNull()) {
        return cutPicture(parent, read.sheet, then);
    }
    const Then goOn = [parent, animation = read.animation, then] {
        admit(parent, [animation](const Progress&) { return animation; }, then);
    };
    if (read.notices.isEmpty()) {
        return goOn();
    }
    ask(parent, QMessageBox::Information,
        read.notices.mid(0, mostNotices).join('\n') +
            (read.notices.size() > mostNotices ? "\n…" : ""),
        {{okWord, QMessageBox::RejectRole, goOn}});
}

void checkAnimation(QWidget* parent, const MakeAnimation& make, const TakeArt& then)
{
    runTask(parent, gatheringFrames, checking(make), [parent, then](CheckedAnimation checked) {
        auto* checkup = new AnimationCheckup(parent, std::move(checked));
        openDialog(checkup, [checkup, then] {
            if (checkup->isMended()) {
                then(checkup->art());
            }
        });
    });
}

void exportAnimation(QWidget* parent, const MakeAnimation& make, const QStringList& inputFiles)
{
    runTask(parent, gatheringFrames, make, [parent, inputFiles](atlas::Animation animation) {
        openDialog(new AnimationExport(parent, std::move(animation), inputFiles));
    });
}

} // namespace pixelaula
