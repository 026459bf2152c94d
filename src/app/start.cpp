#include "app/start.h"

#include <QGuiApplication>
#include <QIcon>

namespace pixelaula {

void prepareForWindow(const Theme& theme)
{
    QGuiApplication::setDesktopFileName("pixelaula");
    QGuiApplication::setWindowIcon(QIcon(":/icons/pixelaula.png"));
    applyTheme(theme);
    // The window is about to be made in this language, so it need not hear of the change.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
}

} // namespace pixelaula
