// What the window needs of the desktop, or of the browser, that it runs in.
#pragma once

#include "widgets/pasted.h"

#include <QUrl>

#include <functional>

class QWidget;

namespace pixelaula {

/// In the system's browser or editor. If there is none, a message gives the address instead.
void openElsewhere(QWidget* parent, const QUrl& url);

namespace platform {

/// Whether the window is its own, and other programs can open its files.
bool isDesktop();
/// Where others can open this very copy. Empty unless it is served from the web.
QString address();

void enterFullScreen(QWidget& window);
void leaveFullScreen(QWidget& window, const QByteArray& geometry);

void readClipboard(const std::function<void(const Pasted&)>& then);

/// Makes a double click open this user's .pixelaula files, or throws Error. Null where that is
/// for an installer to do.
extern void (*const claimFileType)();

} // namespace platform
} // namespace pixelaula
