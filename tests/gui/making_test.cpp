// A student types rules, solves a challenge and takes a program home, in the real window.
#include "classroom/practice/progress_store.h"
#include "core/files.h"
#include "engine/cards.h"
#include "engine/own_rules.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/making/plot_view.h"
#include "widgets/stepping/source_view.h"

#include <QAbstractButton>
#include <QImageReader>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QTemporaryDir>

namespace pixelaula::testing {

class MakingTest : public QObject {
    Q_OBJECT

    static QPlainTextEdit* box(Window& window) { return window.part<QPlainTextEdit>("text"); }
    static QString label(Window& window, const char* name)
    {
        return window.part<QLabel>(name)->text();
    }
    static int holes(Window& window) { return window.timeline().state()["holes"].toInt(); }
    static QString edgeOf(Window& window)
    {
        return textOf(ruleWithId(lessonOf("crater"), "edge"), window.timeline().world());
    }

    static void typeRule(Window& window, const QString& text)
    {
        box(window)->selectAll();
        for (const QChar letter : text) {
            letter == '\n' ? QTest::keyClick(box(window), Qt::Key_Return)
                           : QTest::keyClick(box(window), letter.toLatin1());
        }
    }

    /// Fires a rocket into the image, and clicks the formula of its edge.
    static void openEdge(Window& window)
    {
        window.clickCanvas({90, 57});
        QTest::mouseClick(window.part("formula:edge")->findChild<QLabel*>("maths"), Qt::LeftButton);
    }

    static void openChallenge(Window& window, const QString& id)
    {
        window.click("makeTab");
        window.click("challengesMode");
        window.click("challenge:" + id);
    }

private slots:
    void cleanup() { forgetUser(); }

    void theSameHoleFollowsTheTypingAndOneClickRestoresIt()
    {
        Window window("crater");
        openEdge(window);
        const QImage builtIn = window.timeline().canvas().image();
        QCOMPARE(box(window)->toPlainText(), "R = r·(1 + irr·s)");
        QVERIFY(box(window)->hasFocus());
        typeRule(window, "R = 5");
        QCOMPARE(holes(window), 80);
        QVERIFY(
            window.part("formula:edge")->findChild<QLabel*>("title")->text().contains("your rule"));
        QTRY_VERIFY(label(window, "inputs").contains("the direction"));
        QCOMPARE(static_cast<PlotView*>(window.part("plots"))->figures().size(), 1U);
        window.click("restore");
        QCOMPARE(edgeOf(window), "");
        QCOMPARE(window.timeline().canvas().image(), builtIn);
    }

    void aMistakeIsMarkedAndTheLastGoodRuleRuns()
    {
        Window window("crater");
        openEdge(window);
        typeRule(window, "R = 5 + sine(theta)");
        QCOMPARE(label(window, "mistake"), "“sine” is not known here: did you mean sin?\nUntil "
                                           "then, the canvas runs the last text that worked.");
        QCOMPARE(box(window)->extraSelections().at(0).cursor.selectedText(), "sine");
        QCOMPARE(edgeOf(window), "R = 5 + s");
    }

    void keysAndNamesAreInsertedByClick()
    {
        Window window("crater");
        openEdge(window);
        typeRule(window, "R = r");
        window.click("sign:+");
        window.trigger("function:cos");
        emit window.part<QLabel>("inputs")->linkActivated("θ");
        QCOMPARE(edgeOf(window), "R = r+cos(θ)");
    }

    void aPlainNumberGetsASliderWhichRewritesIt()
    {
        Window window("crater");
        openEdge(window);
        typeRule(window, "m = 5\nR = m");
        QTest::keyClick(window.part<QSlider>("knob:m"), Qt::Key_End);
        QCOMPARE(box(window)->toPlainText(), "m = 10\nR = m");
        QCOMPARE(holes(window), 316);
    }

    void undoAndTheNextStartKeepARule()
    {
        {
            Window window("crater");
            openEdge(window);
            window.click("example:0");
            const QString star = edgeOf(window);
            window.click("example:2");
            window.trigger("undoAction");
            QCOMPARE(box(window)->toPlainText(), star);
            window.trigger("undoAction");
            QCOMPARE(edgeOf(window), "");
            window.trigger("redoAction");
            QVERIFY(window.quit());
        }
        Window window("crater");
        QVERIFY(edgeOf(window).startsWith("m = 5"));
    }

