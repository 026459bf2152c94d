#include "widgets/theme.h"

#include "core/files.h"
#include "core/fonts.h"
#include "core/text.h"

#include <QApplication>
#include <QLabel>
#include <QPalette>
#include <QScreen>
#include <QStyle>
#include <QWidget>

namespace pixelaula {
namespace {

struct Colours {
    QRgb window, panel, line, accent, onAccent, tint;
};

Theme appliedTheme;

Colours coloursOf(Scheme scheme)
{
    switch (scheme) {
    case Scheme::Dark:
        return {0x151924, 0x1E2433, 0x414A63, 0x86C5FF, 0x10141E, 0x2A3854};
    case Scheme::HighContrast:
        return {0xFFFFFF, 0xFFFFFF, 0x000000, 0x00337F, 0xFFFFFF, 0xFFF3B0};
    default:
        return {0xF3F1EC, 0xFFFFFF, 0xCFCBC2, 0x1648A0, 0xFFFFFF, 0xE4ECFA};
    }
}

QPalette paletteOf(const Colours& colours, const QColor& text, const QColor& muted)
{
    QPalette palette(QColor::fromRgb(colours.panel), QColor::fromRgb(colours.window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8A8F9C));
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.tint);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::PlaceholderText, muted);
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    appliedTheme = theme;
    const Colours colours = coloursOf(theme.scheme);
    const QColor text = inkColour(Ink::Plain, panelGround());
    const QColor muted =
        theme.scheme == Scheme::HighContrast ? text : inkColour(Ink::Faint, panelGround());
    const QMap<QString, QColor> named{{"window", colours.window},
                                      {"panel", colours.panel},
                                      {"line", colours.line},
                                      {"accent", colours.accent},
                                      {"onAccent", colours.onAccent},
                                      {"tint", colours.tint},
                                      {"text", text},
                                      {"muted", muted},
                                      {"focus", inkColour(Ink::Orange, panelGround())},
                                      {"good", inkColour(Ink::Green, panelGround())},
                                      {"bad", inkColour(Ink::Pink, panelGround())}};
    const QMap<QString, int> lengths{{"caption", std::max(theme.captionPixels, scaled(15))},
                                     {"handle", scaled(theme.isForFingers ? 28 : 14)},
                                     {"handleRadius", scaled(theme.isForFingers ? 13 : 6)},
                                     {"overhang", scaled(theme.isForFingers ? 12 : 5)},
                                     {"track", scaled(theme.isForFingers ? 40 : 20)}};
    const QString sheet = replacePlaceholders(
        readFile(":/art/window.qss") +
            (theme.isForFingers ? readFile(":/art/fingers.qss") : QByteArray()),
        [&](const QString& name, int) {
            const int length = name.startsWith("font") ? fontPixels(name.mid(4).toInt())
                                                       : lengths.value(name, scaled(name.toInt()));
            return named.contains(name) ? named[name].name() : QString::number(length) + "px";
        });

    const bool first = qApp->styleSheet().isEmpty();
    if (first) {
        QApplication::setStyle("Fusion");
    }
    QFont font = textFont();
    font.setPixelSize(fontPixels(13));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(colours, text, muted));
    qApp->setStyleSheet(sheet);
    if (!first) {
        // Widgets set their inks and sizes where they set their words.
        QCoreApplication::postEvent(qApp, new QEvent(QEvent::LanguageChange));
    }
}

Theme currentTheme()
{
    return appliedTheme;
}

void setStyleRole(QWidget* widget, const char* role)
{
    if (widget->property("role") != role) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void showOrHide(QLabel* label, const QString& words)
{
    label->setText(words);
    label->setHidden(words.isEmpty());
}

Ground panelGround()
{
    return appliedTheme.scheme == Scheme::Dark ? Ground::Dark : Ground::Light;
}

void resizeWithText(QWidget& dialog, QSize size)
{
    constexpr QSize windowFrame(24, 80);
    dialog.resize(QSize(scaled(size.width()), scaled(size.height()))
                      .boundedTo(dialog.screen()->availableSize() - windowFrame));
}

int fontPixels(int pixels)
{
    return std::max(scaled(pixels), appliedTheme.leastPixels);
}

int scaled(int pixels)
{
    return (pixels * appliedTheme.percent + 50) / 100;
}

} // namespace pixelaula
