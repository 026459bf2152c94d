// Qt's own file dialog, which starts in the folder last used, and lists the USB sticks.
#include "widgets/file_dialogs.h"

#include "classroom/user_folder.h"
#include "widgets/theme.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QRegularExpression>
#include <QSplitter>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTimer>

namespace pixelaula {
namespace {

QList<QUrl> placesToSave(const Progress& /*progress*/)
{
    QStringList mountPoints;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        mountPoints << volume.rootPath();
    }
    QStringList folders = drivesAmong(mountPoints);
    for (const auto place : {QStandardPaths::HomeLocation, QStandardPaths::DesktopLocation,
                             QStandardPaths::DocumentsLocation, QStandardPaths::DownloadLocation}) {
        folders << QStandardPaths::writableLocation(place);
    }
    folders.removeDuplicates();
    QList<QUrl> places;
    for (const QString& folder : folders) {
        if (QFileInfo(folder).isDir()) {
            places << QUrl::fromLocalFile(folder);
        }
    }
    // This one is "Computer".
    return places << QUrl("file:");
}

class PathDialog : public QFileDialog {
public:
    PathDialog(QWidget* parent, const Text& title, const QString& filter)
        : QFileDialog(parent, title.toString(), {}, filter)
    {
        // The system's dialog speaks the system's language, which need not be the one chosen here.
        setOption(DontUseNativeDialog);
        const QString documents =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        const QString folder = userSettings().value("folder", documents).toString();
        setDirectory(QDir(folder).exists() ? folder : QDir::homePath());
        resizeWithText(*this, {720, 440});
        if (auto* splitter = findChild<QSplitter*>()) {
            splitter->widget(0)->setMinimumWidth(scaled(140));
        }
        // A teacher often plugs the stick in only on seeing this dialog.
        m_poll.callOnTimeout(this, &PathDialog::lookForSticks);
        m_poll.start(std::chrono::seconds(1));
        lookForSticks();
    }

    [[nodiscard]] virtual QString path() const { return selectedFiles().value(0); }

    void openFor(const TakePath& then)
    {
        openDialog(this, [this, then] {
            userSettings().setValue("folder", QFileInfo(path()).path());
            then(path());
        });
    }

private:
    void lookForSticks()
    {
        const auto list = [this](const QList<QUrl>& places) {
            if (std::exchange(m_places, places) != places) {
                setSidebarUrls(places);
            }
        };
        if (!m_worker.isBusy()) {
            m_worker.start(placesToSave, list, [](const Error&) {});
        }
    }

    QList<QUrl> m_places;
    QTimer m_poll;
    Worker m_worker;
};

class SaveDialog : public PathDialog {
public:
    SaveDialog(QWidget* parent, const Text& title, const QString& suggestion)
        : PathDialog(parent, title, "*." + QFileInfo(suggestion).suffix()),
          m_ending("." + QFileInfo(suggestion).suffix())
    {
        setAcceptMode(AcceptSave);
        selectFile(suggestion);
    }

    /// Qt would take the 2 of "Kelas 8.2" for a suffix, and leave the name as it is.
    [[nodiscard]] QString path() const override
    {
        const QString typed = PathDialog::path().trimmed();
        return typed.endsWith(m_ending, Qt::CaseInsensitive)
                   ? typed
                   : typed + m_ending.mid(typed.endsWith('.') ? 1 : 0);
    }

protected:
    void accept() override
    {
        if (QFileInfo(PathDialog::path()).isDir()) {
            PathDialog::accept();
        } else if (QFileInfo::exists(path())) {
            confirm(this,
                    Text("Files", "{file} already exists. Replace it?")
                        .fill({{"file", QFileInfo(path()).fileName()}}),
                    Text("Files", "Replace"), [this] { done(Accepted); });
        } else {
            done(Accepted);
        }
    }

private:
    QString m_ending;
};

} // namespace

QStringList drivesAmong(const QStringList& mountPoints)
{
    static const QRegularExpression drive(R"(^(/media/|/run/media/|/mnt\b|/Volumes/|[A-Za-z]:/$))");
    return mountPoints.filter(drive);
}

void askOpenPaths(QWidget* parent, const Text& title, const QString& filter, const TakePaths& then)
{
    auto* dialog = new PathDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->openFor([dialog, then](const QString&) { then(dialog->selectedFiles()); });
}

void askFolder(QWidget* parent, const Text& title, const TakePath& then)
{
    auto* dialog = new PathDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->openFor(then);
}

void askSavePath(QWidget* parent, const Text& title, const QString& suggestion,
                 const TakePath& then, QWidget* options)
{
    auto* dialog = new SaveDialog(parent, title, suggestion);
    if (options != nullptr) {
        auto* grid = static_cast<QGridLayout*>(dialog->layout());
        grid->addWidget(options, grid->rowCount(), 0, 1, -1);
    }
    dialog->openFor(then);
}

} // namespace pixelaula
