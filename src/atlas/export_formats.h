// The text files of an export.
#pragma once

#include "atlas/animation.h"
#include "atlas/layout.h"

namespace pixelaula::atlas {

/// A packed animation, as its files describe it.
struct Exported {
    /// The frames in order, as a tag.
    [[nodiscard]] Tag allFrames() const;
    /// The box that holds every frame when their pivots meet at (0, 0).
    [[nodiscard]] QRect stage() const;
    /// Where that frame's corner goes in the stage.
    [[nodiscard]] QPoint cornerOf(int frame, const QRect& stage) const;
    /// How many rounds of a tag with a `repeat` lead to the middle of its last frame, where it
    /// stays.
    [[nodiscard]] double roundsOf(const Tag& tag) const;
    /// One of the export's files as a relative URL, safe inside quotes in HTML and in CSS.
    [[nodiscard]] QString urlOf(const QString& suffix) const;

    QString name; ///< Of the files, without folder or suffix.
    Animation animation;
    Layout layout;
};

/// For Phaser 3 and PixiJS.
QByteArray atlasJson(const Exported& sheet);
QString cssClassOf(const Exported& sheet);
QByteArray atlasCss(const Exported& sheet);
/// Plays the sheet by CSS and by canvas. It fetches no JSON, so it works straight from disk.
QByteArray atlasPage(const Exported& sheet);

} // namespace pixelaula::atlas
