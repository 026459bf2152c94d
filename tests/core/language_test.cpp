// Numbers follow the region, and no string lacks a translation.
#include "core/files.h"
#include "core/fonts.h"
#include "core/language.h"
#include "core/numbers.h"
#include "core/typed_number.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRawFont>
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
                                            {"en_ID", "(1024,5; −3)"},
                                            {"id_MX", "(1024.5, −3)"},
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

    void spainsAndPerusOtherLanguagesStartInSpanish()
    {
        for (const char* code : {"ca-ES", "gl-ES", "eu-ES", "qu-PE", "quz-PE"}) {
            QCOMPARE(systemLanguage({code, "en-US"}), "es");
        }
        QCOMPARE(systemLanguage({"fr-FR", "en-GB"}), "en");
        QCOMPARE(systemLanguage({"jv-ID"}), "id");
    }

    void numbersAreReadAsPeopleTypeThem()
    {
        for (const char* language : {"id_ID", "es_MX"}) {
            setLanguage(language);
            for (const auto& [typed, meant] :
                 std::initializer_list<std::pair<QString, double>>{{"1.075", 1075},
                                                                   {"1,075", 1075},
                                                                   {"1 075", 1075},
                                                                   {"1\u202f075", 1075},
                                                                   {"1’075", 1075},
                                                                   {"235,632", 235.632},
                                                                   {"235.632", 235.632},
                                                                   {"1.234.567", 1234567},
                                                                   {"1.234,5", 1234.5},
                                                                   {"1,234.5", 1234.5},
                                                                   {",5", 0.5},
                                                                   {"12.", 12},
                                                                   {"3/4", 0.75},
                                                                   {"-1 1/2", -1.5},
                                                                   {"1½", 1.5},
                                                                   {"1,5 / 3", 0.5},
                                                                   {"1 075/5", 215},
                                                                   {"−2", -2},
                                                                   {"–2", -2},
                                                                   {"— 2,5", -2.5},
                                                                   {"+7", 7},
                                                                   {"= 7", 7},
                                                                   {"2e3", 2000},
                                                                   {"12 px", 12},
                                                                   {"90°", 90},
                                                                   {"36 px/s", 36},
                                                                   {"8 px²", 8},
                                                                   {"8 cm2", 8},
                                                                   {"3 píxeles", 3},
                                                                   {"2×", 2},
                                                                   {"38%", 0.38},
                                                                   {"38 %", 38}}) {
                const TypedNumber number(typed);
                QVERIFY2(number.isReadable(), qPrintable(typed));
                QCOMPARE(number.like(meant * 1.5), meant);
            }
        }
        QCOMPARE(TypedNumber("0.125").like(125), 0.125);
        QCOMPARE(TypedNumber("1.000").whole(), 1000);
        QCOMPARE(TypedNumber("1.250").within(0, 2000), 1.25);
        setLanguage("id_ID");
        QCOMPARE(TypedNumber("1.250").within(0, 2000), 1250);
        QCOMPARE(TypedNumber("1.250").within(0, 4), 1.25);
    }

    void whatIsNoNumberIsToldWhy()
    {
        for (const auto& [typed, why] :
             std::initializer_list<std::pair<QString, QString>>{{" ", "empty"},
                                                                {"tiga", "not one number"},
                                                                {"2 mil", "not one number"},
                                                                {"0xFF", "not one number"},
                                                                {"3 or 4", "not one number"},
                                                                {"3+4", "calculation"},
                                                                {"12 x 3", "calculation"},
                                                                {"2π", "calculation"},
                                                                {"1/0", "zero"},
                                                                {"1.2.3", "out of place"},
                                                                {"12 34", "out of place"},
                                                                {"1,23,456", "out of place"}}) {
            const TypedNumber number(typed);
            QVERIFY2(!number.isReadable() && number.problem().contains(why),
                     qPrintable(typed + ": " + number.problem()));
        }
    }

    void aUsersBracesStayText()
    {
        QCOMPARE(Text("Scene", "event {number}").fill({{"number", QString("{number} %1")}}),
                 "event {number} %1");
    }

    void theFontsHaveEveryLetterThatIsShown()
    {
        QSet<QChar> letters;
        for (const char* folder : {"translations", "resources/articles", "resources/walkthroughs",
                                   "resources/comments", "ui", "src/widgets", "src/lessons"}) {
            for (QDirIterator it(TESTS_FOLDER "/../" + QString(folder), QDir::Files,
                                 QDirIterator::Subdirectories);
                 it.hasNext();) {
                const QString text = QString::fromUtf8(readFile(it.next()));
                letters.unite({text.begin(), text.end()});
            }
        }
        for (const bool bold : {false, true}) {
            QFont font = textFont();
            font.setBold(bold);
            const QRawFont face = QRawFont::fromFont(font);
            QCOMPARE(face.familyName(), "Pixelaula Sans");
            for (const QChar letter : letters) {
                QVERIFY2(letter.isSpace() || face.supportsCharacter(letter),
                         qUtf8Printable(QString(letter)));
            }
        }
    }

    void everyStringIsTranslated()
    {
        if (QString(LUPDATE_COMMAND).isEmpty()) {
            QSKIP("lupdate runs only on the computer that builds");
        }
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
