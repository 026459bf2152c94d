// The whole way round: a teacher makes an assignment, two students answer it, and it is marked.
#include "classroom/assignments/assignment.h"
#include "classroom/assignments/homework.h"
#include "classroom/practice/answers.h"
#include "core/files.h"
#include "core/numbers.h"
#include "lessons/catalog.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/practice/figure_board.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTemporaryDir>

namespace pixelaula::testing {

class HomeworkTest : public QObject {
    Q_OBJECT

    static void pick(Window& window, const QString& box, int index)
    {
        window.part<QComboBox>(box)->setCurrentIndex(index);
        emit window.part<QComboBox>(box)->activated(index);
    }

    static void addStop(Window& window, TaskKind kind, const QString& caption = {})
    {
        window.click("add");
        QTest::keyClicks(window.focusWidget(), caption);
        pick(window, "asks", static_cast<int>(kind) + 1);
    }

    static Response naming(const Student& student)
    {
        return [student](QDialog& dialog) {
            auto* students = dialog.findChild<QComboBox*>("students");
            const int known = students->findText(student.toString());
            students->setCurrentIndex(known < 0 ? students->count() - 1 : known);
            dialog.findChild<QLineEdit*>("name")->setText(student.name);
            dialog.findChild<QLineEdit*>("group")->setText(student.group);
            dialog.findChild<QLineEdit*>("number")->setText(student.number);
            dialog.accept();
        };
    }

    static QString rowOf(const QTableWidget& table, int row)
    {
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column) {
            cells << table.item(row, column)->text();
        }
        return cells.join('|');
    }

    static void author(Window& window, const QTemporaryDir& folder)
    {
        window.trigger("newWalkthroughAction");
        const QPoint place = window.part("add")->mapTo(&window, QPoint());
        addStop(window, TaskKind::Exercise);
        QCOMPARE(window.part("add")->mapTo(&window, QPoint()), place);
        addStop(window, TaskKind::Exercise);
        pick(window, "which", 1);
        addStop(window, TaskKind::Challenge);
        addStop(window, TaskKind::Choice, "Which?");
        window.part<QPlainTextEdit>("choices")->setPlainText("This\nThat");
        QString refusal;
        answering({pressing(QMessageBox::AcceptRole, &refusal)}, [&] { window.click("give"); });
        QCOMPARE(refusal, "Stop 4 needs its right answer.");
        pick(window, "rightChoice", 2);
        addStop(window, TaskKind::Words, "Why?");
        addStop(window, TaskKind::Project);
        answering({choosingFile(folder.filePath("own"))}, [&] { window.click("save"); });
        QVERIFY(window.part<QLabel>("saved")->text().contains(
            QDir::toNativeSeparators(folder.filePath("own.pixelaula"))));
        answering({choosingFile(folder.filePath("given")), pressing(QMessageBox::AcceptRole)},
                  [&] { window.click("give"); });
        window.click("done");
    }

    static void answerAll(Window& window, const Walkthrough& assignment, const Student& student)
    {
        const auto question = [&](int stop) {
            return questionAt(assignment.stops[stop], lessonOf("crater"), assignment.id,
                              variantFor(student));
        };
        QCOMPARE(window.part<QLabel>("prompt")->text(), question(0).prompt);
        QVERIFY(window.findChild<QWidget*>("showMe") == nullptr);
        QLineEdit* box = window.part("fields")->findChild<QLineEdit*>();
        QTest::keyClicks(box, formatNumber(question(0).answer[0], 1));
        QTest::keyClick(box, Qt::Key_Return);
        auto* board = window.part<FigureBoard>("board");
        for (const QPointF cell : pointsOf(question(1).answer)) {
            QTest::mouseClick(board, Qt::LeftButton, {},
                              board->toWidget().map(cell + QPointF(0.5, 0.5)).toPoint());
        }
        window.click("onward");
        window.type("text", "R = 2r");
        window.click("onward");
        window.part("fields")->findChildren<QRadioButton*>()[1]->click();
        window.click("onward");
        QTest::keyClicks(window.part("reply"), "<b>Because</b>");
        window.click("onward");
        window.clickCanvas({90, 50});
        window.click("attach");
        QVERIFY(window.part<QLabel>("progress")->text().contains("6 of 6"));
    }

private slots:
    void cleanup()
    {
        applyTheme({});
        forgetUser();
    }

