// Seeded random clicks, drags and keys. PIXELAULA_MONKEY_ACTIONS and PIXELAULA_MONKEY_SEED choose
// the run.
#include "core/language.h"
#include "support/random_rules.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/formulas/formula_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QWheelEvent>

namespace pixelaula::testing {

class MonkeyTest : public QObject {
    Q_OBJECT

    static QPoint pointIn(const QWidget& widget, Random& random)
    {
        const int x = random.whole(0, widget.width());
        return {x, random.whole(0, widget.height())};
    }

    static QWidget* anyControl(Window& window, Random& random)
    {
        QList<QWidget*> controls;
        for (QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus ||
                                    widget->objectName() == "qt_scrollarea_viewport";
            if (takesInput && widget->isVisible() && widget->isEnabled()) {
                controls << widget;
            }
        }
        return controls.isEmpty() ? window.centralWidget() : random.pick(controls);
    }

    /// A whole rule, or one with a piece cut out, into any rule's box.
    static void typeRule(Window& window, Random& random)
    {
        const RuleSpec rule = random.pick(window.player().lesson().rules);
        emit window.page().stage().formulas().changeRequested(rule.id);
        QString text = randomRule(rule.shape(), random.fork(random.whole(0, 1 << 30)));
        if (random.chance(0.3)) {
            text.remove(random.whole(0, static_cast<int>(text.size())), 3);
        }
        window.page().findChild<QPlainTextEdit*>("text")->setPlainText(text);
    }

    static void act(Window& window, Random& random)
    {
        static constexpr std::array keys{
            Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Space,
            Qt::Key_Return, Qt::Key_Tab,   Qt::Key_Period, Qt::Key_Comma, Qt::Key_S,
            Qt::Key_O,      Qt::Key_U,     Qt::Key_E,      Qt::Key_P,     Qt::Key_R,
            Qt::Key_H,      Qt::Key_B,     Qt::Key_Plus,   Qt::Key_Minus, Qt::Key_0,
            Qt::Key_3,      Qt::Key_7,     Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageDown,
            Qt::Key_PageUp, Qt::Key_Escape};
        static const QStringList commands{"presentAction",
                                          "followAction",
                                          "editWalkthroughAction",
                                          "newWalkthroughAction",
                                          "sideAction",
                                          "findAction",
                                          "language:id",
                                          "language:es",
                                          "language:en",
                                          "scheme:1",
                                          "scheme:0",
                                          "size:100",
                                          "size:200",
                                          "builtInArtAction",
                                          "undoAction",
                                          "redoAction",
                                          "afreshAction",
                                          "earlierAction",
                                          "defaultsAction",
                                          "elementsAction",
                                          "checkArtAction"};
        const int kind = random.whole(0, 199);
        QWidget* widget = random.chance(0.25) ? &window.canvas() : anyControl(window, random);
        const QPoint point = pointIn(*widget, random);
        if (kind < 8) {
            typeRule(window, random);
        } else if (kind < 80) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, point);
        } else if (kind < 100) {
            drag(widget, point, pointIn(*widget, random));
        } else if (kind < 175) {
            const Qt::Key key = random.pick(keys);
            widget = window.focusWidget() != nullptr ? window.focusWidget() : widget;
            QTest::keyClick(widget, key, random.chance(0.1) ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (kind < 188) {
            QWheelEvent wheel(point, widget->mapToGlobal(point), {},
                              {0, random.whole(-12, 6) * 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(widget, &wheel);
        } else if (kind < 193) {
            window.tabs().setCurrentIndex(random.whole(0, window.tabs().count() - 1));
        } else if (kind < 195) {
            window.resize(QSize(640, 480) + QSize(128, 60) * random.whole(0, 8));
        } else if (kind < 197) {
            window.trigger(random.pick(commands));
        } else {
            window.player().nextTick();
        }
    }

private slots:
    void theWindowSurvivesAndStillReplaysExactly()
    {
        const int actions = qEnvironmentVariable("PIXELAULA_MONKEY_ACTIONS", "600").toInt();
        Random random(qEnvironmentVariable("PIXELAULA_MONKEY_SEED", "1").toULongLong());
        Window window;
        QTimer closer;
        closer.callOnTimeout([] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
        });
        closer.start(2);
        for (int done = 1; done <= actions; ++done) {
            act(window, random);
            // Half of the time, the next action comes while the workers are still busy.
            random.chance(0.5) ? settle() : QCoreApplication::processEvents();
            while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (done % 200 == 0) {
                // A copy, because the lesson may play on.
                const Timeline shown = window.timeline();
                const QByteArray saved = serializeScene(shown.scene());
                const Timeline replayed(shown.lesson(), parseScene(saved));
                QVERIFY2(replayed.canvas().image() == shown.canvas().image(), saved.right(900));
                window.player().restoreDefaults();
                window.activateWindow();
            }
        }
    }
};

const bool monkeySuite = addSuite<MonkeyTest>();

} // namespace pixelaula::testing

#include "monkey_test.moc"
