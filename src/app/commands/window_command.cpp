// `pixelaula`: opens the window.
#include "app/commands/command.h"
#include "app/start.h"
#include "core/language.h"
#include "lessons/catalog.h"
#include "widgets/dialogs.h"
#include "widgets/main_window.h"
#include "widgets/view_menus.h"

#include <QApplication>

namespace pixelaula {
namespace {

/// Returns what was wrong with the file, if that is why the window closed.
std::optional<Error> runWindow(const QString& lesson, const Arguments& arguments)
{
    std::optional<Error> failure;
    MainWindow window(allLessons(), lesson);
    window.show();
    if (!arguments.operand().isEmpty()) {
        window.openFile(arguments.operand(), [&](const Error& error) {
            // Whoever opened it with a double click has no terminal to read, so they get a while
            // to read it here. A script gets its exit code all the same.
            const auto leave = [] { QCoreApplication::exit(); };
            failure = error;
            QTimer::singleShot(
                std::chrono::seconds(QGuiApplication::platformName() == "offscreen" ? 0 : 8),
                &window, leave);
            showError(&window, error.message(), leave);
        });
    }
    window.setPresenting(arguments.has("present"));
    window.guide().recover();
    QApplication::exec();
    return failure;
}

void openWindow(const Arguments& arguments)
{
    if (!arguments.has("lang")) {
        setLanguage(rememberedLanguage());
    }
    const QString lesson = arguments.has("lesson")
                               ? lessonNamed(allLessons(), arguments.text("lesson")).id
                               : QString();
    prepareForWindow(rememberedTheme());
    const std::optional<Error> failure = runWindow(lesson, arguments);
    Worker::waitForAll();
    if (failure) {
        throw Error(*failure);
    }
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
