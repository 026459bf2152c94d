// Each scene in cases/ must give the state in its .expected.json, through the command line.
#include "core/files.h"
#include "core/json.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>
#include <QTest>

namespace pixelaula::testing {

class CasesTest : public QObject {
    Q_OBJECT

    /// The paths at which they differ. The program may print more fields than are expected.
    static QString difference(const QJsonValue& actual, const QJsonValue& expected,
                              const QString& path)
    {
        QString found;
        if (expected.isObject()) {
            for (const QString& key : expected.toObject().keys()) {
                found += difference(actual[key], expected[key], path + "/" + key);
            }
        } else if (expected.isArray() && actual.toArray().size() == expected.toArray().size()) {
            for (qsizetype i = 0; i < expected.toArray().size(); ++i) {
                found += difference(actual[i], expected[i], path + "/" + QString::number(i));
            }
        } else if (expected.isDouble() && actual.isDouble()
                       ? std::abs(actual.toDouble() - expected.toDouble()) > 1e-6
                       : actual != expected) {
            found = path + " ";
        }
        return found;
    }

private slots:
    void givesTheExpectedState_data()
    {
        QTest::addColumn<QString>("expected");
        for (const QFileInfo& file :
             QDir(TESTS_FOLDER "/lessons/cases").entryInfoList({"*.expected.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void givesTheExpectedState()
    {
        QFETCH(QString, expected);
        const Outcome outcome = runProgram({"render", QString(expected).remove(".expected")});
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(difference(json::parse(outcome.output), json::parse(readFile(expected)), ""),
                 QString());
    }
};

const bool casesSuite = addSuite<CasesTest>();

} // namespace pixelaula::testing

#include "cases_test.moc"
