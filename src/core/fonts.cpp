#include "core/fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace pixelaula {
namespace {

QFont ownFont(const char* family)
{
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList({"*.ttf"})) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
    QFont font(QStringList{family, "Pixelaula Sans"});
    // Any more would change the letters' widths, and so the layout.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace

QFont textFont()
{
    return ownFont("Pixelaula Sans");
}

QFont codeFont()
{
    return ownFont("Pixelaula Mono");
}

} // namespace pixelaula
