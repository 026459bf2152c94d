#include "support/window.h"

#include "classroom/user_folder.h"
#include "core/language.h"
#include "lessons/catalog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace pixelaula::testing {

Window::Window(const QString& lesson, QSize size)
    : MainWindow((applyTheme({}), allLessons()), lesson)
{
    player().setPlaying(false);
    showNormal();
    resize(size);
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
}

Window::~Window()
{
    setLanguage("en_US");
}

double Window::value(const QString& parameter)
{
    return player().valueOf(parameterNamed(player().lesson(), parameter));
}

void Window::click(const QString& name)
{
    QWidget* widget = part(name);
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      {std::min(10, widget->width() / 2), widget->height() / 2});
}

void Window::clickCanvas(QPointF point)
{
    QCoreApplication::processEvents();
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().toWidget().map(point).toPoint());
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
    QCoreApplication::processEvents();
    QTest::keyClick(focusWidget() != nullptr ? focusWidget() : this, key, modifiers);
    QCoreApplication::processEvents();
}

void Window::trigger(const QString& name)
{
    // Some menus fill themselves only as they open.
    QList<QMenu*> menus = findChildren<QMenu*>();
    for (const QToolButton* button : page().findChildren<QToolButton*>()) {
        menus << button->menu();
    }
    QAction* action = nullptr;
    for (QMenu* menu : menus) {
        if (menu != nullptr && action == nullptr) {
            emit menu->aboutToShow();
            action = menu->findChild<QAction*>(name);
        }
    }
    action = action != nullptr ? action : findChild<QAction*>(name);
    QVERIFY2(action != nullptr, qPrintable(name));
    action->trigger();
    QCoreApplication::processEvents();
}

void drag(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (int i = 1; i <= 4; ++i) {
        const QPointF point = from + QPointF(to - from) * i / 4;
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void answering(const std::vector<std::function<void(QDialog&)>>& answers,
               const std::function<void()>& work)
{
    size_t given = 0;
    int unexpected = 0;
    QTimer poll;
    poll.callOnTimeout([&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog->objectName() != "progress") {
            given < answers.size() ? answers[given++](*dialog) : (++unexpected, dialog->reject());
        }
    });
    poll.start(5);
    work();
    QCoreApplication::processEvents();
    QCOMPARE(given, answers.size());
    QCOMPARE(unexpected, 0);
}

std::function<void(QDialog&)> choosingFile(const QString& path)
{
    return [path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    };
}

std::function<void(QDialog&)> pressing(int role, QString* text)
{
    return [role, text](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        for (QAbstractButton* button : box.buttons()) {
            if (box.buttonRole(button) == role) {
                return button->click();
            }
        }
        QFAIL("no such button");
    };
}

void forgetUser()
{
    userSettings().clear();
    QDir(userPath("")).removeRecursively();
}

} // namespace pixelaula::testing
