#include "widgets/art/animation_dialogs.h"

#include "atlas/atlas_reader.h"
#include "core/image_file.h"
#include "core/platform/storage.h"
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

void importPicture(QWidget* parent, const std::function<QImage(const Progress&)>& load,
                   const TakeArt& then)
{
    using Guessed = std::pair<QImage, atlas::Grid>;
    const auto guess = [load](const Progress& progress) {
        const QImage picture = load(progress.part(0, 0.7));
        return Guessed(picture, atlas::guessGrid(picture, progress.part(0.7, 1)));
    };
    runTask(parent, readingAnimation, guess, [parent, then](const Guessed& guessed) {
        auto* dialog = new AnimationGrid(parent, guessed.first, guessed.second);
        openDialog(dialog, [parent, then, dialog, picture = guessed.first] {
            const auto cut = [picture, grid = dialog->grid()](const Progress& progress) {
                return atlas::cutGrid(picture, grid, progress);
            };
            admit(parent, cut, then);
        });
    });
}

} // namespace

void importAnimation(QWidget* parent, const QString& path,
                     const std::function<void(const Art&, const QStringList&)>& then)
{
    const QString name = shownPath(path);
    if (!atlas::isAtlasFile(path)) {
        const auto read = [path, name](const Progress& progress) {
            return within(name, [&] { return readImage(path, progress); });
        };
        return importPicture(parent, read, [path, then](const Art& art) { then(art, {path}); });
    }
    const auto files = std::make_shared<QStringList>();
    const auto read = [path, name, files](const Progress& progress) {
        return within(name, [&] { return atlas::readAtlas(path, *files, progress); });
    };
    admit(parent, read, [files, then](const Art& art) { then(art, *files); });
}

void importAnimation(QWidget* parent, const QImage& image, const TakeArt& then)
{
    const auto convert = [image](const Progress&) {
        checkImageSize(image.width(), image.height());
        return PixelBuffer(image).image();
    };
    importPicture(parent, convert, then);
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
