// `pixelaula render`: runs a scene without a window, and prints its state.
#include "app/command.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/input_limits.h"
#include "engine/cards.h"
#include "lessons/catalog.h"

#include <QJsonDocument>

#include <climits>

namespace pixelaula {
namespace {

Timeline runScene(const Arguments& arguments, const Progress& progress)
{
    Scene scene = parseScene(readFile(arguments.operand()), progress.part(0, 0.1));
    if (arguments.has("ticks") || arguments.has("step")) {
        scene.step.reset();
    }
    scene.ticks = arguments.whole("ticks", scene.ticks, 0, limits::ticks);
    Timeline timeline(lessonNamed(allLessons(), scene.lesson), scene, progress.part(0.1, 1));
    if (arguments.has("step")) {
        if (scene.ticks == 0) {
            throw Error(Text("Command", "a scene of 0 ticks has no steps"));
        }
        const auto count = static_cast<int>(std::min<qint64>(timeline.survey().count, INT_MAX));
        timeline.showStep(arguments.whole("step", 1, 1, count));
    }
    return timeline;
}

void render(const Arguments& arguments)
{
    const int scale = arguments.whole("scale", 1, 1, limits::canvasSide);
    const Progress progress = terminalProgress();
    const double replayed = arguments.has("png") ? 0.8 : 1;
    Timeline timeline = within(arguments.operand(),
                               [&] { return runScene(arguments, progress.part(0, replayed)); });
    if (arguments.has("png")) {
        const QImage& canvas = timeline.canvas().image();
        within(arguments.text("png"), [&] {
            checkImageSize(qint64{canvas.width()} * scale, qint64{canvas.height()} * scale);
            if (isSameFile(arguments.text("png"), arguments.operand())) {
                throw Error(
                    Text("Command", "the picture would replace the scene; choose another name"));
            }
        });
        writeFile(arguments.text("png"),
                  encodePng(canvas.scaled(canvas.size() * scale), progress.part(replayed, 1)));
    }
    QJsonObject state = timeline.state();
    if (const auto& step = timeline.step()) {
        state["step"] = QJsonObject{{"index", step->index},
                                    {"count", timeline.survey().count},
                                    {"text", sentenceOf(timeline.lesson(), *step)},
                                    {"file", step->file()},
                                    {"line", step->line()}};
    }
    printLine(QJsonDocument(state).toJson().trimmed());
}

} // namespace

Command renderCommand()
{
    return {
        .name = "render",
        .operand = "SCENE",
        .summary = Text("Command", "Runs a scene and prints its state as JSON."),
        .options = {{"png", "FILE", Text("Command", "Also saves the canvas, without overlays.")},
                    {"scale", "N", Text("Command", "Enlarges the picture N times.")},
                    {"ticks", "N", Text("Command", "Runs N ticks, not the scene's own number.")},
                    {"step", "K",
                     Text("Command", "Stops after step K of the last tick, and explains it.")}},
        .run = render};
}

} // namespace pixelaula
