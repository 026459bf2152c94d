// An article in the window: its live numbers, its buttons and the reader's tools.
#include "classroom/articles/prose_style.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/language.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/reading/article_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QToolTip>

namespace pixelaula::testing {

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetUser(); }

    void aNumberInTheProseIsItsSlider()
    {
        Window window("crater");
        ArticleView& view = *window.part<ArticleView>("article");
        const QPoint number = reach(view, "param:hardness");
        const int scrolled = view.verticalScrollBar()->value();
        QVERIFY(view.toPlainText().contains("38.9"));
        drag(view.viewport(), number, number + QPoint(40, 0));
        QVERIFY(window.value("hardness") > 0.4);

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, number);
        QTest::keyClicks(window.part("liveNumber"), "1,0");
        window.press(Qt::Key_Return);
        QCOMPARE(window.value("hardness"), 1.0);
        QVERIFY(view.toPlainText().contains("67.3") && !view.toPlainText().contains("38.9"));
        QCOMPARE(view.verticalScrollBar()->value(), scrolled);
    }

    void everyTryItSetsUpItsSceneAndTheLearnerCanReturn_data() { addLessonRows(); }
    void everyTryItSetsUpItsSceneAndTheLearnerCanReturn()
    {
        QFETCH(QString, id);
        Window window(id);
        window.click("forward");
        const Scene own = window.timeline().scene();
        const QMap<QString, Setup> setups = sectionSetups(lessonOf(id));
        for (const Section& section : loadArticle(lessonOf(id), "en").sections) {
            window.tryIt(section.id());
            const Setup& wanted = setups[section.id()];
            const Setup shown = window.page().stage().setup();
            QCOMPARE(shown.formulas, wanted.formulas);
            QCOMPARE(shown.scene.params, wanted.scene.params);
            QCOMPARE(shown.scene.step.value_or(StepAddress()).operation,
                     wanted.scene.step.value_or(StepAddress()).operation);
        }
        window.click("goBack");
        QVERIFY(window.timeline().scene() == own);
    }

    void findIgnoresCaseAndAccentsAndATermShowsItsMeaning()
    {
        Window window("buffer");
        window.trigger("language:es");
        window.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(window.focusWidget(), "BUFER");
        ArticleView& view = *window.part<ArticleView>("article");
        QCOMPARE(view.textCursor().selectedText(), "búfer");
        const int first = view.textCursor().position();
        window.press(Qt::Key_Return);
        QVERIFY(view.textCursor().position() > first);

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, reach(view, "term:alpha"));
        QVERIFY(QToolTip::text().contains("Alpha"));
    }

    void findingWorksInAnArticleThatWasNeverShown()
    {
        Window window("buffer");
        window.trigger("newWalkthroughAction");
        LessonPage& page = window.tabs().open("snake");
        page.findChild<QLineEdit*>("words")->setText("SNAKE");
        QCOMPARE(page.findChild<ArticleView*>("article")->textCursor().selectedText().toLower(),
                 "snake");
    }

    void twoLanguagesStandLevelSectionBySection()
    {
        Window window("snake");
        window.trigger("beside:id");
        ArticleView& view = *window.part<ArticleView>("article");
        const Article second = loadArticle(lessonOf("snake"), "id");
        for (int i = 0; i < std::ssize(second.sections); ++i) {
            const QTextCursor left(view.article().sectionStart(i));
            const QTextCursor right(
                view.article()
                    .find(second.sections[i].title, left, QTextDocument::FindCaseSensitively)
                    .block());
            QCOMPARE(view.cursorRect(right).top(), view.cursorRect(left).top());
            QVERIFY(view.cursorRect(right).left() > view.cursorRect(left).left());
        }
    }

    void anEditedCopyShowsAndABrokenOneGivesItsLine()
    {
        Window window("snake");
        answering({pressing(QMessageBox::RejectRole)},
                  [&] { window.trigger("editArticleAction"); });
        const QString path = ownArticlePath(lessonOf("snake"), "en");
        const QByteArray original = readFile(path);
        const ArticleView& view = *window.part<ArticleView>("article");
        writeFile(path, original + "\nHomework for Friday.\n");
        QTRY_VERIFY(view.toPlainText().contains("Homework for Friday."));

        writeFile(path, "# Mine\n\nA [number](param:nope).\n");
        QTRY_VERIFY(!view.toPlainText().contains("Homework"));
        QVERIFY(window.part<QLabel>("problem")->text().contains("line 3"));
        QVERIFY(view.toPlainText().size() > 4000);
    }

    void anArticleThatIsCopiedIntoPlaceIsReadOnceItIsThere()
    {
        Window window("snake");
        QTRY_VERIFY(!window.part<ArticleView>("article")->toPlainText().isEmpty());
        QFile copy(writableUserPath(ownArticlePath(lessonOf("snake"), "en")));
        QVERIFY(copy.open(QIODevice::WriteOnly));
        QTest::qWait(400);
        QVERIFY(window.page().findChild<QLabel*>("problem")->isHidden());
        copy.write("# Mine\n\nFrom a stick.\n");
        copy.close();
        QTRY_VERIFY(window.part<ArticleView>("article")->toPlainText().contains("From a stick."));
    }

    void withNoEditorTheButtonSaysWhereTheFileIs()
    {
        Window window("snake");
        QString message;
        window.trigger("editArticleAction");
        clicking("Open it")(*frontDialog());
        answering({pressing(QMessageBox::RejectRole, &message)},
                  [] { QTRY_VERIFY(frontDialog() != nullptr); });
        QVERIFY2(message.contains("no browser or editor") && message.contains("snake.md"),
                 qPrintable(message));
    }

    void theHandoutHasTheLessonsOwnNumbersUnlessAskedOtherwise()
    {
        const QTemporaryDir folder;
        Window window("crater");
        const auto print = [&](const QString& name, std::vector<Response> answers = {}) {
            answers.push_back(choosingFile(folder.filePath(name)));
            answering(answers, [&] { window.trigger("handoutAction"); });
            // What lies before the first page says when the file was made.
            const QByteArray pdf = readFile(folder.filePath(name + ".pdf"));
            return pdf.mid(pdf.indexOf("/Type /Page\n"),
                           pdf.lastIndexOf("\nxref") - pdf.indexOf("/Type /Page\n"));
        };
        const QByteArray usual = print("usual");
        window.type("box:hardness", "0.1");
        QVERIFY(usual.size() > 10'000 && print("after") == usual);
        QVERIFY(print("asked", {[](QDialog& dialog) {
                          dialog.findChild<QCheckBox*>("asShown")->click();
                      }}) != usual);
    }
};

const bool readingSuite = addSuite<ReadingTest>();

} // namespace pixelaula::testing

#include "reading_test.moc"
