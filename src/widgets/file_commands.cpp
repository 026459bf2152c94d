#include "widgets/file_commands.h"

#include "atlas/import/import.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/json.h"
#include "core/platform/storage.h"
#include "core/scene_link.h"
#include "engine/recording.h"
#include "engine/scene_check.h"
#include "engine/take_home.h"
#include "widgets/file_dialogs.h"
#include "widgets/platform/host.h"
#include "widgets/play/earlier_work.h"
#include "widgets/stage/stage.h"
#include "widgets/tasks.h"

#include <QClipboard>
#include <QGuiApplication>

#include <QFileInfo>
#include <variant>

namespace pixelaula {
namespace {

/// Art has dialogs of its own, and is read by them.
struct ArtFile {};
using Opened = std::variant<ArtFile, Scene, Walkthrough, HandIn>;

Opened readAnyFile(const QString& path, const Catalog& catalog, const Progress& progress)
{
    if (atlas::isArt(path)) {
        return ArtFile();
    }
    const QJsonObject object = json::parse(readFile(path));
    checkVersion(object);
    if (isHandIn(object)) {
        return handInFromJson(object);
    }
    if (isWalkthrough(object)) {
        return walkthroughFromJson(object, catalog, progress);
    }
    ImageTable images(object, progress);
    Scene scene = sceneFromJson(object, images);
    checkScene(lessonNamed(catalog, scene.lesson), scene);
    return scene;
}

} // namespace

void FileCommands::choose()
{
    const QString filter = Text("Files", "Scenes, walkthroughs and art").toString() +
                           " (*.pixelaula " + artPatterns() + ");;" +
                           Text("Files", "All files").toString() + " (*)";
    askOpenPaths(&m_tabs, Text("Files", "Open"), filter,
                 [this](const QStringList& paths) { take({paths}); });
}

void FileCommands::chooseEarlierWork()
{
    askEarlierWork(&m_tabs, m_tabs.lesson().id, [this](const QString& path) { open(path); });
}

void FileCommands::take(const Pasted& pasted)
{
    const QStringList& paths = pasted.paths;
    if (paths.size() < 2) {
        return paths.isEmpty() ? m_art.openImage(pasted.image) : open(paths.first());
    }
    // Several files are one piece of art, unless there is a document among them.
    const auto findDocument = [paths](const Progress&) {
        const auto found = std::ranges::find_if(paths, [](const QString& path) {
            return within(shownPath(path), [&] { return atlas::isDocument(path); });
        });
        return found == paths.end() ? QString() : *found;
    };
    runTask(&m_tabs, Text("Files", "Opening…"), findDocument,
            [this, paths](const QString& document) {
                document.isEmpty() ? m_art.openFiles(paths) : open(document);
            });
}

void FileCommands::paste()
{
    platform::readClipboard([this](const Pasted& pasted) {
        pasted.paths.isEmpty() && pasted.image.isNull()
            ? showError(&m_tabs, Text("Art", "There is no picture on the clipboard.").toString())
            : take(pasted);
    });
}

void FileCommands::open(const QString& path, const Worker::Failed& failed)
{
    if (QFileInfo(path).isDir() && !failed) {
        return m_homework.mark(path);
    }
    const auto read = [path, catalog = m_tabs.catalog()](const Progress& progress) {
        return within(shownPath(path), [&] { return readAnyFile(path, catalog, progress); });
    };
    const auto show = [this, path](Opened opened) {
        if (auto* scene = std::get_if<Scene>(&opened)) {
            m_tabs.open(scene->lesson).stage().open(std::move(*scene));
        } else if (const auto* walkthrough = std::get_if<Walkthrough>(&opened)) {
            walkthrough->isForStudents ? m_homework.start(*walkthrough)
                                       : m_guide.open(*walkthrough, path);
        } else if (const auto* handIn = std::get_if<HandIn>(&opened)) {
            m_homework.openHandIn(*handIn, path);
        } else {
            m_art.openFiles({path});
        }
    };
    runTask(&m_tabs, Text("Files", "Opening…"), read, show, failed);
}

void FileCommands::saveScene()
{
    // The moment is taken first, because the lesson plays on behind the dialog.
    const MakeBytes make =
        [take = m_tabs.page().player().timeline().take()](const Progress& progress) {
            return serializeScene(take.scene(), progress);
        };
    save(Text("Files", "Save the scene"), ".pixelaula", make);
}

void FileCommands::copyLink()
{
    runTask(
        &m_tabs, Text("Files", "Saving…"),
        [take = m_tabs.page().player().timeline().take(),
         address = platform::address()](const Progress& progress) {
            return linkTo(address, serializeScene(take.scene(), progress));
        },
        [this](const QString& link) {
            QGuiApplication::clipboard()->setText(link);
            showNote(m_tabs.window(),
                     Text("Files", "The link is copied. Paste it into a chat.").toString());
        });
}

void FileCommands::claimFileType()
{
    try {
        platform::claimFileType();
        inform(&m_tabs, Text("Files", "A double click now opens .pixelaula files with this "
                                      "program. If you move the program, choose this again.")
                            .toString());
    } catch (const Error& error) {
        showError(&m_tabs, error.message());
    }
}

QImage FileCommands::picture() const
{
    // Enlarged by a whole number, so that a slide or a document does not blur it.
    constexpr int wantedSide = 1000;
    const QImage& canvas = m_tabs.page().player().timeline().canvas().image();
    return canvas.scaled(canvas.size() *
                         std::max(1, wantedSide / std::max(canvas.width(), canvas.height())));
}

void FileCommands::savePicture()
{
    const MakeBytes make = [image = picture()](const Progress& progress) {
        return encodePng(image, progress);
    };
    save(Text("Files", "Save the picture"), ".png", make);
}

void FileCommands::saveGif()
{
    // Large enough to stay crisp in a chat, and small enough to be sent there.
    constexpr int wantedSide = 720;
    const Timeline& timeline = m_tabs.page().player().timeline();
    const int scale =
        std::max(1, wantedSide / std::max(timeline.canvas().width(), timeline.canvas().height()));
    save(Text("Files", "Save the last seconds as a GIF"), ".gif",
         [run = timeline.run(), range = lastSecondsOf(timeline), scale](const Progress& progress) {
             return recordGif(run, range, scale, progress);
         });
}

void FileCommands::saveTakeHomePage()
{
    save(Text("Files", "Save the lesson as a web page"), ".html",
         [&lesson = m_tabs.lesson(),
          world = std::shared_ptr(m_tabs.page().player().timeline().worldAfterTick().clone())](
             const Progress&) { return takeHomePage(lesson, *world); });
}

void FileCommands::save(const Text& title, const QString& suffix, const MakeBytes& make)
{
    askSavePath(&m_tabs, title, m_tabs.lesson().title.toString() + suffix,
                [this, make](const QString& path) { saveBytes(&m_tabs, path, make); });
}

void FileCommands::copyPicture()
{
    QGuiApplication::clipboard()->setImage(picture());
}

} // namespace pixelaula
