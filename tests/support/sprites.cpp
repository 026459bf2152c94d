#include "support/sprites.h"

#include <QMap>

namespace pixelaula::testing {
namespace {

const QMap<QChar, Rgba> spriteLetters{{'.', transparent},     {'r', {200, 0, 0}},
                                      {'g', {0, 200, 0}},     {'b', {0, 0, 200}},
                                      {'w', {255, 255, 255}}, {'s', {200, 0, 0, 128}},
                                      {'p', {230, 140, 140}}, {'_', {255, 255, 255, 0}}};

} // namespace

PixelBuffer spriteFrom(const QString& rows)
{
    const QStringList lines = rows.split(' ');
    PixelBuffer sprite(QSize(static_cast<int>(lines[0].size()), static_cast<int>(lines.size())));
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            sprite.set({x, y}, spriteLetters[lines[y][x]]);
        }
    }
    return sprite;
}

QString spriteText(const PixelBuffer& sprite)
{
    QString text;
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            text += spriteLetters.key(sprite.at({x, y}), '?');
        }
        text += ' ';
    }
    return text.trimmed();
}

atlas::Animation animationFrom(const QString& frames)
{
    atlas::Animation animation;
    for (const QString& rows : frames.split('|')) {
        const PixelBuffer sprite = spriteFrom(rows);
        animation.frames.push_back({sprite, atlas::bottomCentre(sprite.size())});
    }
    return animation;
}

QString animationText(const atlas::Animation& animation)
{
    QStringList frames;
    for (const atlas::Frame& frame : animation.frames) {
        frames << spriteText(frame.pixels);
    }
    return frames.join('|');
}

} // namespace pixelaula::testing
