// The language of the interface, and the region of its numbers.
#pragma once

#include <QLocale>
#include <QStringList>

namespace pixelaula {

/// Two-letter codes: English, and one for each translation that is built in.
QStringList availableLanguages();
/// As its own speakers write it.
QString languageName(const QString& language);
QString currentLanguage();

/// The first of the codes that has a translation, or whose speakers go to school in Spanish.
/// Otherwise Indonesian.
QString systemLanguage(const QStringList& preferred = QLocale::system().uiLanguages());

/// `code` is a language, and perhaps a region: "es" or "es_MX". Without one, the system's is used.
void setLanguage(const QString& code);

/// Numbers and paper follow the region, whatever the language.
QLocale::Territory currentRegion();
QChar decimalSign();

} // namespace pixelaula
