#include "widgets/file_commands.h"

#include "core/error.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/json.h"
#include "lesson/scene_check.h"
#include "widgets/stage/stage.h"
#include "widgets/tasks.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImageReader>

namespace pixelaula {

void FileCommands::choose()
{
    const QString filter = Text("Files", "Scenes and walkthroughs").toString() +
                           " (*.pixelaula *.json);;" + Text("Files", "All files").toString() +
                           " (*)";
    if (const QString path = askOpenPath(&m_tabs, Text("Files", "Open"), filter); !path.isEmpty()) {
        attempt(&m_tabs, [&] { open(path); });
    }
}

void FileCommands::open(const QString& path)
{
    if (!QImageReader::imageFormat(path).isEmpty()) {
        return m_art.openFile(path);
    }
    within(QDir::toNativeSeparators(path), [&] {
        const QJsonObject object = json::parse(readFile(path));
        if (object.contains("frames") && !object.contains("lesson")) {
            return m_art.openFile(path);
        }
        checkVersion(object);
        if (isWalkthrough(object)) {
            return m_guide.open(walkthroughFromJson(object, m_tabs.catalog()), path);
        }
        ImageTable images(object);
        const Scene scene = sceneFromJson(object, images);
        checkScene(lessonNamed(m_tabs.catalog(), scene.lesson), scene);
        m_tabs.open(scene.lesson).stage().apply({.scene = scene});
    });
}

void FileCommands::saveScene()
{
    // The moment is taken first, because the lesson plays on behind the dialog.
    const Scene scene = m_tabs.page().player().timeline().scene();
    const QString path = askSavePath(&m_tabs, Text("Files", "Save the scene"),
                                     m_tabs.lesson().title.toString() + ".pixelaula");
    if (!path.isEmpty()) {
        attempt(&m_tabs,
                [&] { writeFile(path, within(path, [&] { return serializeScene(scene); })); });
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
    const QImage image = picture();
    const QString path = askSavePath(&m_tabs, Text("Files", "Save the picture"),
                                     m_tabs.lesson().title.toString() + ".png");
    if (!path.isEmpty()) {
        attemptWithProgress(&m_tabs, Text("Files", "Saving…"),
                            [&](const Progress&) { writeFile(path, encodePng(image)); });
    }
}

void FileCommands::copyPicture()
{
    QGuiApplication::clipboard()->setImage(picture());
}

} // namespace pixelaula
