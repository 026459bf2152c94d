#include "core/language.h"

#include "core/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTranslator>

#include <atomic>

namespace pixelaula {
namespace {

// Long work writes numbers too, on other threads.
std::atomic<QLocale::Territory> chosenRegion = QLocale::UnitedStates;
std::atomic<char16_t> chosenDecimalSign = u'.';

QStringList partsOfCode(const QString& code)
{
    static const QRegularExpression separator("[-_.@]");
    return code.split(separator);
}

QString languagePart(const QString& code)
{
    return partsOfCode(code).first().toLower();
}

QLocale::Territory regionPart(const QString& code)
{
    return QLocale::codeToTerritory(partsOfCode(code).value(1));
}

/// Qt drops a region for which it lacks the language, so en_ID would become en_US.
QLocale::Territory systemRegion()
{
    for (const char* name : {"LC_ALL", "LC_NUMERIC", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(name)) {
            return regionPart(qEnvironmentVariable(name));
        }
    }
    return QLocale::system().territory();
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

QString systemLanguage(const QStringList& preferred)
{
    // Catalan, Galician, Basque, Asturian, Quechua, Aymara and Guarani.
    static const QStringList besideSpanish{"ca", "gl", "eu", "ast", "qu", "quz", "ay", "ayc", "gn"};
    for (const QString& code : preferred) {
        if (availableLanguages().contains(languagePart(code))) {
            return languagePart(code);
        }
        if (besideSpanish.contains(languagePart(code))) {
            return "es";
        }
    }
    return "id";
}

QLocale::Territory currentRegion()
{
    return chosenRegion;
}

QChar decimalSign()
{
    return chosenDecimalSign.load();
}

void setLanguage(const QString& code)
{
    const QString language = languagePart(code);
    if (!availableLanguages().contains(language)) {
        throw Error(Text("Language", "there is no language “{code}”; choose one of: {list}"),
                    {{"code", code}, {"list", availableLanguages().join(", ")}});
    }
    const QLocale::Territory region =
        regionPart(code) != QLocale::AnyTerritory ? regionPart(code) : systemRegion();
    const QLocale spoken(QLocale(language).language(), region);
    const bool isSpokenThere = spoken.territory() == region || region == QLocale::AnyTerritory;
    const QLocale regional = isSpokenThere ? spoken : QLocale(QLocale::AnyLanguage, region);
    QLocale::setDefault(spoken);
    chosenRegion = regional.territory();
    chosenDecimalSign = regional.decimalPoint() == "," ? u',' : u'.';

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
