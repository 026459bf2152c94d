// An article in the window: its live numbers, its buttons and the reader's tools.
#include "classroom/articles/prose_style.h"
#include "core/files.h"
#include "core/language.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/reading/article_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QToolTip>

namespace pixelaula::testing {

class ReadingTest : public QObject {
    Q_OBJECT

    /// Scrolls to the link, and gives a point on it.
    static QPoint reach(ArticleView& view, const QString& target)
    {
        for (QTextBlock block = view.article().begin(); block.isValid(); block = block.next()) {
            for (auto it = block.begin(); !it.atEnd(); ++it) {
                if (it.fragment().charFormat().anchorHref().startsWith(target)) {
                    view.scrollTo(block);
                    QTextCursor cursor(block);
                    cursor.setPosition(it.fragment().position());
                    return view.cursorRect(cursor).center() + QPoint(5, 0);
                }
            }
        }
        throw std::runtime_error("no link " + target.toStdString());
    }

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
            ArticleView& view = *window.part<ArticleView>("article");
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              reach(view, "try:" + section.id()));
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

    void theHandoutIsSaved()
    {
        const QTemporaryDir folder;
        Window window("sheet");
        answering({choosingFile(folder.filePath("handout"))},
                  [&] { window.trigger("handoutAction"); });
        QVERIFY(readFile(folder.filePath("handout.pdf")).startsWith("%PDF"));
    }
};

const bool readingSuite = addSuite<ReadingTest>();

} // namespace pixelaula::testing

#include "reading_test.moc"
