// `pixelaula sheet`: packs the walker, a scene's frames, an atlas or a picture into files for a
// game.
#include "app/commands/command.h"
#include "atlas/export.h"
#include "atlas/grid.h"
#include "atlas/import/import.h"
#include "core/files.h"
#include "core/input_limits.h"
#include "core/scene_file.h"
#include "engine/timeline.h"
#include "lessons/catalog.h"

#include <QRegularExpression>

#include <algorithm>

namespace pixelaula {
namespace {

/// An option that would have no effect is refused, so that nobody believes that it had one.
void refuseOptions(const Arguments& arguments, const QStringList& options, const Text& why)
{
    for (const QString& option : options) {
        if (arguments.has(option)) {
            throw Error(why, {{"name", option}});
        }
    }
}

atlas::Animation bakeWalker(const Arguments& arguments, const Progress& progress)
{
    const auto found = std::ranges::find(allLessons(), ArtKind::Animation, &Lesson::artKind);
    if (found == allLessons().end()) {
        throw Error(Text("SheetCommand", "no lesson has a walker to bake; give an INPUT"));
    }
    const Lesson& lesson = **found;
    Scene scene{.lesson = lesson.id, .ticks = 0};
    for (const auto& [option, id] : {std::pair{"frames", "frames"}, {"frame-size", "frameSize"}}) {
        if (arguments.has(option)) {
            const Parameter& parameter = parameterNamed(lesson, id);
            scene.params[id] = arguments.whole(option, 0, static_cast<int>(parameter.min),
                                               static_cast<int>(parameter.max));
        }
    }
    return lesson.animation(*startWorld(lesson, scene), progress);
}

/// The frames as they are at its end, with its values, its rules and its art.
atlas::Animation framesOfScene(const QString& path, const Progress& progress)
{
    const Scene scene = parseScene(readFile(path), progress.part(0, 0.1));
    const Lesson& lesson = lessonNamed(allLessons(), scene.lesson);
    if (!lesson.animation) {
        throw Error(Text("SheetCommand", "the lesson “{lesson}” has no frames to export"),
                    {{"lesson", lesson.id}});
    }
    const Timeline timeline(lesson, scene, progress.part(0.1, 0.3));
    return lesson.animation(timeline.world(), progress.part(0.3, 1));
}

/// With no option, the whole picture is one frame.
atlas::Grid gridFor(const QImage& picture, const Arguments& arguments, const Progress& progress)
{
    const bool isCounted = arguments.has("columns") || arguments.has("rows");
    if (arguments.has("grid")) {
        refuseOptions(arguments, {"columns", "rows"},
                      Text("SheetCommand", "give either --grid or --{name}"));
    }
    if (arguments.has("grid") ? arguments.text("grid") == "guess" : !isCounted) {
        refuseOptions(arguments, {"margin", "spacing"},
                      Text("SheetCommand", "--{name} needs --grid WxH, --columns or --rows"));
        return arguments.has("grid") ? atlas::guessGrid(picture, progress)
                                     : atlas::Grid{picture.size()};
    }
    atlas::Grid grid{.margin = arguments.whole("margin", 0, 0, limits::imagePixels),
                     .spacing = arguments.whole("spacing", 0, 0, limits::imagePixels)};
    if (isCounted) {
        grid.frame = {atlas::sideFor(arguments.whole("columns", 1, 1, picture.width()),
                                     picture.width(), grid),
                      atlas::sideFor(arguments.whole("rows", 1, 1, picture.height()),
                                     picture.height(), grid)};
        return grid;
    }
    static const QRegularExpression form(R"(^0*([1-9]\d{0,7})[xX×]0*([1-9]\d{0,7})$)");
    const QRegularExpressionMatch size = form.match(arguments.text("grid"));
    if (!size.hasMatch()) {
        throw Error(Text("SheetCommand", "--grid is “{value}”, but must be a frame's width and "
                                         "height, such as 32x32, or the word guess"),
                    {{"value", arguments.text("grid")}});
    }
    grid.frame = {size.captured(1).toInt(), size.captured(2).toInt()};
    return grid;
}

atlas::Animation readInput(const Arguments& arguments, QStringList& inputFiles,
                           const Progress& progress)
{
    const auto refuseGrid = [&] {
        refuseOptions(arguments, {"grid", "columns", "rows", "margin", "spacing"},
                      Text("SheetCommand", "--{name} needs one still picture as INPUT"));
    };
    const QString input = arguments.operand();
    if (input.isEmpty()) {
        refuseGrid();
        return bakeWalker(arguments, progress);
    }
    refuseOptions(arguments, {"frames", "frame-size"},
                  Text("SheetCommand", "--{name} is for the walker; cut a picture with --grid"));
    if (arguments.operands().size() == 1 &&
        within(input, [&] { return atlas::isDocument(input); })) {
        refuseGrid();
        inputFiles << input;
        return within(input, [&] { return framesOfScene(input, progress); });
    }
    const atlas::Import read = atlas::readArt(arguments.operands(), progress.part(0, 0.6));
    inputFiles = read.files;
    if (read.sheet.isNull()) {
        refuseGrid();
        std::ranges::for_each(read.notices, printNotice);
        return read.animation;
    }
    const atlas::Grid grid = gridFor(read.sheet, arguments, progress.part(0.6, 0.7));
    return within(input, [&] { return atlas::cutGrid(read.sheet, grid, progress.part(0.7, 1)); });
}

void writeSheet(const Arguments& arguments)
{
    const QString prefix = arguments.text("out");
    constexpr atlas::Spacing usual;
    constexpr int widest = atlas::ExportOptions::widestBorder;
    const atlas::ExportOptions options{{arguments.whole("padding", usual.padding, 0, widest),
                                        arguments.whole("extrude", usual.extrude, 0, widest)},
                                       arguments.has("bleed")};
    QStringList inputFiles;
    const Progress progress = terminalProgress();
    const atlas::Animation animation = readInput(arguments, inputFiles, progress.part(0, 0.6));
    if (const QStringList lost = atlas::replacedInputs(prefix, inputFiles); !lost.isEmpty()) {
        throw Error(Text("SheetCommand",
                         "{path}: the export would replace its input; choose another --out"),
                    {{"path", lost.first()}});
    }
    atlas::exportSheet(animation, options, prefix, progress.part(0.6, 1));
    printLine(atlas::exportPaths(prefix).join('\n'));
}

} // namespace

Command sheetCommand()
{
    return {
        .name = "sheet",
        .operand = "[INPUT…]",
        .summary = Text("SheetCommand", "Makes a sprite sheet from an atlas, a GIF, one or more "
                                        "pictures, a scene, or the walker."),
        .options =
            {{"out", "PREFIX", Text("SheetCommand", "Writes PREFIX.png, .json, .css and .html.")},
             {"frames", "F", Text("SheetCommand", "Without INPUT: the walker's number of frames.")},
             {"frame-size", "N",
              Text("SheetCommand", "Without INPUT: its frame's side, in pixels.")},
             {"grid", "WxH",
              Text("SheetCommand", "Cuts the picture into frames of this size; “guess” finds it.")},
             {"columns", "C", Text("SheetCommand", "Cuts the picture into so many columns.")},
             {"rows", "R", Text("SheetCommand", "Cuts the picture into so many rows.")},
             {"margin", "M", Text("SheetCommand", "When cutting: pixels before the first frame.")},
             {"spacing", "S", Text("SheetCommand", "When cutting: pixels between frames.")},
             {"padding", "P", Text("SheetCommand", "Transparent pixels round each frame (1).")},
             {"extrude", "E", Text("SheetCommand", "Repeats each frame's edge E times (0).")},
             {"bleed", "",
              Text("SheetCommand", "Gives transparent pixels the nearest solid colour.")}},
        .run = writeSheet};
}

} // namespace pixelaula
