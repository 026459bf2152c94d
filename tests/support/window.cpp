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
#include <QTextBlock>
#include <QToolButton>

namespace pixelaula::testing {

Window::Window(const QString& lesson, QSize size, Theme theme)
    : MainWindow((applyTheme(theme), allLessons()), lesson)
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

LessonPage& Window::page()
{
    settle();
    return tabs().page();
}

bool Window::quit()
{
    close();
    settle();
    settle();
    return !isVisible();
}

void Window::type(const QString& name, const QString& text)
{
    QWidget* box = part(name);
    box->setFocus();
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QKeyEvent typed(QEvent::KeyPress, 0, {}, text);
    QCoreApplication::sendEvent(box, &typed);
    QTest::keyClick(box, Qt::Key_Return);
    settle();
}

void Window::tryIt(const QString& name)
{
    ArticleView& view = *part<ArticleView>("article");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, reach(view, "try:" + name));
    settle();
}

void Window::dragOnCanvas(QPointF from, QPointF to)
{
    const QTransform toWidget = canvas().toWidget();
    drag(&canvas(), toWidget.map(from).toPoint(), toWidget.map(to).toPoint());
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
    settle();
}

void Window::clickCanvas(QPointF point)
{
    settle();
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().toWidget().map(point).toPoint());
    settle();
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
    settle();
    QTest::keyClick(focusWidget() != nullptr ? focusWidget() : this, key, modifiers);
    settle();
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
    settle();
}

void drag(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (int i = 1; i <= 4; ++i) {
        const QPointF point = from + QPointF(to - from) * i / 4;
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &move);
        settle();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    settle();
}

QPoint reach(ArticleView& view, const QString& target)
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

QDialog* frontDialog()
{
    settle();
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

void answering(const std::vector<Response>& answers, const std::function<void()>& work)
{
    work();
    for (const Response& answer : answers) {
        QDialog* dialog = frontDialog();
        QVERIFY2(dialog != nullptr, "one dialog too few");
        answer(*dialog);
    }
    if (QDialog* dialog = frontDialog()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        const QString words = box != nullptr ? box->text() : dialog->windowTitle();
        dialog->done(QDialog::Rejected);
        QFAIL(qPrintable("one dialog too many: " + words));
    }
}

Response clicking(const QString& label)
{
    return [label](QDialog& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == label && button->isVisible()) {
                return button->click();
            }
        }
        QFAIL(qPrintable("no button " + label));
    };
}

Response choosingFile(const QString& path)
{
    return [path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    };
}

Response pressing(int role, QString* text)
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
    settle();
    userSettings().clear();
    QDir(userPath("")).removeRecursively();
    QDir().mkpath(userPath(""));
}

} // namespace pixelaula::testing
