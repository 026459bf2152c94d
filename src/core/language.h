// The language of the interface, and the region of its numbers.
#pragma once

#include <QStringList>

namespace pixelaula {

/// Two-letter codes: English, and one for each translation that is built in.
QStringList availableLanguages();
/// As its own speakers write it.
QString languageName(const QString& language);
QString currentLanguage();

/// The system's language, or Indonesian if there is no translation for it.
QString systemLanguage();

/// `code` is a language, and perhaps a region: "es" or "es_MX". Without one, the system's is used.
void setLanguage(const QString& code);

} // namespace pixelaula
