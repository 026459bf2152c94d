// Numbers follow the region, and no string lacks a translation.
#include "core/language.h"
#include "core/numbers.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace pixelaula::testing {

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString& text)
    {
        QStringList names;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(\{[^{}:\s]+|%\d)").globalMatch(text)) {
            names << match.captured();
        }
        names.sort();
        names.removeDuplicates();
        return names;
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void numbersFollowTheRegion()
    {
        for (const auto& [code, written] : {std::pair{"id", "(1024,5; −3)"},
                                            {"es_ES", "(1024,5; −3)"},
                                            {"es_MX", "(1024.5, −3)"}}) {
            setLanguage(code);
            QCOMPARE(formatPoint({1024.5, -3}), written);
            QCOMPARE(withRegionalDecimals("(1024.5, −3)"), written);
            QCOMPARE(parseNumber("0,5"), 0.5);
            QCOMPARE(parseNumber("0.5"), 0.5);
        }
        QVERIFY(errorOf([] { setLanguage("fr"); }).contains("fr"));
        QCOMPARE(languageName("id") + languageName("es") + languageName("en"),
                 "Bahasa IndonesiaEspañolEnglish");
    }

    void aUsersBracesStayText()
    {
        QCOMPARE(Text("Scene", "event {number}").fill({{"number", QString("{number} %1")}}),
                 "event {number} %1");
    }

    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        for (const QString& language : availableLanguages()) {
            if (language == "en") {
                continue;
            }
            const QString name = "pixelaula_" + language + ".ts";
            QFile file(folder.filePath(name));
            QVERIFY(QFile::copy(TESTS_FOLDER "/../translations/" + name, file.fileName()));
            const QStringList lupdate = QString(LUPDATE_COMMAND).split('|');
            QCOMPARE(QProcess::execute(lupdate.first(), lupdate.mid(1) << file.fileName()), 0);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
                if (xml.isStartElement() && xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.isStartElement() && xml.name() == u"translation") {
                    QVERIFY2(!xml.attributes().hasAttribute("type"),
                             qPrintable(language + ": " + source));
                    QCOMPARE(placeholdersOf(xml.readElementText()), placeholdersOf(source));
                }
            }
            QVERIFY(!source.isEmpty());
        }
    }
};

const bool languageSuite = addSuite<LanguageTest>();

} // namespace pixelaula::testing

#include "language_test.moc"
