// Every article in every language, and what a teacher's copy may and may not hold.
#include "classroom/articles/article_document.h"
#include "classroom/articles/glossary.h"
#include "classroom/articles/handout.h"
#include "core/files.h"
#include "core/language.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class ArticlesTest : public QObject {
    Q_OBJECT

    static QStringList targetsOf(const Section& section)
    {
        QStringList targets;
        for (const Link& link : section.links) {
            if (link.kind != Link::Kind::Term && link.kind != Link::Kind::Web) {
                targets << QString::number(static_cast<int>(link.kind)) + link.name;
            }
        }
        targets.sort();
        targets.removeDuplicates();
        return targets;
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void theLanguagesAgreeAndAllIsShown_data() { addLessonRows(); }
    void theLanguagesAgreeAndAllIsShown()
    {
        QFETCH(QString, id);
        const Lesson& lesson = lessonOf(id);
        const Timeline timeline(lesson, openingScene(lesson));
        const Article english = loadArticle(lesson, "en");
        for (const QString& language : availableLanguages()) {
            setLanguage(language);
            QVERIFY(builtInArticlePath(id, language).contains("/" + language + "/"));
            const Article article = loadArticle(lesson, language);
            QCOMPARE(article.sections.size(), english.sections.size());
            qsizetype figures = 0;
            for (size_t i = 0; i < article.sections.size(); ++i) {
                QCOMPARE(targetsOf(article.sections[i]), targetsOf(english.sections[i]));
                QCOMPARE(
                    std::ranges::count(article.sections[i].links, Link::Kind::Try, &Link::kind), 1);
                figures +=
                    std::ranges::count(article.sections[i].links, Link::Kind::Figure, &Link::kind);
            }
            QVERIFY(figures >= 3);

            const ArticleDocument document(lesson, {article}, timeline.world(), {});
            const QString text = document.toPlainText();
            const QString lastWords = article.sections.back().markdown.trimmed().section(' ', -4);
            QVERIFY2(text.trimmed().endsWith(lastWords), qPrintable(lastWords));
            QVERIFY(!text.contains("](") && !text.contains("**"));
            for (int i = 0; i < document.sectionCount(); ++i) {
                QCOMPARE(document.sectionStart(i).text(), article.sections[i].title);
            }
            for (const Step* operation : lesson.operations) {
                QVERIFY2(document.paragraphAbout(operation->id).isValid(),
                         qPrintable(operation->id));
            }
        }
    }

    void aPointMadeOfLinksFollowsTheRegion()
    {
        const Lesson& lesson = lessonOf("sheet");
        const Timeline timeline(lesson, openingScene(lesson));
        for (const auto& [region, point] :
             {std::pair{"id_ID", "(16; 28)"}, {"es_MX", "(16, 28)"}}) {
            setLanguage(region);
            const ArticleDocument document(lesson, {loadArticle(lesson, currentLanguage())},
                                           timeline.world(), {});
            QVERIFY(document.toPlainText().contains(point));
        }
    }

    void theGlossariesHaveTheSameTerms()
    {
        const std::vector<GlossaryTerm> english = loadGlossary("en");
        QVERIFY(english.size() > 20);
        for (const QString& language : availableLanguages()) {
            QVERIFY(std::ranges::is_permutation(loadGlossary(language), english, {},
                                                &GlossaryTerm::id, &GlossaryTerm::id));
        }
    }

    void aBrokenCopyNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("an open tag") << QByteArray("a vector<int> here");
        QTest::newRow("an open subscript") << QByteArray("x<sub>1");
        QTest::newRow("an unknown figure") << QByteArray("![A](figure:nope)");
        QTest::newRow("another file") << QByteArray("![A](photo.png)");
        QTest::newRow("source outside the listings")
            << QByteArray("![A](code:../art/window.qss#a)");
        QTest::newRow("an open code block") << QByteArray("```js");
        QTest::newRow("not UTF-8") << QByteArray("cr\xe1ter");
    }
    void aBrokenCopyNamesItsLine()
    {
        QFETCH(QByteArray, line);
        const QString message =
            errorOf([&] { parseArticle("# Title\n\n" + line + "\n", lessonOf("crater")); });
        QVERIFY2(message.startsWith("line 3: "), qPrintable(message));
    }

    void aCopySavedByNotepadReadsTheSame()
    {
        const QByteArray plain = readFile(builtInArticlePath("crater", "es"));
        const Article saved = parseArticle("\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"),
                                           lessonOf("crater"));
        QVERIFY(std::ranges::equal(saved.sections, parseArticle(plain, lessonOf("crater")).sections,
                                   {}, &Section::markdown, &Section::markdown));
    }

    void theHandoutsPaperFollowsTheRegion()
    {
        const Timeline timeline(lessonOf("crater"), openingScene(lessonOf("crater")));
        setLanguage("es_MX");
        QVERIFY(handoutPdf(timeline.lesson(), timeline.world(), regionalPaper())
                    .contains("/MediaBox [0 0 612"));
        setLanguage("id_ID");
        QVERIFY(handoutPdf(timeline.lesson(), timeline.world(), regionalPaper())
                    .contains("/MediaBox [0 0 595"));
    }
};

const bool articlesSuite = addSuite<ArticlesTest>();

} // namespace pixelaula::testing

#include "articles_test.moc"
