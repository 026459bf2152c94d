#include "widgets/art/animation_dialogs.h"

#include "atlas/atlas_reader.h"
#include "core/error.h"
#include "core/image_file.h"
#include "widgets/art/animation_checkup.h"
#include "widgets/art/animation_export.h"
#include "widgets/art/animation_grid.h"
#include "widgets/tasks.h"

#include <QDir>

namespace pixelaula {
namespace {

const Text readingAnimation = Text("Animation", "Reading the animation…");

/// The last part of every import: the check-up, if it has anything to say.
std::optional<Art> admit(QWidget* parent,
                         const std::function<atlas::Animation(const Progress&)>& read)
{
    std::optional<CheckedAnimation> checked;
    if (!attemptWithProgress(parent, readingAnimation, [&](const Progress& progress) {
            checked.emplace(read(progress), progress);
        })) {
        return {};
    }
    if (checked->findings.empty()) {
        return checked->art;
    }
    AnimationCheckup checkup(parent, std::move(*checked));
    return checkup.exec() == QDialog::Accepted ? std::optional(checkup.art()) : std::nullopt;
}

/// `load` runs on another thread.
std::optional<Art> importPicture(QWidget* parent, const std::function<QImage()>& load)
{
    QImage picture;
    atlas::Grid grid;
    if (!attemptWithProgress(parent, readingAnimation, [&](const Progress& progress) {
            picture = load();
            progress.update(1, 2);
            grid = atlas::guessGrid(picture);
            progress.update(2, 2);
        })) {
        return {};
    }
    AnimationGrid dialog(parent, picture, grid);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    grid = dialog.grid();
    return admit(parent,
                 [&](const Progress& progress) { return atlas::cutGrid(picture, grid, progress); });
}

} // namespace

std::optional<Art> importAnimation(QWidget* parent, const QString& path, QStringList& inputFiles)
{
    const QString name = QDir::toNativeSeparators(path);
    QStringList read;
    std::optional<Art> art;
    if (atlas::isAtlasFile(path)) {
        art = admit(parent, [&](const Progress& progress) {
            return within(name, [&] { return atlas::readAtlas(path, read, progress); });
        });
    } else {
        read << path;
        art = importPicture(parent, [&] { return within(name, [&] { return readImage(path); }); });
    }
    if (art) {
        inputFiles = read;
    }
    return art;
}

std::optional<Art> importAnimation(QWidget* parent, const QImage& image)
{
    return importPicture(parent, [&] {
        if (image.isNull()) {
            throw Error(Text("Animation", "There is no picture to take."));
        }
        checkImageSize(image.width(), image.height());
        return PixelBuffer(image).image();
    });
}

std::optional<Art> checkAnimation(QWidget* parent, const Art& art)
{
    std::optional<CheckedAnimation> checked;
    if (!attemptWithProgress(parent, readingAnimation, [&](const Progress& progress) {
            checked.emplace(atlas::fromArt(art), progress);
        })) {
        return {};
    }
    AnimationCheckup checkup(parent, std::move(*checked));
    const bool changed = checkup.exec() == QDialog::Accepted && checkup.isMended();
    return changed ? std::optional(checkup.art()) : std::nullopt;
}

void exportAnimation(QWidget* parent, const Art& art, const QStringList& inputFiles)
{
    atlas::Animation animation;
    if (attempt(parent, [&] { animation = atlas::fromArt(art); })) {
        AnimationExport(parent, std::move(animation), inputFiles).exec();
    }
}

} // namespace pixelaula
