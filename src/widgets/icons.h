// The window's icons: drawn, so that they are sharp at any size and take the theme's colours.
#pragma once

#include <QIcon>

namespace pixelaula {

enum class Glyph {
    Play,
    Pause,
    Back,
    Forward,
    Start,
    Fire,
    Restart,
    Redo,
    Eye,
    Find,
    Menu,
    Close,
    Up,
    Down
};

/// `onAccent` is for a button whose role is `primary`.
QIcon iconOf(Glyph glyph, bool onAccent = false);

} // namespace pixelaula
