// `pixelaula`: opens the window.
#include "app/command.h"
#include "core/language.h"
#include "lessons/catalog.h"
#include "widgets/main_window.h"
#include "widgets/tasks.h"
#include "widgets/view_menus.h"

#include <QApplication>

namespace pixelaula {
namespace {

void openWindow(const Arguments& arguments)
{
    if (!arguments.has("lang")) {
        setLanguage(rememberedLanguage());
    }
    const QString lesson = arguments.has("lesson")
                               ? lessonNamed(allLessons(), arguments.text("lesson")).id
                               : QString();
    QGuiApplication::setDesktopFileName("pixelaula");
    QGuiApplication::setWindowIcon(QIcon(":/icons/pixelaula.png"));
    applyTheme(rememberedTheme());
    // The window is about to be made in this language, so it need not hear of the change.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);

    MainWindow window(allLessons(), lesson);
    window.show();
    if (!arguments.operand().isEmpty()) {
        try {
            window.openFile(arguments.operand());
        } catch (const Error& error) {
            // Whoever opened it with a double click has no terminal to read, so they get a while
            // to read it here. A script gets its exit code all the same.
            QTimer::singleShot(
                std::chrono::seconds(QGuiApplication::platformName() == "offscreen" ? 0 : 8),
                &window, QApplication::closeAllWindows);
            showError(&window, error.message());
            throw;
        }
    }
    window.setPresenting(arguments.has("present"));
    QTimer::singleShot(0, &window.guide(), &Guide::recover);
    QApplication::exec();
}

} // namespace

Command windowCommand()
{
    return {
        .operand = "[FILE]",
        .summary =
            Text("Command", "Opens the window, perhaps with a scene, a walkthrough or a picture."),
        .options = {{"lesson", "ID", Text("Command", "Starts at that lesson.")},
                    {"present", "", Text("Command", "Starts in full screen, for a projector.")}},
        .run = openWindow};
}

} // namespace pixelaula
