// What the animation dialogs share in how they look.
#pragma once

#include "widgets/theme.h"

#include <QPushButton>
#include <QStyle>

namespace pixelaula {

/// A button box has styled its buttons already, so the new role needs a second pass.
inline void showAsPrimary(QPushButton& button)
{
    button.setProperty("role", "primary");
    button.style()->polish(&button);
}

} // namespace pixelaula
