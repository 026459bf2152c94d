#include "widgets/art_commands.h"

#include "atlas/costumes.h"
#include "core/image_file.h"
#include "widgets/art/animation_dialogs.h"
#include "widgets/art/page_editor.h"
#include "widgets/art/sprite_editor.h"
#include "widgets/file_dialogs.h"
#include "widgets/play/gestures.h"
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

std::vector<Reply> repliesFor(const Lesson& lesson, const std::function<void(const Costume&)>& then)
{
    std::vector<Reply> replies;
    replies.reserve(lesson.costumes.size() + 1);
    for (const Costume& costume : lesson.costumes) {
        replies.push_back(
            {costume.title, QMessageBox::AcceptRole, [then, &costume] { then(costume); }});
    }
    replies.push_back({cancelWord, QMessageBox::RejectRole});
    return replies;
}

/// A game goes on in its new look.
void dress(Player& player, const Costume& costume, const Art& look)
{
    player.leaveVisit();
    player.redrawArt(
        [id = costume.id, look](const Art& art) {
            return atlas::withCostume(art, id, atlas::cropped(atlas::fromArt(look)));
        },
        QString::number(currentGesture()));
}

} // namespace

QString artPatterns()
{
    QString patterns = "*.json *.xml *.ase *.aseprite";
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns += " *." + format;
    }
    return patterns;
}

Player& ArtCommands::spritePlayer()
{
    return m_tabs
        .open((*std::ranges::find(m_tabs.catalog(), ArtKind::Animation, &Lesson::artKind))->id)
        .player();
}

void ArtCommands::choose(const TakePaths& then)
{
    const QString filter =
        Text("Art", "Pictures and atlases").toString() + " (" + artPatterns() + ")";
    askOpenPaths(&m_tabs, Text("Art", "Open your art"), filter, then);
}

void ArtCommands::openFiles(const QStringList& paths)
{
    runTask(
        &m_tabs, Text("Art", "Reading the picture…"),
        [paths](const Progress& progress) { return atlas::readArt(paths, progress); },
        [this](const atlas::Import& read) { use(read); });
}

void ArtCommands::openImage(const QImage& image)
{
    if (image.isNull()) {
        return showError(&m_tabs, Text("Art", "There is no picture to take.").toString());
    }
    const auto convert = [image](const Progress&) {
        checkImageSize(image.width(), image.height());
        return atlas::Import{.sheet = PixelBuffer(image).image()};
    };
    runTask(&m_tabs, Text("Art", "Reading the picture…"), convert,
            [this](const atlas::Import& read) { use(read); });
}

void ArtCommands::use(const atlas::Import& read)
{
    m_inputFiles += read.files;
    Player& player = m_tabs.page().player();
    const Lesson& lesson = player.lesson();
    if (lesson.artKind == ArtKind::Page && !read.sheet.isNull()) {
        return editPage(&m_tabs, lesson, player.ownTimeline().freshScene(), read.sheet,
                        into(player));
    }
    if (lesson.artKind != ArtKind::Costumes) {
        return useForSprite(read);
    }
    std::vector<Reply> replies = repliesFor(lesson, [this, read, &player](const Costume& costume) {
        admitAnimation(&m_tabs, read,
                       [&player, &costume](const Art& art) { dress(player, costume, art); });
    });
    replies.insert(replies.end() - 1,
                   {Text("Art", "The sprite sheet lesson"), QMessageBox::AcceptRole,
                    [this, read] { useForSprite(read); }});
    ask(&m_tabs, QMessageBox::Question, Text("Art", "What is this art for?").toString(), replies);
}

void ArtCommands::useForSprite(const atlas::Import& read)
{
    admitAnimation(&m_tabs, read, into(spritePlayer()));
}

void ArtCommands::draw()
{
    const Lesson& lesson = m_tabs.lesson();
    if (lesson.costumes.empty()) {
        return drawOn(spritePlayer(), nullptr);
    }
    const auto start = [this](const Costume& costume) { drawOn(m_tabs.page().player(), &costume); };
    lesson.costumes.size() == 1
        ? start(lesson.costumes.front())
        : ask(&m_tabs, QMessageBox::Question, Text("Art", "What will you draw?").toString(),
              repliesFor(lesson, start));
}

void ArtCommands::drawOn(Player& player, const Costume* costume)
{
    player.leaveVisit();
    const World& world = player.ownTimeline().worldAfterTick();
    const auto gather = [costume, &lesson = player.lesson(),
                         world = std::shared_ptr(world.clone())](const Progress& progress) {
        if (costume == nullptr) {
            return lesson.animation(*world, progress);
        }
        const atlas::Animation own = atlas::costumeOf(world->art, costume->id);
        return own.frames.empty() ? costume->builtIn() : own;
    };
    const auto changed = [&player, costume, gesture = QString::number(currentGesture())](
                             const atlas::Animation& animation) {
        player.redrawArt(
            [costume, animation](const Art& art) {
                return costume == nullptr ? atlas::toArt(animation)
                                          : atlas::withCostume(art, costume->id, animation);
            },
            "draw" + gesture);
    };
    runTask(
        &m_tabs, Text("Animation", "Gathering the frames…"), gather,
        [this, changed, frame = player.lesson().frameInView(world)](atlas::Animation animation) {
            openDialog(new SpriteEditor(&m_tabs, std::move(animation), frame, changed));
        });
}

void ArtCommands::revise()
{
    if (Player& player = m_tabs.page().player(); player.lesson().artKind == ArtKind::Page) {
        editPage(&m_tabs, player.lesson(), player.timeline().freshScene(), {}, into(player));
    } else {
        checkAnimation(&m_tabs, animationIn(spritePlayer()), into(spritePlayer()));
    }
}

void ArtCommands::exportSheet()
{
    exportAnimation(&m_tabs, animationIn(spritePlayer()), m_inputFiles);
}

void ArtCommands::useBuiltIn()
{
    m_tabs.page().player().useArt({});
}

} // namespace pixelaula
