// The look of the whole window: colours, text size and the style sheet.
#pragma once

#include "core/mark_painter.h"

class QLabel;
class QWidget;

namespace pixelaula {

enum class Scheme { Light, Dark, HighContrast };

struct Theme {
    Scheme scheme = Scheme::Light;
    int percent = 100;   ///< The size of text and controls.
    int leastPixels = 0; ///< On a projector, no text is smaller.
    int captionPixels = 0;
    bool isForFingers = false;
};

/// The style sheet knows these values of a widget's `role` property: `primary` (a button),
/// `card` (a frame), and `heading`, `muted`, `good` and `bad` (labels).
void applyTheme(Theme theme);
Theme currentTheme();

void setStyleRole(QWidget* widget, const char* role);

/// A label with no words takes no room.
void showOrHide(QLabel* label, const QString& words);

/// What a panel's marks and formulas are drawn on.
Ground panelGround();
/// A font's size in pixels, at the current size.
int fontPixels(int pixels);
/// A length in pixels at the current size.
int scaled(int pixels);
/// `size` is for text at 100%. The dialog grows with the text, as far as the screen allows.
void resizeWithText(QWidget& dialog, QSize size);

} // namespace pixelaula
