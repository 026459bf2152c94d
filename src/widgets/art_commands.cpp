#include "widgets/art_commands.h"

#include "core/image_file.h"
#include "widgets/art/animation_dialogs.h"
#include "widgets/art/page_editor.h"
#include "widgets/file_dialogs.h"
#include "widgets/tasks.h"

#include <QImageReader>

namespace pixelaula {
namespace {

/// Art is the student's own work, so it never goes into a visit.
TakeArt into(Player& player)
{
    return [&player](const Art& art) {
        player.leaveVisit();
        player.useArt(art);
    };
}

MakeAnimation animationIn(const Player& player)
{
    return [&lesson = player.lesson(),
            world = std::shared_ptr(player.timeline().worldAfterTick().clone())](
               const Progress& progress) { return lesson.animation(*world, progress); };
}

} // namespace

Player& ArtCommands::playerFor(ArtKind kind)
{
    const ArtKind here = m_tabs.lesson().artKind;
    if (here == ArtKind::None || (kind != ArtKind::None && kind != here)) {
        const auto lesson = std::ranges::find(
            m_tabs.catalog(), kind == ArtKind::None ? ArtKind::Animation : kind, &Lesson::artKind);
        m_tabs.open((*lesson)->id);
    }
    return m_tabs.page().player();
}

void ArtCommands::choose(const TakePaths& then)
{
    QString patterns = m_tabs.lesson().artKind == ArtKind::Page ? "" : "*.json";
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns += " *." + format;
    }
    const QString filter =
        Text("Art", "Pictures and atlases").toString() + " (" + patterns.trimmed() + ")";
    askOpenPaths(&m_tabs, Text("Art", "Open your art"), filter, then);
}

void ArtCommands::openFile(const QString& path)
{
    const bool isPicture = !QImageReader::imageFormat(path).isEmpty();
    Player& player = playerFor(isPicture ? ArtKind::None : ArtKind::Animation);
    if (player.lesson().artKind == ArtKind::Animation) {
        return importAnimation(&m_tabs, path,
                               [this, &player](const Art& art, const QStringList& files) {
                                   m_inputFiles += files;
                                   into(player)(art);
                               });
    }
    runTask(
        &m_tabs, Text("Art", "Reading the picture…"),
        [path](const Progress& progress) {
            return within(path, [&] { return readImage(path, progress); });
        },
        [this](const QImage& picture) { openImage(picture); });
}

void ArtCommands::openImage(const QImage& image)
{
    if (image.isNull()) {
        return showError(&m_tabs, Text("Art", "There is no picture to take.").toString());
    }
    Player& player = playerFor(ArtKind::None);
    if (player.lesson().artKind == ArtKind::Page) {
        editPage(&m_tabs, player.lesson(), player.ownTimeline().freshScene(), image, into(player));
    } else {
        importAnimation(&m_tabs, image, into(player));
    }
}

void ArtCommands::revise()
{
    Player& player = playerFor(ArtKind::None);
    if (player.lesson().artKind == ArtKind::Page) {
        editPage(&m_tabs, player.lesson(), player.timeline().freshScene(), {}, into(player));
    } else {
        checkAnimation(&m_tabs, animationIn(player), into(player));
    }
}

void ArtCommands::exportSheet()
{
    exportAnimation(&m_tabs, animationIn(playerFor(ArtKind::Animation)), m_inputFiles);
}

void ArtCommands::useBuiltIn()
{
    m_tabs.page().player().useArt({});
}

} // namespace pixelaula
