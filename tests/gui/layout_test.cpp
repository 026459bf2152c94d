// From a phone to a large screen, at every size of text: nothing is clipped, and the canvas is
// large.
#include "core/language.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QLabel>
#include <QScreen>
#include <QTabBar>
#include <QToolButton>

namespace pixelaula::testing {

class LayoutTest : public QObject {
    Q_OBJECT

    static bool cutsItsText(const QWidget* widget)
    {
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            return !label->text().isEmpty() &&
                   (label->wordWrap() ? label->heightForWidth(label->width()) > label->height() + 2
                                      : label->sizeHint().width() > label->width() + 1);
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool showsText = tool == nullptr || tool->icon().isNull() ||
                                   tool->toolButtonStyle() != Qt::ToolButtonIconOnly;
            return showsText &&
                   button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() >
                       button->width() - 4;
        }
        return qobject_cast<const QTabBar*>(widget) != nullptr &&
               widget->sizeHint().width() > widget->width();
    }

    /// What scrolls may be taller than its room, but nothing may be wider.
    static bool sticksOut(const QWidget* widget)
    {
        const QWidget* parent = widget->parentWidget();
        const bool scrolls =
            qobject_cast<const QAbstractScrollArea*>(parent->parentWidget()) != nullptr;
        return widget->geometry().right() > parent->width() + 1 ||
               (!scrolls && widget->geometry().bottom() > parent->height() + 1);
    }

    static QStringList faultsOf(Window& window, QSize screen)
    {
        for (int i = 0; i < 3; ++i) {
            settle();
            QTest::qWait(0);
        }
        QStringList faults;
        if (window.size() != screen) {
            faults << "the window outgrows the screen";
        }
        for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
            if (widget->isVisible() && !widget->isWindow() &&
                (cutsItsText(widget) || sticksOut(widget))) {
                faults << QString(widget->metaObject()->className()) + " " + widget->objectName();
            }
        }
        const CanvasView& canvas = window.canvas();
        const QSizeF shown =
            canvas.toWidget().mapRect(QRectF(window.timeline().canvas().rect())).size();
        if (std::max(shown.width() / canvas.width(), shown.height() / canvas.height()) < 0.85) {
            faults << "the canvas does not fill its room";
        }
        if (std::min(canvas.width(), canvas.height()) <
            std::min(screen.width(), screen.height()) / 5) {
            faults << "the canvas is a thumbnail";
        }
        faults.removeDuplicates();
        return faults;
    }

private slots:
    void cleanup()
    {
        applyTheme({});
        setLanguage("en_US");
        forgetUser();
    }

    void everythingFits_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<int>("percent");
        for (const QSize screen : {QSize(360, 740), QSize(768, 1024), QSize(1024, 768),
                                   QSize(1366, 768), QSize(1920, 1080)}) {
            for (const int percent : {100, 150, 200}) {
                if (screen.width() * 100 / percent >= 360) {
                    QTest::addRow("%dx%d-%d", screen.width(), screen.height(), percent)
                        << screen << percent;
                }
            }
        }
    }
    /// PIXELAULA_SCREENSHOTS names a folder for a picture of each case.
    void everythingFits()
    {
        QFETCH(QSize, screen);
        QFETCH(int, percent);
        QStringList faults;
        static int turn = 0;
        const bool isThorough = qEnvironmentVariableIsSet("PIXELAULA_THOROUGH");
        for (const QString& language :
             isThorough ? availableLanguages() : availableLanguages().mid(++turn % 3, 1)) {
            setLanguage(language);
            Window window({}, screen, {.percent = percent});
            for (const Lesson* lesson : window.tabs().catalog()) {
                const auto check = [&](const QString& what) {
                    const QString name =
                        QStringList{QTest::currentDataTag(), language, lesson->id, what}.join('-');
                    for (const QString& fault : faultsOf(window, screen)) {
                        faults << name + ": " + fault;
                    }
                    if (const QString folder = qEnvironmentVariable("PIXELAULA_SCREENSHOTS");
                        !folder.isEmpty()) {
                        window.grab().save(folder + "/" + name + ".png");
                    }
                };
                window.tabs().open(lesson->id).showSide(LessonPage::Side::Article);
                window.player().setPlaying(false);
                check("plain");
                window.player().move(Move::LastEvent);
                check("stepping");
                window.page().showSide(LessonPage::Side::Exercises);
                check("exercise");
                if (!lesson->rules.empty()) {
                    window.page().showSide(LessonPage::Side::Make);
                    check("rule");
                }
                window.page().showSide(LessonPage::Side::Article);
                window.trigger("followAction");
                check("walkthrough");
                window.trigger("editWalkthroughAction");
                check("editor");
                window.guide().close();
                window.trigger("assignmentAction");
                check("vote");
                window.guide().close();
            }
        }
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QVERIFY(faults.isEmpty());
    }

    void theBackRowCanReadAndTheCanvasKeepsItsSize_data() { addLessonRows(); }
    void theBackRowCanReadAndTheCanvasKeepsItsSize()
    {
        QFETCH(QString, id);
        setLanguage("es");
        Window window(id);
        window.press(Qt::Key_F5);
        const QSize screen = window.screen()->size();
        const int height = std::min(screen.width(), screen.height());
        std::optional<QSize> room;
        for (size_t stop = 0; stop < readyWalkthrough(lessonOf(id)).stops.size(); ++stop) {
            window.press(Qt::Key_PageDown);
            QCOMPARE(faultsOf(window, screen), QStringList());
            QCOMPARE(window.canvas().size(), room.value_or(window.canvas().size()));
            room = window.canvas().size();
            QVERIFY(window.part("caption")->font().pixelSize() * 24 >= height);
            for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
                QVERIFY2(!widget->isVisible() || widget->font().pixelSize() * 40 >= height,
                         qPrintable(widget->objectName()));
            }
        }
    }
};

const bool layoutSuite = addSuite<LayoutTest>();

} // namespace pixelaula::testing

#include "layout_test.moc"
