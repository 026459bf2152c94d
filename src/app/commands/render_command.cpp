// `pixelaula render`: runs a scene without a window, and prints its state.
#include "app/commands/command.h"
#include "core/files.h"
#include "core/image_file.h"
#include "core/input_limits.h"
#include "engine/cards.h"
#include "engine/recording.h"
#include "engine/take_home.h"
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

void checkOutputs(const Arguments& arguments)
{
    if (arguments.has("from") && !arguments.has("gif")) {
        throw Error(Text("Command", "--from needs --gif"));
    }
    QStringList taken{arguments.operand()};
    for (const char* option : {"png", "gif", "page"}) {
        if (!arguments.has(option)) {
            continue;
        }
        const QString path = arguments.text(option);
        if (isSameFile(path, taken.first())) {
            throw Error(
                path + ": " +
                Text("Command", "this would replace the scene; choose another name").toString());
        }
        if (std::ranges::any_of(taken,
                                [&](const QString& other) { return isSameFile(path, other); })) {
            throw Error(path + ": " +
                        Text("Command", "two results cannot share one file; choose another name")
                            .toString());
        }
        taken << path;
    }
}

QByteArray pngOf(const Timeline& timeline, int scale, const Progress& progress)
{
    const QImage& canvas = timeline.canvas().image();
    checkImageSize(qint64{canvas.width()} * scale, qint64{canvas.height()} * scale);
    return encodePng(canvas.scaled(canvas.size() * scale), progress);
}

QByteArray gifOf(const Timeline& timeline, const Arguments& arguments, int scale,
                 const Progress& progress)
{
    if (timeline.ticks() == 0) {
        throw Error(Text("Command", "a scene of 0 ticks has nothing to record"));
    }
    const int first = arguments.whole("from", 0, 0, timeline.ticks() - 1);
    if (timeline.ticks() - first > longestRecordingSeconds * timeline.lesson().ticksPerSecond) {
        printNotice(
            Text("Command", "Only the first {seconds} seconds are recorded. --from chooses others.")
                .fill({{"seconds", longestRecordingSeconds}}));
    }
    return recordGif(timeline.run(), {first, timeline.ticks()}, scale, progress);
}

void render(const Arguments& arguments)
{
    const int scale = arguments.whole("scale", 1, 1, limits::canvasSide);
    checkOutputs(arguments);
    const Progress progress = terminalProgress();
    const double replayed = arguments.has("gif") ? 0.1 : (arguments.has("png") ? 0.8 : 1);
    const double pictured = arguments.has("gif") ? 0.2 : 1;
    Timeline timeline = within(arguments.operand(),
                               [&] { return runScene(arguments, progress.part(0, replayed)); });
    if (const std::optional<RuleTrouble>& trouble = timeline.ruleTrouble()) {
        printNotice(arguments.operand() + ": " + trouble->rule->shape().id + ": " +
                    trouble->message());
    }
    std::vector<OutputFile> files;
    const auto save = [&](const char* option, const std::function<QByteArray()>& make) {
        if (arguments.has(option)) {
            files.push_back({arguments.text(option), within(arguments.text(option), make)});
        }
    };
    save("png", [&] { return pngOf(timeline, scale, progress.part(replayed, pictured)); });
    save("gif", [&] { return gifOf(timeline, arguments, scale, progress.part(pictured, 1)); });
    save("page", [&] { return takeHomePage(timeline.lesson(), timeline.worldAfterTick()); });
    writeFiles(files);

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
                    {"gif", "FILE", Text("Command", "Also records the run as a looping GIF.")},
                    {"from", "TICK", Text("Command", "Starts the GIF at that tick, not at 0.")},
                    {"scale", "N", Text("Command", "Enlarges the picture and the GIF N times.")},
                    {"page", "FILE",
                     Text("Command", "Also saves a web page that runs the lesson with the scene's "
                                     "values, rules and art.")},
                    {"ticks", "N", Text("Command", "Runs N ticks, not the scene's own number.")},
                    {"step", "K",
                     Text("Command", "Stops after step K of the last tick, and explains it.")}},
        .run = render};
}

} // namespace pixelaula