    void stepsCodeAndArticleTellOfTheStudentsRule()
    {
        Window window("crater");
        openEdge(window);
        typeRule(window, "R = 2r");
        window.click("articleTab");
        const QString article = window.part<ArticleView>("article")->toPlainText();
        QVERIFY(article.contains("Your own rule.") && !article.contains("We add three such waves"));

        Scene scene = window.timeline().scene();
        scene.step = {"carve", 1, {105, 57}};
        window.player().load(scene);
        QVERIFY2(label(window, "words").contains("farther out, at 22"),
                 qPrintable(label(window, "words")));
        window.click("codeTab");
        window.click("source");
        auto* code = window.part<SourceView>("code");
        const QRegularExpressionMatch call =
            QRegularExpression("([0-9]+-edge)").match(code->toHtml());
        emit code->anchorClicked(QUrl(call.captured(1)));
        QVERIFY2(code->toPlainText().contains("// Your rule:\nR = 2r"),
                 qPrintable(code->toPlainText()));
    }

    void aResultThatIsNoNumberIsPointedOut()
    {
        Window window("crater");
        openEdge(window);
        typeRule(window, "R = r/(r - 11)");
        QVERIFY(label(window, "words").contains("R on line 1 was not a number"));
        typeRule(window, "R = r");
        QVERIFY(!label(window, "words").contains("not a number"));
    }

    void aChallengeIsAVisitWhoseProgressIsKept()
    {
        {
            Window window("crater");
            window.clickCanvas({200, 40});
            const Scene own = window.timeline().scene();
            openChallenge(window, "double");
            QVERIFY(label(window, "verdict").startsWith("Not yet"));
            QVERIFY(window.part("target")->grab().width() > 200);
            window.click("hint");
            QCOMPARE(label(window, "hints"), "1. R is how far the hole reaches from its centre.");
            typeRule(window, "R = 22");
            QCOMPARE(window.timeline().canvas().image(), window.timeline().targetCanvas()->image());
            QVERIFY(label(window, "miss").startsWith("With r = "));
            typeRule(window, "R = r + r");
            QVERIFY(label(window, "verdict").startsWith("Solved"));
            window.click("nextChallenge");
            QCOMPARE(box(window)->toPlainText(), "hp = b + k·A");
            window.click("allChallenges");
            QVERIFY(window.timeline().scene() == own &&
                    window.timeline().targetCanvas() == nullptr);
        }
        QVERIFY((ProgressStore().results().challenges["crater/double"] ==
                 ChallengeResult{1, true, "R = r + r"}));
        Window window("crater");
        window.click("makeTab");
        window.click("challengesMode");
        QVERIFY(window.part<QAbstractButton>("challenge:double")->text().endsWith("✓"));
        window.click("challenge:double");
        QCOMPARE(box(window)->toPlainText(), "R = r + r");
    }

    void aMotionPlaysAgainAndAgain()
    {
        Window window("crater");
        openChallenge(window, "gravity");
        window.player().seek(window.timeline().target().loop);
        window.player().nextTick();
        QCOMPARE(window.timeline().ticks(), 1);
    }

    void theProjectBecomesTheStudentsOwnScene()
    {
        Window window("crater");
        window.click("makeTab");
        window.click("challengesMode");
        window.click("startProject");
        QVERIFY(!window.player().isVisiting() && holes(window) > 0);
        QCOMPARE(box(window)->toPlainText(), edgeOf(window));
    }

    void thePageAndTheGifHoldTheStudentsRule()
    {
        const QTemporaryDir folder;
        Window window("crater");
        openEdge(window);
        typeRule(window, "R = 2r // </script>");
        answering({choosingFile(folder.filePath("mine"))}, [&] { window.click("takeHome"); });
        const QByteArray page = readFile(folder.filePath("mine.html"));
        QVERIFY(page.contains("const R = 2 * r;") && page.count("</script>") == 1);

        answering({choosingFile(folder.filePath("mine"))}, [&] { window.click("saveGif"); });
        QImageReader reader(folder.filePath("mine.gif"));
        QVERIFY(reader.imageCount() > 10);
        QCOMPARE(reader.size(), QSize(720, 405));
    }
};

const bool makingSuite = addSuite<MakingTest>();

} // namespace pixelaula::testing

#include "making_test.moc"
