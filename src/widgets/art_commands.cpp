#include "widgets/art_commands.h"

#include "core/error.h"
#include "core/image_file.h"
#include "widgets/art/animation_dialogs.h"
#include "widgets/art/page_editor.h"
#include "widgets/tasks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>
#include <QUrl>

namespace pixelaula {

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

void ArtCommands::use(Player& player, const std::optional<Art>& art)
{
    if (art) {
        player.useArt(*art);
        player.setPlaying(true);
    }
}

void ArtCommands::choose()
{
    QString patterns = m_tabs.lesson().artKind == ArtKind::Page ? "" : "*.json";
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns += " *." + format;
    }
    const QString filter =
        Text("Art", "Pictures and atlases").toString() + " (" + patterns.trimmed() + ")";
    if (const QString path = askOpenPath(&m_tabs, Text("Art", "Open your art"), filter);
        !path.isEmpty()) {
        openFile(path);
    }
}

void ArtCommands::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasImage()) {
        openImage(qvariant_cast<QImage>(data->imageData()));
    } else if (data != nullptr && data->hasUrls() && data->urls().first().isLocalFile()) {
        openFile(data->urls().first().toLocalFile());
    } else {
        showError(&m_tabs, Text("Art", "There is no picture on the clipboard.").toString());
    }
}

void ArtCommands::openFile(const QString& path)
{
    const bool isPicture = !QImageReader::imageFormat(path).isEmpty();
    Player& player = playerFor(isPicture ? ArtKind::None : ArtKind::Animation);
    if (player.lesson().artKind == ArtKind::Animation) {
        QStringList files;
        use(player, importAnimation(&m_tabs, path, files));
        m_inputFiles += files;
        return;
    }
    QImage picture;
    const auto read = [&](const Progress&) {
        picture = within(path, [&] { return readImage(path); });
    };
    if (attemptWithProgress(&m_tabs, Text("Art", "Reading the picture…"), read)) {
        openImage(picture);
    }
}

void ArtCommands::openImage(const QImage& image)
{
    Player& player = playerFor(ArtKind::None);
    attempt(&m_tabs, [&] {
        checkImageSize(image.width(), image.height());
        use(player, player.lesson().artKind == ArtKind::Page
                        ? editPage(&m_tabs, player.lesson(), player.freshScene(), image)
                        : importAnimation(&m_tabs, image));
    });
}

void ArtCommands::revise()
{
    Player& player = playerFor(ArtKind::None);
    attempt(&m_tabs, [&] {
        use(player, player.lesson().artKind == ArtKind::Page
                        ? editPage(&m_tabs, player.lesson(), player.freshScene(), {})
                        : checkAnimation(&m_tabs, currentArt(player)));
    });
}

void ArtCommands::exportSheet()
{
    Player& player = playerFor(ArtKind::Animation);
    attempt(&m_tabs, [&] { exportAnimation(&m_tabs, currentArt(player), m_inputFiles); });
}

Art ArtCommands::currentArt(Player& player)
{
    Art art;
    const std::shared_ptr<const World> world = player.timeline().worldAfterTick().clone();
    const auto gather = [&](const Progress&) { art = player.lesson().currentArt(*world); };
    if (!attemptWithProgress(&m_tabs, Text("Art", "Gathering the frames…"), gather)) {
        throw Cancelled();
    }
    return art;
}

void ArtCommands::useBuiltIn()
{
    use(m_tabs.page().player(), Art());
}

} // namespace pixelaula