    void itGoesTheWholeWayRound()
    {
        const QTemporaryDir folder;
        const QTemporaryDir handIns;
        const Student first{"Student A", "8B", "1"};
        const Student second{"Student B", "8B", "2"};
        const Response ok = pressing(QMessageBox::AcceptRole);
        Window window("crater");
        author(window, folder);
        const Walkthrough assignment =
            readAssignment(folder.filePath("own.pixelaula"), allLessons());

        answering({naming(first)}, [&] { window.openFile(folder.filePath("given.pixelaula")); });
        answerAll(window, assignment, first);
        answering({choosingFile(handIns.filePath("a")), ok}, [&] { window.click("handIn"); });

        answering({naming(second)}, [&] { window.openFile(folder.filePath("given.pixelaula")); });
        QVERIFY(window.player().ownTimeline().scene().events.empty());
        QVERIFY(window.part<QLabel>("progress")->text().contains("0 of 6"));
        window.click("stop:4");
        window.part("fields")->findChild<QRadioButton*>()->click();
        window.click("close");
        QTRY_COMPARE(Homework::keptAssignments().size(), 1);
        answering({naming(second)}, [&] { window.trigger("homework:" + assignment.id); });
        QVERIFY(window.part<QLabel>("progress")->text().contains("1 of 6"));
        answering({clicking("Hand in"), choosingFile(handIns.filePath("b")), ok},
                  [&] { window.click("handIn"); });
        answering({naming(first)}, [&] { window.trigger("studentAction"); });
        QVERIFY(!window.timeline().scene().events.empty());

        window.trigger("markAction");
        choosingFile(handIns.path())(*frontDialog());
        auto* table = window.part<QTableWidget>("table");
        QCOMPARE(rowOf(*table, 0), "Student A|8B|1|✓ 1|✓ 1|✓ 1|✓ 1|?|?|4");
        QCOMPARE(rowOf(*table, 1), "Student B|8B|2|–|–|–|✗ 0|–|–|0");
        emit table->cellClicked(0, 7);
        QCOMPARE(window.part<QLabel>("given")->text(), "<b>Because</b>");
        QTest::keyClicks(window.part("points"), "0,5");
        window.click("closeAnswer");
        QCOMPARE(table->item(0, 9)->text(), "4.5");
        emit table->cellClicked(0, 8);
        window.click("openScene");
        QVERIFY(window.player().isVisiting() && !table->isVisible());
        window.click("backToMarks");
        window.click("saveCsv");
        choosingFile(folder.filePath("marks"))(*frontDialog());
        settle();
        QVERIFY(
            readFile(folder.filePath("marks.csv")).contains("Student A,8B,1,1,1,1,1,0.5,?,4.5"));
    }

    void inClassAQuestionTakesHandsAndThenReveals()
    {
        Window window("asteroids");
        window.trigger("assignmentAction");
        window.press(Qt::Key_F5);
        window.part<QSpinBox>("hands:0")->setValue(12);
        window.part<QSpinBox>("hands:1")->setValue(20);
        QCOMPARE(window.part<QLabel>("choice:1")->text(), "B. It shrinks");
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.part<QLabel>("choice:1")->text(), "✓ B. It shrinks");
        QCOMPARE(window.part<QLabel>("answer")->text(), "Right: 20 of 32");
        window.press(Qt::Key_PageDown);
        QVERIFY(window.canvas().isAncestorOf(window.part("board")));
        window.press(Qt::Key_PageDown);
        QVERIFY(window.part<QLabel>("answer")->text().startsWith("x′: ") &&
                window.player().isStepping());
    }

    void aLessonPlanSavesAsAnEditableDocument()
    {
        const QTemporaryDir folder;
        Window window("crater");
        answering({clicking("Editable (ODT)"), choosingFile(folder.filePath("plan"))},
                  [&] { window.trigger("planAction"); });
        QVERIFY(readFile(folder.filePath("plan.odt"))
                    .contains("application/vnd.oasis.opendocument.text"));
    }
};

const bool homeworkSuite = addSuite<HomeworkTest>();

} // namespace pixelaula::testing

#include "homework_test.moc"
