// What the animation dialogs share in how they look.
#pragma once

#include "widgets/theme.h"

#include <QPushButton>
#include <QScreen>
#include <QStyle>

namespace pixelaula {

/// A button box has styled its buttons already, so the new role needs a second pass.
inline void showAsPrimary(QPushButton& button)
{
    button.setProperty("role", "primary");
    button.style()->polish(&button);
}

/// `size` is for text at 100%. The dialog grows with the text, as far as the screen allows.
inline void resizeWithText(QWidget& dialog, QSize size)
{
    constexpr QSize windowFrame(24, 80);
    dialog.resize(QSize(scaled(size.width()), scaled(size.height()))
                      .boundedTo(dialog.screen()->availableSize() - windowFrame));
}

} // namespace pixelaula
