// The four files that a game or a web page needs to play an animation.
#pragma once

#include "atlas/sheet.h"
#include "core/files.h"

namespace pixelaula::atlas {

struct ExportOptions {
    static constexpr int widestBorder = 256; ///< For padding, and for extrusion.

    Spacing spacing;
    bool bleed = false;
};

/// PREFIX.png, .json, .css and .html, in that order.
QStringList exportPaths(const QString& prefix);
/// Those of the export's paths that would replace one of `inputFiles`.
QStringList replacedInputs(const QString& prefix, const QStringList& inputFiles);
/// Writes all four, or none.
void exportSheet(const Animation& animation, const ExportOptions& options, const QString& prefix,
                 const Progress& progress = {});

} // namespace pixelaula::atlas
