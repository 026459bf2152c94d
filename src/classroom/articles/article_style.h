#pragma once

#include "core/mark_painter.h"

namespace pixelaula {

struct ArticleStyle {
    Ground ground = Ground::Light;
    int fontPixels = 14;
    QColor accent = QColor(0x16, 0x48, 0xA0);
    QColor tint = QColor(0xEE, 0xF2, 0xFA); ///< Behind formulas, tables and code.
    bool onPaper = false;                   ///< Where nothing can be clicked.
};

} // namespace pixelaula
