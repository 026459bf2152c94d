#include "core/files.h"
#include "core/image_file.h"
#include "core/language.h"
#include "support/sprites.h"
#include "support/suite.h"
#include "widgets/art/animation_dialogs.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <deque>
#include <utility>

namespace pixelaula::testing {

class AnimationDialogsTest : public QObject {
    Q_OBJECT

    using Answer = std::function<void(QDialog&)>;

    QTemporaryDir m_folder;
    std::deque<Answer> m_answers;
    QTimer m_student;
    bool m_justAnswered = false;

    /// Gives the next answer to whichever dialog is in front, and closes any that is unexpected.
    void answer()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // Until a closed dialog's exec() has returned, its parent only seems to be the next one.
        if (std::exchange(m_justAnswered, false) || dialog == nullptr ||
            dialog->objectName() == "progress") {
            return;
        }
        if (m_answers.empty()) {
            dialog->reject();
            QFAIL("one dialog too many");
        }
        // An answer may open another dialog, and a timer waits for its own slot to return.
        QTimer::singleShot(0, dialog, [this, dialog, next = m_answers.front()] {
            next(*dialog);
            m_justAnswered = true;
        });
        m_answers.pop_front();
    }

    static void pressEnter(QDialog& dialog)
    {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    }
    static void pressEscape(QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); }

    static Answer click(const QString& label)
    {
        return [label](QDialog& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == label && button->isVisible()) {
                    return QTest::mouseClick(button, Qt::LeftButton);
                }
            }
            QFAIL(qPrintable("no button " + label));
        };
    }

    static void type(QDialog& dialog, const QString& box, const QString& number)
    {
        dialog.findChild<QSpinBox*>(box)->selectAll();
        QTest::keyClicks(dialog.findChild<QSpinBox*>(box), number);
    }

    /// Without the file dialog's own question, which is only about the PNG.
    Answer saveAs(const QString& name)
    {
        return [path = m_folder.filePath(name)](QDialog& dialog) {
            qobject_cast<QFileDialog*>(&dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        };
    }

    static Answer expectMessage(const QString& words)
    {
        return [words](QDialog& dialog) {
            const QString message = qobject_cast<QMessageBox*>(&dialog)->text();
            pressEscape(dialog);
            QVERIFY2(message.contains(words), qPrintable(message));
        };
    }

private slots:
    void initTestCase()
    {
        applyTheme({});
        m_student.callOnTimeout(this, &AnimationDialogsTest::answer);
        m_student.start(10);
    }

    void cleanup()
    {
        setLanguage("en_US");
        QCOMPARE(std::exchange(m_answers, {}).size(), 0U);
    }

    void cutsAPictureAsTyped()
    {
        m_answers = {[](QDialog& dialog) {
                         type(dialog, "margin", "5");
                         pressEnter(dialog);
                         QVERIFY(dialog.isVisible());
                     },
                     [](QDialog& dialog) {
                         type(dialog, "margin", "0");
                         type(dialog, "frameWidth", "6");
                         pressEnter(dialog);
                     }};
        const auto art = importAnimation(nullptr, spriteFrom(".r..g..b..r.").image());
        QCOMPARE(animationText(atlas::fromArt(art.value())), ".r..g.|.b..r.");
    }

    void checksWhatItImports()
    {
        const QString path = m_folder.filePath("soft.png");
        writeFile(path, encodePng(spriteFrom(".s..r.").image()));
        QStringList inputs;
        m_answers = {pressEnter, click("Make alpha 0 or 255"), pressEnter};
        const auto art = importAnimation(nullptr, path, inputs);
        QCOMPARE(animationText(atlas::fromArt(art.value())), ".r.|.r.");
        QCOMPARE(inputs, QStringList(path));
    }

    void aFailedImportChangesNothing()
    {
        QStringList inputs{"earlier.png"};
        m_answers = {expectMessage("gone.json: the file does not exist")};
        QVERIFY(!importAnimation(nullptr, m_folder.filePath("gone.json"), inputs));
        QCOMPARE(inputs, QStringList("earlier.png"));
    }

    void aFixCanBeTakenBack()
    {
        const Art art = atlas::toArt(animationFrom("rs"));
        m_answers = {click("Make alpha 0 or 255"), click("Undo the last fix"), pressEnter,
                     click("Make alpha 0 or 255"), pressEscape};
        QVERIFY(!checkAnimation(nullptr, art));
        QVERIFY(!checkAnimation(nullptr, art));
    }

    void asksBeforeReplacingItsInput()
    {
        const QString input = m_folder.filePath("hero.png");
        writeFile(input, "original");
        m_answers = {pressEnter,
                     saveAs("hero"),
                     expectMessage("the originals are lost"),
                     [&](QDialog& dialog) {
                         QCOMPARE(readFile(input), "original");
                         type(dialog, "padding", "0");
                         pressEnter(dialog);
                     },
                     saveAs("hero.png"),
                     click("Replace"),
                     expectMessage("hero.html")};
        exportAnimation(nullptr, atlas::toArt(animationFrom("r|g")), {input});
        QCOMPARE(spriteText(PixelBuffer(readImage(input))), "rg");
    }

    void fitsASmallScreen()
    {
        const Answer measure = [](QDialog& dialog) {
            const QSize size = dialog.size();
            pressEscape(dialog);
            QCOMPARE(size.boundedTo({1024, 700}), size);
        };
        const Art art = atlas::toArt(animationFrom("wrw|___ _s_ ___"));
        for (const char* language : {"id", "es"}) {
            setLanguage(language);
            m_answers = {measure, measure, measure};
            importAnimation(nullptr, art.image);
            checkAnimation(nullptr, art);
            exportAnimation(nullptr, art, {});
        }
    }
};

const bool animationDialogsSuite = addSuite<AnimationDialogsTest>();

} // namespace pixelaula::testing

#include "animation_test.moc"
