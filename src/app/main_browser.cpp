// The program in a web page. `main` returns at once, and the page calls the functions below.
#include "app/start.h"
#include "core/language.h"
#include "core/platform/page_browser.h"
#include "core/scene_link.h"
#include "lessons/catalog.h"
#include "widgets/main_window.h"
#include "widgets/platform/picker_browser.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"
#include "widgets/view_menus.h"

#include <QApplication>
#include <QFile>
#include <QJsonDocument>

#include <climits>
#include <emscripten/bind.h>

using namespace pixelaula;
using emscripten::val;

namespace {

MainWindow* window = nullptr;

void openFiles(const val& paths)
{
    if (QApplication::activeModalWidget() == nullptr) {
        window->take({platform::pathsFrom(paths)});
    }
}

bool openLink(const std::string& address)
{
    const QString link = QString::fromStdString(address);
    try {
        QFile file(QString::fromEcmaString(platform::page().call<val>("newFolder")) + "/link");
        if (isSceneLink(link) && file.open(QIODevice::WriteOnly)) {
            file.write(sceneFileIn(link));
            window->openFile(file.fileName());
        }
    } catch (const Error& error) {
        showError(window, error.message());
    }
    return isSceneLink(link);
}

/// A page that is hidden may never run again.
void keepAll()
{
    window->keepAll();
    Worker::waitForAll();
}

void stopPresenting()
{
    window->setPresenting(false);
}

// These two let a script drive the very page that is shipped.
std::string describeScene()
{
    LessonPage& page = window->tabs().page();
    const Timeline& timeline = page.player().timeline();
    return QJsonDocument(
               {{"state", timeline.state()},
                {"scene", QJsonDocument::fromJson(serializeScene(timeline.scene())).object()},
                {"isZoomed", page.stage().canvas().camera().viewport().isZoomed()},
                {"isIdle", Worker::allIdle()}})
        .toJson()
        .toStdString();
}

val describeWidget(const std::string& name)
{
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible() && widget->objectName() == QString::fromStdString(name)) {
            val found = val::object();
            found.set("x", widget->mapToGlobal(QPoint()).x());
            found.set("y", widget->mapToGlobal(QPoint()).y());
            found.set("width", widget->width());
            found.set("height", widget->height());
            found.set("isInView", !widget->visibleRegion().isEmpty());
            found.set("text", widget->property("text").toString().toEcmaString());
            return found;
        }
    }
    return val::null();
}

} // namespace

EMSCRIPTEN_BINDINGS(program)
{
    emscripten::function("openFiles", openFiles);
    emscripten::function("openLink", openLink);
    emscripten::function("keepAll", keepAll);
    emscripten::function("stopPresenting", stopPresenting);
    emscripten::function("describeScene", describeScene);
    emscripten::function("describeWidget", describeWidget);
}

int main(int argc, char** argv)
{
    static int count = argc;
    new QApplication(count, argv);
    QCoreApplication::setApplicationVersion(PIXELAULA_VERSION);
    // Dragging selected text would wait in a nested event loop.
    QApplication::setStartDragDistance(INT_MAX);
    setLanguage(rememberedLanguage());
    Theme theme = rememberedTheme();
    theme.isForFingers = platform::page()["hasOnlyTouch"].as<bool>();
    prepareForWindow(theme);
    window = new MainWindow(allLessons());
    window->showFullScreen();
    window->guide().recover();
    return 0;
}
