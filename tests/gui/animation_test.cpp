#include "core/files.h"
#include "core/image_file.h"
#include "core/language.h"
#include "support/sprites.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/art/animation_dialogs.h"
#include "widgets/theme.h"

#include <QMessageBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class AnimationDialogsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QWidget m_window;
    std::optional<Art> m_art;

    TakeArt take()
    {
        return [this](const Art& art) { m_art = art; };
    }
    static MakeAnimation making(const QString& frames)
    {
        return [frames](const Progress&) { return animationFrom(frames); };
    }

    static void pressEnter(QDialog& dialog)
    {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    }
    static void pressEscape(QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); }

    static void type(QDialog& dialog, const QString& box, const QString& number)
    {
        dialog.findChild<QSpinBox*>(box)->selectAll();
        QTest::keyClicks(dialog.findChild<QSpinBox*>(box), number);
    }

    Response saveAs(const QString& name) { return choosingFile(m_folder.filePath(name)); }

    static Response expectMessage(const QString& words)
    {
        return [words](QDialog& dialog) {
            const QString message = qobject_cast<QMessageBox*>(&dialog)->text();
            pressEscape(dialog);
            QVERIFY2(message.contains(words), qPrintable(message));
        };
    }

private slots:
    void initTestCase() { applyTheme({}); }

    void cleanup()
    {
        setLanguage("en_US");
        m_art.reset();
    }

    void cutsAPictureAsTyped()
    {
        answering({[](QDialog& dialog) {
                       type(dialog, "margin", "5");
                       pressEnter(dialog);
                       QVERIFY(dialog.isVisible());
                   },
                   [](QDialog& dialog) {
                       type(dialog, "margin", "0");
                       type(dialog, "frameWidth", "6 px");
                       pressEnter(dialog);
                   }},
                  [&] {
                      admitAnimation(&m_window, {.sheet = spriteFrom(".r..g..b..r.").image()},
                                     take());
                  });
        QCOMPARE(animationText(atlas::fromArt(m_art.value())), ".r..g.|.b..r.");
    }

    void checksWhatItImports()
    {
        answering({pressEnter, clicking("Make alpha 0 or 255"), pressEnter}, [&] {
            admitAnimation(&m_window, {.sheet = spriteFrom(".s..r.").image()}, take());
        });
        QCOMPARE(animationText(atlas::fromArt(m_art.value())), ".r.|.r.");
    }

    void cutsByColumns()
    {
        answering({[](QDialog& dialog) {
                      type(dialog, "columnCount", "2");
                      pressEnter(dialog);
                  }},
                  [&] {
                      admitAnimation(&m_window, {.sheet = spriteFrom(".r..g..b..r.").image()},
                                     take());
                  });
        QCOMPARE(animationText(atlas::fromArt(m_art.value())), ".r..g.|.b..r.");
    }

    void aFixCanBeTakenBack()
    {
        const auto check = [&] { checkAnimation(&m_window, making("rs"), take()); };
        answering({clicking("Make alpha 0 or 255"), clicking("Undo the last fix"), pressEnter},
                  check);
        answering({clicking("Make alpha 0 or 255"), pressEscape}, check);
        QVERIFY(!m_art);
    }

    void asksBeforeReplacingItsInput()
    {
        const QString input = m_folder.filePath("hero.png");
        writeFile(input, "original");
        answering({pressEnter, saveAs("hero"), clicking("Replace"),
                   expectMessage("the originals are lost"),
                   [&](QDialog& dialog) {
                       QCOMPARE(readFile(input), "original");
                       type(dialog, "padding", "0");
                       pressEnter(dialog);
                   },
                   saveAs("hero.json"), clicking("Replace"), expectMessage("hero.html")},
                  [&] { exportAnimation(&m_window, making("r|g"), {input}); });
        QCOMPARE(spriteText(PixelBuffer(readImage(input))), "rg");
    }

    void fitsASmallScreen()
    {
        const Response measure = [](QDialog& dialog) {
            const QSize size = dialog.size();
            pressEscape(dialog);
            QCOMPARE(size.boundedTo({1024, 700}), size);
        };
        const MakeAnimation make = making("wrw|___ _s_ ___");
        for (const char* language : {"id", "es"}) {
            setLanguage(language);
            answering({measure}, [&] {
                admitAnimation(&m_window, {.sheet = atlas::toArt(make({})).image}, take());
            });
            answering({measure}, [&] { checkAnimation(&m_window, make, take()); });
            answering({measure}, [&] { exportAnimation(&m_window, make, {}); });
        }
    }
};

const bool animationDialogsSuite = addSuite<AnimationDialogsTest>();

} // namespace pixelaula::testing

#include "animation_test.moc"
