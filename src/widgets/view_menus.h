// The menus that choose the language, the colours and the size, and remember the choice.
#pragma once

#include "widgets/theme.h"

class QMenu;

namespace pixelaula {

/// What the user chose last time, or the defaults.
Theme rememberedTheme();
QString rememberedLanguage();

void fillLanguageMenu(QMenu& menu);
void fillSchemeMenu(QMenu& menu);
void fillSizeMenu(QMenu& menu);

} // namespace pixelaula
