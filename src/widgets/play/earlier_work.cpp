#include "widgets/play/earlier_work.h"

#include "classroom/work_files.h"
#include "ui_earlier_work.h"
#include "widgets/stage/magnifier.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPushButton>

namespace pixelaula {
namespace {

struct ShownWork {
    KeptWork work;
    QImage picture;
};

std::vector<ShownWork> readPictures(const QString& lesson, const Progress& progress)
{
    const std::vector<KeptWork> kept = keptWork(lesson);
    std::vector<ShownWork> shown;
    for (const KeptWork& work : kept) {
        progress.update(static_cast<double>(shown.size()), static_cast<double>(kept.size()));
        const QImage stored(work.picturePath());
        QImage picture(WorkFile::pictureSize, QImage::Format_RGB32);
        picture.fill(QColor(canvasBackdrop));
        QPainter(&picture).drawImage(picture.rect().center() - stored.rect().center(), stored);
        shown.push_back({work, picture});
    }
    return shown;
}

void offer(QWidget* parent, const std::vector<ShownWork>& shown, const TakePath& then)
{
    auto* dialog = new QDialog(parent);
    Ui::EarlierWork ui{};
    ui.setupUi(dialog);
    ui.list->setIconSize(WorkFile::pictureSize);
    for (const auto& [work, picture] : shown) {
        const Text origin = work.kind == WorkKind::Own ? Text("Work", "Your scene")
                                                       : Text("Work", "Made in an example");
        QIcon icon(QPixmap::fromImage(picture));
        icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
        auto* item = new QListWidgetItem(
            icon, origin.toString() + "\n" + QLocale().toString(work.time, QLocale::ShortFormat),
            ui.list);
        item->setData(Qt::UserRole, work.path);
    }
    ui.list->setCurrentRow(0);
    ui.buttons->button(QDialogButtonBox::Open)->setProperty("role", "primary");
    resizeWithText(*dialog, {750, 480});
    openDialog(dialog, [list = ui.list, then] {
        then(list->currentItem()->data(Qt::UserRole).toString());
    });
}

} // namespace

void askEarlierWork(QWidget* parent, const QString& lesson, const TakePath& then)
{
    runTask(
        parent, Text("Work", "Looking for earlier work…"),
        [lesson](const Progress& progress) { return readPictures(lesson, progress); },
        [parent, then](const std::vector<ShownWork>& shown) {
            if (shown.empty()) {
                inform(parent, Text("Work", "Nothing has been made in this lesson yet. What you "
                                            "make is kept by itself, and will be listed here.")
                                   .toString());
            } else {
                offer(parent, shown, then);
            }
        });
}

} // namespace pixelaula
