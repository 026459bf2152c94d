#include "core/language.h"

#include "core/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace pixelaula {
namespace {

QString languagePart(const QString& code)
{
    static const QRegularExpression separator("[-_.]");
    return code.section(separator, 0, 0).toLower();
}

QString translationFile(const QString& catalog, const QString& language)
{
    return ":/translations/" + catalog + "_" + language + ".qm";
}

} // namespace

QStringList availableLanguages()
{
    QStringList languages{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"pixelaula_*.qm"})) {
        languages.prepend(file.baseName().section('_', 1));
    }
    return languages;
}

QString languageName(const QString& language)
{
    //: Not the word for English: the name of your own language, as its speakers write it.
    const char* const english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    return translator.load(translationFile("pixelaula", language))
               ? translator.translate("Language", english)
               : english;
}

QString currentLanguage()
{
    return languagePart(QLocale().name());
}

QString systemLanguage()
{
    for (const QString& code : QLocale::system().uiLanguages()) {
        if (availableLanguages().contains(languagePart(code))) {
            return languagePart(code);
        }
    }
    return "id";
}

void setLanguage(const QString& code)
{
    const QString language = languagePart(code);
    if (!availableLanguages().contains(language)) {
        throw Error(Text("Language", "there is no language “{code}”; choose one of: {list}"),
                    {{"code", code}, {"list", availableLanguages().join(", ")}});
    }
    const QLocale asked(language + code.mid(language.size()));
    const bool hasRegion = code.size() > language.size();
    QLocale::setDefault(hasRegion ? asked
                                  : QLocale(asked.language(), QLocale::system().territory()));

    // A translator takes itself off the application when it is deleted.
    qDeleteAll(qApp->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    for (const char* catalog : {"qtbase", "pixelaula"}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (translator->load(translationFile(catalog, language))) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace pixelaula
